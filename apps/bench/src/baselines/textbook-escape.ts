import type { Grid } from '@maze/core';

/**
 * The usual solution for falling walls, written as well as it usually is: typed arrays, and a visited set for each
 * turn. It returns the fewest turns, or -1, and spends nothing on the route. It needs a board that has an escape, if
 * the walls wrap.
 */
export function textbookEscape({ rows, cols, walls }: Grid, wrap: boolean): number {
  const isWall = (row: number, col: number, turn: number): boolean => {
    const origin = wrap ? (row + rows - (turn % rows)) % rows : row - turn;
    return origin >= 0 && walls[origin * cols + col] === 1;
  };
  const visited = new Uint8Array(rows * cols);
  let queue = new Int32Array(rows * cols);
  let next = new Int32Array(rows * cols);
  let size = isWall(rows - 1, 0, 0) ? 0 : 1;
  queue[0] = (rows - 1) * cols;

  for (let turn = 0; size > 0; turn++) {
    visited.fill(0);
    let nextSize = 0;
    for (let i = 0; i < size; i++) {
      if (queue[i] === cols - 1) return turn;
      const row = (queue[i] / cols) | 0;
      const col = queue[i] - row * cols;
      for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
        for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, cols - 1); c++) {
          if (visited[r * cols + c] || isWall(r, c, turn) || isWall(r, c, turn + 1)) continue;
          visited[r * cols + c] = 1;
          next[nextSize++] = r * cols + c;
        }
      }
    }
    [queue, next, size] = [next, queue, nextSize];
  }
  return -1;
}
