import type { Cell } from '@maze/core';
import { findEnds } from '../ends.js';
import { FormatError } from '../errors.js';
import { type Marks, type Maze, plainMaze } from '../maze.js';
import { toGridCell } from '../rooms.js';
import { writeJson } from './json.js';
import { writeSymbols } from './symbols.js';
import { toRooms, writeThinWalls } from './thin-walls.js';

export const WRITE_FORMATS = ['text', 'csv', 'json', 'thin', 'map', 'png'] as const;

export type WriteFormat = (typeof WRITE_FORMATS)[number];

/** Something that a format could not hold. */
export type Loss =
  /** `'hidden-end'` is an end on a wall, or on another end: a cell has room for one symbol. */
  | { readonly code: 'costs' | 'hidden-end' | 'rooms-to-cells' | 'cells-to-rooms' }
  /** The format has no marks. These are the ends to ask for when the file is read. */
  | ({ readonly code: 'ends' } & Marks);

export interface Written {
  readonly bytes: Uint8Array;
  readonly losses: readonly Loss[];
}

export interface WriteOptions {
  /** For PNG, the pixels along each side of a cell. Only with 1, the default, does it read back as the same grid. */
  readonly scale?: number | undefined;
}

/** A maze as a file that `readMaze` reads back with the same walls and ends, but for the `losses`. */
export async function writeMaze(maze: Maze, format: WriteFormat, { scale }: WriteOptions = {}): Promise<Written> {
  if (format === 'json') return { bytes: writeJson(maze.unit === 'pixel' ? toCells(maze) : maze), losses: [] };
  const target = format === 'thin' ? toRooms(maze.unit === 'room' ? maze : markEnds(maze)) : toCells(maze);
  const { grid, starts, goals } = target;
  const losses: Loss[] = [];
  if (target.rows !== maze.rows) losses.push({ code: format === 'thin' ? 'cells-to-rooms' : 'rooms-to-cells' });
  if (maze.grid.costs) losses.push({ code: 'costs' });
  if (format === 'map') return { bytes: writeMap(target), losses: [...losses, ...unmarkedLoss(target)] };
  if (hasHiddenEnd(target)) losses.push({ code: 'hidden-end' });

  if (format === 'thin') return { bytes: writeThinWalls(target), losses };
  if (format === 'png') {
    const { writePng } = await import('../pictures/index.js');
    return { bytes: await writePng(grid, target, scale), losses };
  }
  // A lone 1 above one more row would read as a size line.
  const symbols = format === 'csv' && grid.cols > 1 ? '01' : '.#';
  const marks = [['G', goals] as const, ['S', starts] as const];
  return { bytes: writeSymbols(grid, symbols, marks, format === 'csv' ? ',' : ''), losses };
}

function toCells(maze: Maze): Maze {
  if (maze.unit === 'cell') return maze;
  const marked = markEnds(maze);
  const [starts, goals] = [marked.starts, marked.goals].map((cells) => cells.map((cell) => toGridCell(maze, cell)));
  return plainMaze(maze.grid, { starts, goals });
}

/** Ends that only the gaps or corners gave might not follow from the maze in another unit, so they become marks. */
function markEnds(maze: Maze): Maze {
  try {
    const { starts, goals } = findEnds(maze);
    return { ...maze, starts, goals };
  } catch (error) {
    if (error instanceof FormatError) return maze;
    throw error;
  }
}

function writeMap({ grid }: Maze): Uint8Array {
  const header = new TextEncoder().encode(`type octile\nheight ${grid.rows}\nwidth ${grid.cols}\nmap\n`);
  const body = writeSymbols(grid, '.@');
  const bytes = new Uint8Array(header.length + body.length);
  bytes.set(header);
  bytes.set(body, header.length);
  return bytes;
}

function unmarkedLoss(maze: Maze): Loss[] {
  const [marked, unmarked] = [maze, plainMaze(maze.grid)].map(markEnds);
  const keys = ({ starts, goals }: Marks): string => `${starts.map(keyOf)};${goals.map(keyOf)}`;
  return keys(marked) === keys(unmarked) ? [] : [{ code: 'ends', starts: marked.starts, goals: marked.goals }];
}

function hasHiddenEnd(maze: Maze): boolean {
  const starts = new Set(maze.starts.map(keyOf));
  const isOnWall = (cell: Cell): boolean => maze.grid.isWall(toGridCell(maze, cell));
  return maze.starts.some(isOnWall) || maze.goals.some((goal) => isOnWall(goal) || starts.has(keyOf(goal)));
}

function keyOf({ row, col }: Cell): string {
  return `${row} ${col}`;
}
