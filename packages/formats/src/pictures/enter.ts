import type { Cell } from '@maze/core';
import type { Picture } from './picture.js';

/** The gap nearest to an end that lies in the margin. Any other end, and any in a closed maze, is returned as it is. */
export function enterPicture({ rows, cols, margin, gaps }: Picture, cell: Cell): Cell {
  const isInside = cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  if (!isInside || !margin?.[cell.row * cols + cell.col] || gaps.length === 0) return cell;
  const distance = (gap: Cell): number => Math.hypot(gap.row - cell.row, gap.col - cell.col);
  return gaps.reduce((nearest, gap) => (distance(gap) < distance(nearest) ? gap : nearest));
}
