import type { Cell } from '@maze/core';
import type { Catalog, Language } from '@maze/messages';
import type { ProblemName } from '@maze/problems';
import type { Snapshot } from '../saving/link.js';
import type { Page, Theme } from '../saving/storage.js';
import type { ExampleName } from '../scene/examples.js';
import type { Direction, Scene } from '../scene/scene.js';
import type { Spread } from '../scene/shown-world.js';
import type { Advice, MovingSolution } from '../workers/solve-moving.js';
import type { StillSolution } from '../workers/solve-still.js';

export type Tool = 'wall' | 'erase' | 'start' | 'goal' | 'stop' | 'terrain' | 'fire' | 'blizzard' | 'pan';

/** One board and the work on it. There is a desk for still walls and another for moving walls. */
export interface Desk extends Snapshot {
  readonly past: readonly Scene[];
  readonly future: readonly Scene[];
  /** The newest answer from the worker. Just after an edit it is still that of the scene before. */
  readonly solved?: { readonly scene: Scene; readonly solution: StillSolution | MovingSolution } | undefined;
  /** The example that this scene is, until it is edited. */
  readonly example?: { readonly name: ExampleName; readonly scene: Scene } | undefined;
}

export interface Notice {
  readonly tone: 'info' | 'error';
  /** In both languages, so that it follows the switch. */
  readonly text: Catalog<string>;
  /** The file that it is about, which other options may read better. */
  readonly file?: File | undefined;
}

export interface State {
  readonly page: Page;
  readonly still: Desk;
  readonly moving: Desk;
  /** The one whose mistakes are on show. */
  readonly problem: ProblemName;

  /** What the user chose, if anything, and what the browser prefers. */
  readonly chosen: { readonly language?: Language | undefined; readonly theme?: Theme | undefined };
  readonly preferred: { readonly language: Language; readonly theme: Theme };

  readonly playing: boolean;
  readonly speed: number;
  /** The cell under the pointer or the keyboard's cursor. */
  readonly pointed?: Cell | undefined;

  readonly tool: Tool;
  readonly terrainCost: number;
  readonly blizzardDirection: Direction;
  /** The frame being edited. */
  readonly frame: number;

  /** Whether the player asked for a hint this turn, and why the last move was not allowed. */
  readonly hinted: boolean;
  readonly refusal?: 'outside-grid' | 'illegal-move' | 'blocked' | undefined;
  readonly advised?: { readonly scene: Scene; readonly moves: string; readonly advice: Advice } | undefined;

  /** A scene whose search was cancelled or failed, and is not started again unasked. */
  readonly abandoned?: Scene | undefined;
  /** Whether a file is being read or written, or a maze generated. */
  readonly working: boolean;
  readonly notice?: Notice | undefined;
  readonly dialog?: 'open' | 'share' | undefined;
}

export function newDesk(snapshot: Snapshot): Desk {
  return { ...snapshot, past: [], future: [] };
}

export function deskName(state: State): 'still' | 'moving' {
  return state.page === 'moving' ? 'moving' : 'still';
}

export function deskOf(state: State): Desk {
  return state[deskName(state)];
}

export function exampleOf({ example, scene }: Desk): ExampleName | undefined {
  return example?.scene === scene ? example.name : undefined;
}

export function languageOf({ chosen, preferred }: State): Language {
  return chosen.language ?? preferred.language;
}

export function themeOf({ chosen, preferred }: State): Theme {
  return chosen.theme ?? preferred.theme;
}

/** The solution to show. While the worker catches up with an edit, the one before serves, so that nothing flickers. */
export function solutionOf({ scene, solved, mode }: Desk): StillSolution | MovingSolution | undefined {
  if (mode === 'watch' && solved?.solution.walls === 'moving' && !solved.solution.turns) return undefined;
  const { rows, cols, kind, unit } = solved?.scene ?? {};
  const fits = rows === scene.rows && cols === scene.cols && kind === scene.kind && unit === scene.unit;
  return fits ? solved?.solution : undefined;
}

export function stillSolutionOf(desk: Desk): StillSolution | undefined {
  const solution = solutionOf(desk);
  return solution?.walls === 'still' ? solution : undefined;
}

export function movingSolutionOf(desk: Desk): MovingSolution | undefined {
  const solution = solutionOf(desk);
  return solution?.walls === 'moving' ? solution : undefined;
}

/** How the fire spreads on this very scene, once the worker has said. */
export function spreadOf({ scene, solved }: Desk): Spread | undefined {
  return solved?.scene === scene && solved.solution.walls === 'moving' ? solved.solution.spread : undefined;
}

export function lastStepOf(desk: Desk): number {
  return solutionOf(desk)?.lastStep ?? 0;
}

/** The step on show: the editor always shows the end. */
export function stepOf(desk: Desk): number {
  return desk.mode === 'edit' ? lastStepOf(desk) : Math.min(desk.step, lastStepOf(desk));
}
