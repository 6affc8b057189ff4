import type { Board } from './board.js';

/** A scan gives up after so many cells, so that a jump takes no longer on a large board than on a small one. */
export const LONGEST_SCAN = 64;

/** What scans have found, on a board that serves many searches: a byte for each `slotOf`, 0 until it is known. */
export type Runs = Uint8Array;

/** The directions are the straight ones of `ways-on.ts`. */
export function slotOf(place: number, direction: number): number {
  return (place << 2) | (direction >> 1);
}

/**
 * How far a straight run from a place goes, by steps of `ahead`. It stops on a wall, and where a wall at its side ends,
 * for there a route may turn. Running to the right, the stops are the `s`:
 *
 *     . # # . . . .        . # # . . . .
 *     → . . s . . #        → . s . . . #
 *     no corner is cut     corners are cut
 */
export function scan(board: Board, runs: Runs | undefined, from: number, direction: number, ahead: number): number {
  const { cells, stride, movement } = board;
  const side = stride + 1 - Math.abs(ahead);
  const early = movement.sideWalls > 0 ? ahead : 0;
  const left = early - side;
  const right = early + side;
  let before = cells[from + left] | (cells[from + right] << 1);
  let length = 1;
  for (let place = from + ahead; cells[place] === 0 && length < LONGEST_SCAN; length++, place += ahead) {
    const beside = cells[place + left] | (cells[place + right] << 1);
    if (before & ~beside) break;
    before = beside;
  }
  if (runs) runs[slotOf(from, direction)] = length;
  return length;
}
