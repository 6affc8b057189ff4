import { type Grid, MAX_CELLS } from '@maze/core';
import { checkDrawingSize } from './faults.js';
import type { Pixels } from './picture.js';
import { type MarkedGrid, PLAIN_GRID_COLORS, PLAIN_GRID_NOTE, paintPlainGrid } from './plain-grid.js';

/**
 * A grid as a PNG: black walls, white floor, green starts and red goals, each cell `scale` pixels wide.
 * With a pixel a cell it reads back as the very same grid. Throws a `FormatError` past `MAX_CELLS` pixels.
 */
export async function writePng(grid: Grid, ends: Omit<MarkedGrid, 'grid'>, scale = 1): Promise<Uint8Array> {
  checkDrawingSize('pixels', grid.rows * grid.cols * scale ** 2, MAX_CELLS);
  const { encode } = await import('fast-png');
  const { rows, cols, indices } = paintPlainGrid({ grid, starts: ends.starts, goals: ends.goals }, scale);
  const text = scale === 1 ? Object.fromEntries([PLAIN_GRID_NOTE]) : {};
  return encode({ width: cols, height: rows, data: indices, depth: 8, channels: 1, palette: PLAIN_GRID_COLORS, text });
}

export async function encodePng({ rows, cols, rgba }: Pixels): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  return encode({ width: cols, height: rows, data: rgba, depth: 8, channels: 4 });
}
