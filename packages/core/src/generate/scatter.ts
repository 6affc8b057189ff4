import type { Size } from '../cell.js';
import { Grid } from '../grid.js';
import type { Random } from './random.js';

/** Makes each cell a wall with probability `density`, but for the top-left and bottom-right corners. */
export function scatterWalls({ rows, cols }: Size, random: Random, density: number): Grid {
  const walls = new Uint8Array(rows * cols);
  for (let i = 1; i < walls.length - 1; i++) if (random.chance(density)) walls[i] = 1;
  return new Grid({ rows, cols, walls });
}
