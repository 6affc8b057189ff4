import { assignRoles, isKnown, type Legend } from './legend.js';
import { hasWord, isFence, isRule } from './prose.js';
import { plainSpelling } from './rows.js';
import { sizeOnLine } from './size-line.js';
import type { Text } from './text.js';

/** What stands between the cells of a table. A space stands for any run of white space. */
export type Separator = ';' | ',' | '\t' | '|' | ' ';

/** Semicolons come first, since a table that has them may also have decimal commas. */
const USES: readonly [Separator, (line: string) => boolean][] = [
  [';', (line) => /;./.test(line.trim())],
  [',', (line) => line.includes(',')],
  // Tabs round a longer text are only indentation.
  ['\t', (line) => line.trim().includes('\t') || (line.includes('\t') && [...line.trim()].length === 1)],
  ['|', (line) => line.includes('|')],
];

/** The separator that most rows have, or `undefined` if the text has a cell in each character. */
export function findSeparator(text: Text, legend: Legend): Separator | undefined {
  if (!text.sample.some((line) => /[;,|\s]/.test(line))) return undefined;
  const rows = likelyRows(text.sample);
  const isUsed = (uses: (line: string) => boolean): boolean => rows.filter(uses).length * 2 >= Math.max(rows.length, 1);
  const found = USES.find(([separator, uses]) => isUsed(uses) && !isKnown(legend, separator));
  if (found) return found[0];
  return isUsed((line) => /\S\s+\S/.test(line.trim().replace(/\s+/g, ' '))) && isSpaced(rows, legend) ? ' ' : undefined;
}

function likelyRows(sample: readonly string[]): readonly string[] {
  const lines = sample.filter((line) => !isFence(line) && !isRule(line));
  const wordless = lines.filter((line) => !hasWord(line.replace(/true|false/gi, '')));
  const rows = wordless.length > 0 ? wordless : lines;
  return rows.length > 1 && sizeOnLine(rows[0]).length > 0 ? rows.slice(1) : rows;
}

/** Spaces part cells only if the floor has another symbol, and no symbols stand side by side as in `###`. */
function isSpaced(rows: readonly string[], legend: Legend): boolean {
  const words = [
    ...new Set(
      rows.flatMap((row) =>
        row
          .trim()
          .split(/\s+/)
          .slice(0, row.length > 400 ? -1 : undefined),
      ),
    ),
  ];
  const symbols = words.map(plainSpelling);
  const roles = assignRoles(legend, symbols);
  const isNumber = (symbol: string): boolean => String(Number(symbol)) === symbol;
  const isRun = (symbol: string): boolean =>
    [...symbol].length > 2 && !roles.has(symbol) && !isNumber(symbol) && !hasWord(symbol);
  const isFloor = (symbol: string): boolean =>
    roles.has(symbol) ? roles.get(symbol) === 'floor' : /^-|^[^1-3]$/u.test(symbol);
  return !symbols.some(isRun) && symbols.some(isFloor);
}
