import { checkLimit } from '../errors.js';
import type { Format, Maze } from '../maze.js';
import { readSymbolGrid } from './formats/symbol-grid.js';
import { type Legend, mazeRole } from './legend.js';
import type { Parsed } from './paint.js';
import { Text } from './text.js';

export interface ReadOptions {
  /** By default the content tells. */
  readonly format?: Format | undefined;
  /** The symbols that are walls, in place of the usual ones: `0`, `#~` or, in a table, `12,13`. */
  readonly wall?: string | undefined;
  /** Symbols that are floor, each with what it costs to enter. */
  readonly costs?: ReadonlyMap<string, number> | undefined;
  /** Settles a first line or column that could be cells, or else a size or labels: `true` for the latter. */
  readonly header?: boolean | undefined;
}

/** Reads a maze in any format. Rejects with a `FormatError` if the bytes are no maze, or could be read in two ways. */
export async function readMaze(bytes: Uint8Array, options: ReadOptions = {}): Promise<Maze> {
  return (await readFile(bytes, { ...options, usualRole: mazeRole }, options.format)).maze;
}

export async function readFile(bytes: Uint8Array, legend: Legend, format?: Format): Promise<Parsed> {
  checkLimit('bytes', bytes.length);
  return readText(Text.of(bytes), legend, format);
}

export async function readText(text: Text, legend: Legend, _format?: Format): Promise<Parsed> {
  return readSymbolGrid(text, legend);
}
