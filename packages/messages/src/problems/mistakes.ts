import type { Illustration, Mistake, MistakeCode } from '@maze/problems';
import type { Catalog, Language } from '../language.js';
import { number } from '../words.js';
import { en } from './mistakes.en.js';
import { ko } from './mistakes.ko.js';

export interface MistakeText {
  readonly title: string;
  /** What goes wrong, and why it matters. */
  readonly what: string;
  /** How to mend it. */
  readonly fix: string;
}

/** A text for every mistake, made from its values where it has any. */
export type MistakeTexts = {
  readonly [Code in MistakeCode]: MistakeText | ((mistake: Mistake & { code: Code }) => MistakeText);
};

const mistakes: Catalog<MistakeTexts> = { en, ko };

export function describeMistake(mistake: Mistake, lang: Language): MistakeText {
  const text: MistakeText | ((mistake: never) => MistakeText) = mistakes[lang][mistake.code];
  return typeof text === 'function' ? text(mistake as never) : text;
}

/** What a mistaken program prints, or else what becomes of it. */
export function describeMistakenOutput({ output, queued }: Illustration, lang: Language): string {
  if (output !== undefined) return output;
  if (queued === undefined) return lang === 'ko' ? '경로를 찾지 못함' : 'finds no route';
  const entries = number(queued);
  return lang === 'ko'
    ? `시간 또는 메모리 초과 (큐에 ${entries}번 넣음)`
    : `out of time or memory (${entries} queue entries)`;
}
