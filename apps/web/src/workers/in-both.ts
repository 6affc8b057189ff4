import type { Catalog, Language } from '@maze/messages';

/** A message in both languages, so that it can follow the language switch long after it was made. */
export function inBoth(describe: (language: Language) => string): Catalog<string> {
  return { en: describe('en'), ko: describe('ko') };
}
