// A link is a fragment, so no server sees it:   #v=1&mode=watch&step=12&board=eJyr…   or   #v=1&mode=mistakes&problem=fire
import type { ProblemName } from '@maze/problems';
import type { Scene } from '../scene/scene.js';
import { checkVersion, ensure, oneOf, SavedDataError, wholeNumber } from './check.js';
import { packScene, unpackScene } from './pack.js';

const LINK_VERSION = 1;
/** Every browser takes an address of this length. */
export const MAX_LINK_LENGTH = 60_000;
/** The problems are named here, since the package that has them is no part of the first load. */
export const PROBLEM_NAMES: readonly ProblemName[] = ['falling-walls', 'grid-path', 'fire', 'spread', 'labyrinth'];

export type Mode = 'watch' | 'play' | 'edit';

/** A scene, and where the user is in it. */
export interface Snapshot {
  readonly scene: Scene;
  readonly mode: Mode;
  /** Dequeues or turns watched so far. `Infinity` is the end, wherever edits move it. */
  readonly step: number;
  /** The moves played, each as its digit on a number pad: 8 is up, 5 waits. */
  readonly moves: string;
}

/** The fragment for a snapshot, without its `#`, however long it gets. */
export async function writeLink({ scene, mode, step, moves }: Snapshot): Promise<string> {
  const fields = [`v=${LINK_VERSION}`, `mode=${mode}`];
  if (step > 0) fields.push(`step=${step === Infinity ? 'end' : step}`);
  if (moves) fields.push(`moves=${moves}`);
  // The board comes last, so that its checksum notices a link that was cut short.
  return [...fields, `board=${await packScene(scene)}`].join('&');
}

export function writeMistakesLink(problem: ProblemName): string {
  return `v=${LINK_VERSION}&mode=mistakes&problem=${problem}`;
}

/** A board, or the problem whose mistakes to show. Rejects with a `SavedDataError` for any other fragment. */
export async function readLink(fragment: string, maxLength = MAX_LINK_LENGTH): Promise<Snapshot | ProblemName> {
  if (fragment.length > maxLength) throw new SavedDataError('too-large');
  const fields = new URLSearchParams(fragment);
  checkVersion(Number(fields.get('v')), LINK_VERSION);
  if (fields.get('mode') === 'mistakes') return oneOf(fields.get('problem') ?? PROBLEM_NAMES[0], PROBLEM_NAMES);
  const scene = await unpackScene(fields.get('board') ?? '');
  const mode = oneOf<Mode>(fields.get('mode'), scene.kind === 'still' ? ['watch', 'edit'] : ['watch', 'edit', 'play']);
  const step = fields.get('step') === 'end' ? Infinity : wholeNumber(Number(fields.get('step')));
  const moves = fields.get('moves') ?? '';
  ensure(/^[1-9]*$/.test(moves));
  return { scene, mode, step, moves };
}
