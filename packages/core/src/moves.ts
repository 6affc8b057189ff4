/**
 * The moves, in the order in which every search tries them: up, left, right, down, then the diagonals in reading
 * order. A move is its position in these two lists, so the first 4 are the straight ones. The last is to wait.
 */
export const ROW_STEP: readonly number[] = [-1, 0, 0, 1, -1, -1, 1, 1, 0];
export const COL_STEP: readonly number[] = [0, -1, 1, 0, -1, 1, -1, 1, 0];

export const UP = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const DOWN = 3;
export const FIRST_DIAGONAL = 4;
export const WAIT = 8;

/** Where a cell or a position is expected and there is none. */
export const NONE = -1;

/** Steps to the 4 or 8 neighbours. */
export interface Movement {
  readonly moves: 4 | 8;
  /** How many walls a diagonal may have at its sides: above 0 only where corners are cut. */
  readonly sideWalls: number;
  readonly diagonalCost: number;
}
