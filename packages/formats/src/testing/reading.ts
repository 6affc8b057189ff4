import type { Cell, Grid } from '@maze/core';
import { FormatError } from '../errors.js';
import type { Maze } from '../maze.js';
import { type ReadOptions, readMaze } from '../read/read-maze.js';
import { toGridCell } from '../rooms.js';

export const bytesOf = (text: string | Uint8Array): Uint8Array =>
  typeof text === 'string' ? new TextEncoder().encode(text) : text;

export const read = (text: string | Uint8Array, options?: ReadOptions): Promise<Maze> =>
  readMaze(bytesOf(text), options);

/** A grid as rows of `#` and `.` parted by slashes, with `S` and `G` for the marks. */
export function sketch(grid: Grid, starts: readonly Cell[] = [], goals: readonly Cell[] = []): string {
  const rows = Array.from({ length: grid.rows }, (_, row) =>
    Array.from(grid.walls.subarray(row * grid.cols, (row + 1) * grid.cols), (wall): string => (wall ? '#' : '.')),
  );
  for (const { row, col } of goals) rows[row][col] = 'G';
  for (const { row, col } of starts) rows[row][col] = 'S';
  return rows.map((row) => row.join('')).join('/');
}

export function sketchMaze(maze: Maze): string {
  const [starts, goals] = [maze.starts, maze.goals].map((cells) => cells.map((cell) => toGridCell(maze, cell)));
  return sketch(maze.grid, starts, goals);
}

export const readSketch = async (text: string | Uint8Array, options?: ReadOptions): Promise<string> =>
  sketchMaze(await read(text, options));

/** The detail and the place of the `FormatError` that some work ends in. */
export async function faultOf(work: () => unknown): Promise<Record<string, unknown>> {
  try {
    await work();
  } catch (error) {
    if (error instanceof FormatError) return { ...error.detail, line: error.line, column: error.column };
    throw error;
  }
  throw new Error('Nothing was refused');
}
