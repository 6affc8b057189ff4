import type { Cell } from '@maze/core';
import type { Maze } from '../maze.js';
import { writeSymbols } from './symbols.js';

/** Raised only by a change that an older reader would misread. */
export const JSON_VERSION = 1;

/** The one format that holds all of a maze. `grid` and `costs` are `maze.grid`, and the rest is in the maze's unit. */
export function writeJson({ grid, unit, rows, cols, starts, goals }: Maze): Uint8Array {
  const pairs = (cells: readonly Cell[]): string => `[${cells.map(({ row, col }) => `[${row}, ${col}]`).join(', ')}]`;
  const list = (lines: readonly string[]): string => `[\n    ${lines.join(',\n    ')}\n  ]`;
  const lines = new TextDecoder().decode(writeSymbols(grid, '.#')).trimEnd().split('\n');
  const costs = grid.costs && lines.map((_, row) => grid.costs?.subarray(row * grid.cols, (row + 1) * grid.cols));
  const fields = [
    '"format": "maze"',
    `"version": ${JSON_VERSION}`,
    `"unit": "${unit}"`,
    `"rows": ${rows}`,
    `"cols": ${cols}`,
    `"starts": ${pairs(starts)}`,
    `"goals": ${pairs(goals)}`,
    `"grid": ${list(lines.map((line) => `"${line}"`))}`,
    ...(costs ? [`"costs": ${list(costs.map((row) => `[${row?.join(', ')}]`))}`] : []),
  ];
  return new TextEncoder().encode(`{\n  ${fields.join(',\n  ')}\n}\n`);
}
