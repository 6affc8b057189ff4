import { takeCensus } from '../census.js';
import type { Legend } from '../legend.js';
import { type Parsed, readRows } from '../paint.js';
import { characterRows } from '../rows.js';
import type { Text } from '../text.js';

export function readSymbolGrid(text: Text, legend: Legend): Parsed {
  return readRows(takeCensus(characterRows(text)), legend, 'text');
}
