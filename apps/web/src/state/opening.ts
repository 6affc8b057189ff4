// Bringing a maze in: an example, a file or pasted text.
import type { Picture } from '@maze/formats';
import { webMessages } from '@maze/messages';
import { type ExampleName, isLevel, levelScene } from '../scene/examples.js';
import { hasEnds, type Scene } from '../scene/scene.js';
import { inBoth } from '../workers/in-both.js';
import type { ReadRequest } from '../workers/read-scene.js';
import { show } from './navigation.js';
import { warn } from './notices.js';
import { deskOf, type State } from './state.js';
import { getState, setState } from './store.js';
import { work } from './work.js';

/** The picture that some tiles were read from. An edit makes new tiles, and so leaves the picture behind. */
export const pictures = new WeakMap<Uint8Array, Picture>();

export function openDialog(dialog: State['dialog']): void {
  setState({ dialog, playing: false, notice: undefined });
}

export async function openExample(name: ExampleName): Promise<void> {
  const scene = isLevel(name) ? levelScene(name) : await work('readExample', name);
  if (!scene) return;
  show(
    { scene, mode: getState()[scene.kind === 'still' ? 'still' : 'moving'].mode, step: 0, moves: '' },
    { name, scene },
  );
  setState({ notice: undefined });
}

/** Text as a file without a name. */
export function fileOfText(text: string): File {
  return new File([text], '');
}

/** How a file is read unless the user says otherwise: as a board of the kind that is on show. */
export function usualRequest({ kind, rules: { direction, wrap, hold } }: Scene): ReadRequest {
  if (kind === 'still') return { moving: false };
  if (kind === 'frames') return { moving: true, motion: kind, hold };
  if (kind === 'fire') return { moving: true, motion: kind };
  // Naming no motion lets the reader see blizzards, if there are any.
  return kind === 'blizzards'
    ? { moving: true }
    : { moving: true, motion: direction === 'down' ? undefined : direction, wrap };
}

/** A file that cannot be read leaves the board as it is. */
export async function openFile(file: File, request = usualRequest(deskOf(getState()).scene)): Promise<void> {
  const reading = await work('readScene', file, request);
  if (!reading) return;
  if ('tooMany' in reading) return warn((t) => t.notices.tooMany[reading.tooMany](reading.limit));
  const words = 'refused' in reading ? reading.refused : reading.said;
  const text = inBoth((language) => `${file.name || webMessages[language].files.pasted}: ${words[language]}`);
  if ('refused' in reading) return setState({ notice: { tone: 'error', text, file } });

  const { scene, picture } = reading;
  if (picture) pictures.set(scene.layers[0], picture);
  // Whoever brings a still maze wants its route, so it opens at the end of the search.
  const mode = !hasEnds(scene) ? 'edit' : scene.kind === 'still' ? 'watch' : getState().moving.mode;
  show({ scene, mode, step: scene.kind === 'still' ? Infinity : 0, moves: '' });
  const tool = hasEnds(scene) ? 'wall' : scene.starts.length === 0 ? 'start' : 'goal';
  setState({ dialog: undefined, tool, notice: { tone: 'info', text, file } });
}
