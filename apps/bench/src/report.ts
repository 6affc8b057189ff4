import type { Timing } from './measure.js';

/** Prints a Markdown table under a heading. The first row names the columns. */
export function printTable(heading: string, rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length), 3));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  const lines = [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line);
  console.log(`\n${heading}\n\n${lines.join('\n')}`);
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The median, and the range of the rounds. */
export function ms({ median, least, most }: Timing): string {
  return `${figure(median)} ms (${figure(least)}–${figure(most)})`;
}

export function megabytes(bytes: number): string {
  return `${figure(bytes / 1e6)} MB`;
}

export function atLeast(value: number, target: number, unit = '×'): string {
  return `${figure(value)}${unit} (${value >= target ? 'holds' : 'MISSES'} ≥ ${target})`;
}

export function atMost(value: number, target: number, unit = '×'): string {
  return `${figure(value)}${unit} (${value <= target ? 'holds' : 'MISSES'} ≤ ${target})`;
}
