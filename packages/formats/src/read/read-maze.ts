import { checkLimit, FormatError } from '../errors.js';
import type { Format, Maze } from '../maze.js';
import type { PictureFormat } from '../pictures/picture.js';
import { detect, SIGNATURES, TEXT_FORMATS } from './detect.js';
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

const SIGNATURE_BYTES = 512;

/** Reads a maze in any format. Rejects with a `FormatError` if the bytes are no maze, or could be read in two ways. */
export async function readMaze(bytes: Uint8Array, options: ReadOptions = {}): Promise<Maze> {
  return (await readFile(bytes, { ...options, usualRole: mazeRole }, options.format)).maze;
}

export async function readFile(bytes: Uint8Array, legend: Legend, format?: Format): Promise<Parsed> {
  const picture = pictureFormatOf(bytes, format);
  if (!picture) return readText(Text.of(bytes), legend, format);
  const { readPicture } = await import('../pictures/index.js');
  const found = await readPicture(bytes, picture, legend.wall);
  const { rows, cols } = found.grid;
  return { maze: { ...found, unit: 'pixel', rows, cols, reading: { format: picture, walls: [], notes: [] } } };
}

export async function readText(text: Text, legend: Legend, format?: Format): Promise<Parsed> {
  const reader = format ? TEXT_FORMATS.find((entry) => entry.format === format) : detect(text, legend);
  if (!reader) throw new FormatError({ code: 'no-maze', format: format ?? 'text' });
  return reader.read(text, legend);
}

/** The format of a picture, or `undefined` for text. Throws a `FormatError` for a kind of file that is not read. */
export function pictureFormatOf(bytes: Uint8Array, format?: Format): PictureFormat | undefined {
  checkLimit('bytes', bytes.length);
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const signature = SIGNATURES.find(({ begins }) => begins.test(head));
  if (signature && 'name' in signature) {
    throw new FormatError({ code: 'unsupported-format', name: signature.name, saveAs: signature.saveAs });
  }
  if (!format || format === signature?.picture) return signature?.picture;
  if (TEXT_FORMATS.some((entry) => entry.format === format)) return undefined;
  throw new FormatError({ code: 'no-maze', format });
}
