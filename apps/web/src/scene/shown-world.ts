// The world as the page draws and plays it. The library lays fire and blizzards out over the whole board, which on
// millions of cells would hold the page up, so these two are looked up a cell at a time instead.
import type { Cell, Cells, World } from '@maze/core';
import { indexOf, isOnEdge } from './cells.js';
import { worldOf } from './grids.js';
import { BLIZZARD, DIRECTIONS, FIRE, HEADINGS, type Scene, WALL } from './scene.js';

/** What the page needs to know of a fire, as the worker lays it out. */
export interface Spread {
  /** For each cell, the turn on which it catches fire, or `NEVER`. */
  readonly burnsAt: Uint32Array;
  /** Where the player may leave a board that has no goal. */
  readonly exits: Cells | undefined;
}

export const NEVER = 2 ** 32 - 1;

/** Each set of directions, by the number that has a bit for each of them in the order of `DIRECTIONS`. */
const HEADING_SETS = Array.from({ length: 1 << DIRECTIONS.length }, (_, bits) =>
  DIRECTIONS.filter((_, i) => bits & (1 << i)).map((direction) => HEADINGS[direction]),
);

/** It takes no time to make. Without its `spread`, a fire stays as it is on turn 0. */
export function shownWorldOf(scene: Scene, spread: Spread | undefined): World {
  const { kind, rows, cols } = scene;
  if (kind !== 'fire' && kind !== 'blizzards') return worldOf(scene);
  const [tiles] = scene.layers;
  const isCaught = (cell: Cell, turn: number): boolean => {
    if (kind === 'blizzards') return blizzardsAt(scene, cell, turn).length > 0;
    return spread ? spread.burnsAt[indexOf(scene, cell)] <= turn : tiles[indexOf(scene, cell)] === FIRE;
  };
  return {
    rows,
    cols,
    needsFreeBefore: false,
    goal: spread?.exits,
    isWall: (cell, turn) => tiles[indexOf(scene, cell)] === WALL || isCaught(cell, turn),
  };
}

/** The headings of the blizzards on a cell, found by looking back along each way to where one would have begun. */
export function blizzardsAt(scene: Scene, cell: Cell, turn: number): readonly Cell[] {
  if (isOnEdge(scene, cell)) return HEADING_SETS[0];
  const { rows, cols } = scene;
  const { row, col } = cell;
  const tiles = scene.layers[0];
  const rowsGone = turn % (rows - 2);
  const colsGone = turn % (cols - 2);
  const up = tiles[wrapInside(row + rowsGone, rows) * cols + col] === BLIZZARD;
  const left = tiles[row * cols + wrapInside(col + colsGone, cols)] === BLIZZARD + 1;
  const right = tiles[row * cols + wrapInside(col - colsGone, cols)] === BLIZZARD + 2;
  const down = tiles[wrapInside(row - rowsGone, rows) * cols + col] === BLIZZARD + 3;
  return HEADING_SETS[+up | (+left << 1) | (+right << 2) | (+down << 3)];
}

/** Brings a row or column that is less than a lap beyond the border back inside it. */
function wrapInside(line: number, lines: number): number {
  const lap = lines - 2;
  return line < 1 ? line + lap : line > lap ? line - lap : line;
}
