import type { Cell } from '@maze/core';
import type { Style } from '../terminal/color.js';

/** How a cell looks. Each has a glyph of its own, so that a picture needs no colour to be read. */
export interface Tile {
  readonly glyph: string;
  readonly style: Style;
  /** Whether the glyph is repeated to fill a cell two columns wide. */
  readonly fills?: boolean;
  /** Where one character must stand for many cells, the highest rank shows. Without a rank, it counts as ground. */
  readonly rank?: number;
}

export const TILE = {
  floor: { glyph: '·', style: 'dim' },
  blank: { glyph: ' ', style: 'dim' },
  wall: { glyph: '█', style: 'gray', fills: true },
  terrain: { glyph: '░', style: 'green', fills: true },
  fire: { glyph: '▒', style: 'red', fills: true },
  visited: { glyph: '░', style: 'blue', fills: true, rank: 1 },
  queued: { glyph: 'o', style: ['bold', 'yellow'], rank: 2 },
  route: { glyph: '•', style: ['bold', 'cyan'], rank: 3 },
  stop: { glyph: '+', style: ['bold', 'yellow'], rank: 4 },
  start: { glyph: 'S', style: ['bold', 'green'], rank: 5 },
  goal: { glyph: 'G', style: ['bold', 'magenta'], rank: 5 },
  player: { glyph: '@', style: ['bold', 'cyan'], rank: 6 },
  fault: { glyph: 'X', style: ['bold', 'red'], rank: 7 },
} as const satisfies Record<string, Tile>;

/** The nine moves in reading order, the wait in the middle. */
const MOVES: readonly Tile[] = [...'↖↑↗←•→↙↓↘'].map((glyph) => ({ ...TILE.route, glyph }));

/** The arrow for a step between neighbours. */
export function arrowOf(from: Cell, to: Cell): Tile {
  return MOVES[(to.row - from.row + 1) * 3 + to.col - from.col + 1] ?? TILE.route;
}
