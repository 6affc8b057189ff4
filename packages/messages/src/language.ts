export const LANGUAGES = ['en', 'ko'] as const;

export type Language = (typeof LANGUAGES)[number];

/** A set of messages in every language. Typing the Korean set as `typeof en` makes a missing message a compile error. */
export type Catalog<Messages> = Readonly<Record<Language, Messages>>;

/** The first of `locales` (such as `ko-KR` or `en_US.UTF-8`) that we speak, or English. */
export function pickLanguage(locales: readonly string[]): Language {
  const languages = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return languages.find((language): language is Language => LANGUAGES.includes(language as Language)) ?? 'en';
}
