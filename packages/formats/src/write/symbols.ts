import type { Cell, Grid } from '@maze/core';
import { LF } from '../read/text.js';

/** Cells to write with a symbol of their own, which is one ASCII character. */
export type Overlay = readonly [symbol: string, cells: readonly Cell[]];

/**
 * A grid as ASCII, a row a line. `symbols` is the floor's and then the wall's. An overlay never hides a wall, and a
 * later one hides an earlier one.
 */
export function writeSymbols(
  grid: Grid,
  symbols: string,
  overlays: readonly Overlay[] = [],
  separator = '',
): Uint8Array {
  const { rows, cols, walls } = grid;
  const pitch = 1 + separator.length;
  const width = (cols - 1) * pitch + 2;
  const bytes = new Uint8Array(rows * width).fill(separator.charCodeAt(0));
  const [floor, wall] = [symbols.charCodeAt(0), symbols.charCodeAt(1)];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) bytes[row * width + col * pitch] = walls[row * cols + col] ? wall : floor;
    bytes[(row + 1) * width - 1] = LF;
  }
  for (const [symbol, cells] of overlays) {
    for (const { row, col } of cells) {
      if (!walls[row * cols + col]) bytes[row * width + col * pitch] = symbol.charCodeAt(0);
    }
  }
  return bytes;
}
