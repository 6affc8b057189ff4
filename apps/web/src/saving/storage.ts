import { LANGUAGES, type Language } from '@maze/messages';
import { checkVersion, ensure, oneOf, SavedDataError } from './check.js';
import { readLink, type Snapshot, writeLink } from './link.js';

export const STORAGE_KEY = 'maze';
const STORAGE_VERSION = 1;

export const PAGES = ['still', 'moving', 'mistakes'] as const;
const THEMES = ['light', 'dark'] as const;

export type Page = (typeof PAGES)[number];
export type Theme = (typeof THEMES)[number];

/** What a reload keeps. Without a language or a theme, the browser's is followed. */
export interface Saved {
  readonly page: Page;
  readonly language: Language | undefined;
  readonly theme: Theme | undefined;
  readonly still: Snapshot;
  readonly moving: Snapshot;
}

/** The text to store: JSON that holds each of the two boards as its link. */
export async function writeSaved({ page, language, theme, still, moving }: Saved): Promise<string> {
  const boards = { still: await writeLink(still), moving: await writeLink(moving) };
  return JSON.stringify({ version: STORAGE_VERSION, page, language, theme, ...boards });
}

/** Rejects with a `SavedDataError` for text that `writeSaved` could not have written. */
export async function readSaved(text: string): Promise<Saved> {
  try {
    const { version, page, language, theme, still, moving } = JSON.parse(text);
    checkVersion(version, STORAGE_VERSION);
    return {
      page: oneOf(page, PAGES),
      language: oneOf(language, [...LANGUAGES, undefined]),
      theme: oneOf(theme, [...THEMES, undefined]),
      still: await readBoard(still, true),
      moving: await readBoard(moving, false),
    };
  } catch (error) {
    throw error instanceof SavedDataError ? error : new SavedDataError('damaged');
  }
}

async function readBoard(link: string, still: boolean): Promise<Snapshot> {
  const snapshot = await readLink(link, Infinity);
  ensure(typeof snapshot === 'object' && (snapshot.scene.kind === 'still') === still);
  return snapshot as Snapshot;
}
