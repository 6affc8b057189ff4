import type { Cell, Size } from '@maze/core';

/** The most cells that the site takes, about 5,800 × 5,800. A trace needs 20 bytes a cell, and tabs have little room. */
export const MAX_SITE_CELLS = 2 ** 25;
/** Each start and goal is drawn, stored and put in the link. */
export const MAX_ENDS = 10_000;

export const WORLDS = ['sliding', 'frames', 'blizzards', 'fire'] as const;
export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
export const CORNER_RULES = ['always', 'one-wall', 'never'] as const;
export const UNITS = ['cell', 'room', 'pixel'] as const;

export type Kind = 'still' | (typeof WORLDS)[number];
export type Direction = (typeof DIRECTIONS)[number];

export const HEADINGS: Readonly<Record<Direction, Cell>> = {
  up: { row: -1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
};

// A tile is one byte. Links and browser storage hold these numbers, so they never change.
export const FLOOR = 0;
export const WALL = 1;
export const FIRE = 2;
/** A blizzard is `BLIZZARD` plus the place of its direction in `DIRECTIONS`. */
export const BLIZZARD = 3;
/** The paper round a maze in a picture. It looks like floor, but no route may cross it. */
export const MARGIN = 7;
/** Rough ground is `TERRAIN` plus the place of its cost in `Scene.costs`. */
export const TERRAIN = 8;
export const MAX_TERRAINS = 256 - TERRAIN;

export interface Rules {
  readonly moves: 4 | 8;
  // Still walls.
  readonly cutCorners: (typeof CORNER_RULES)[number];
  readonly diagonalCost: number;
  readonly closest: boolean;
  readonly fewestBends: boolean;
  readonly shade: boolean;
  /** Shows the cells that cost no more than this to reach. It is left out where there is no range. */
  readonly range?: number | undefined;
  // Sliding walls.
  readonly direction: Direction;
  readonly wrap: boolean;
  // Frames.
  readonly hold: boolean;
}

/**
 * Everything that the user can edit, for still and moving walls alike. A scene never changes: an edit makes a new one,
 * which is all that undo needs.
 */
export interface Scene extends Size {
  readonly kind: Kind;
  /** What the user's steps count. For rooms there is a cell for each room, wall and post, and rooms are the odd ones. */
  readonly unit: (typeof UNITS)[number];
  /** A tile for each cell, in reading order. Only the `frames` world has more than one layer. */
  readonly layers: readonly Uint8Array[];
  readonly costs: readonly number[];
  readonly starts: readonly Cell[];
  /** With fire, no goal means any cell on the edge. */
  readonly goals: readonly Cell[];
  readonly stops: readonly Cell[];
  readonly rules: Rules;
}

const DEFAULT_RULES: Rules = {
  moves: 4,
  cutCorners: 'always',
  diagonalCost: 1,
  closest: false,
  fewestBends: false,
  shade: false,
  direction: 'down',
  wrap: false,
  hold: false,
};

/** A scene of the given kind and size, with floor everywhere and that kind's usual ends and moves. */
export function blankScene(kind: Kind, { rows, cols }: Size): Scene {
  const [bottom, right] = [rows - 1, cols - 1];
  const still = kind === 'still';
  return {
    kind,
    unit: 'cell',
    rows,
    cols,
    layers: [new Uint8Array(rows * cols)],
    costs: [],
    starts: [{ row: still ? 0 : bottom, col: 0 }],
    goals: [{ row: still ? bottom : 0, col: right }],
    stops: [],
    rules: { ...DEFAULT_RULES, moves: kind === 'sliding' || kind === 'frames' ? 8 : 4 },
  };
}

export function hasEnds(scene: Scene): boolean {
  return scene.starts.length > 0 && (scene.goals.length > 0 || scene.kind === 'fire');
}

export function isBlizzard(tile: number): boolean {
  return tile >= BLIZZARD && tile < MARGIN;
}

export function isSolid(tile: number): boolean {
  return tile === WALL || tile === MARGIN;
}
