import type { Cell, Grid } from '@maze/core';

/** A maze with still walls, as a file gave it. */
export interface Maze {
  /** What the searches run on. For rooms it has a cell for each room, wall and post: (2 rows + 1) × (2 cols + 1). */
  readonly grid: Grid;
  /** What the user's rows, columns and steps count. */
  readonly unit: 'cell' | 'room' | 'pixel';
  /** The size in that unit. */
  readonly rows: number;
  readonly cols: number;
  /** The ends that the file marks, in that unit. */
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
}
