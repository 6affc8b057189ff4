import type { Format } from '../../maze.js';
import { takeCensus } from '../census.js';
import type { Legend } from '../legend.js';
import { readLines } from '../lines.js';
import { type Parsed, readRows } from '../paint.js';
import { characterRows } from '../rows.js';
import type { Text } from '../text.js';
import { narrowRows } from '../two-wide.js';

/** Reads a grid with a character for each cell, such as `#..#` or `1001`. */
export function readSymbolGrid(text: Text, legend: Legend): Parsed {
  return readLines(text, legend, {
    split: (line) => [...line.trim()],
    read: (rows) => readCharacters(rows, legend, 'text'),
  });
}

/** Reads lines that are all rows. */
export function readCharacters(text: Text, legend: Legend, format: Format): Parsed {
  const census = takeCensus(characterRows(text));
  const narrowed = narrowRows(census);
  if (!narrowed) return readRows(census, legend, format);
  return readRows(takeCensus(narrowed), legend, format, [{ code: 'two-wide' }]);
}
