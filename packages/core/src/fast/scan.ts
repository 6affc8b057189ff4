/** A scan gives up after so many cells, so that a jump takes no longer on a large board than on a small one. */
export const LONGEST_SCAN = 64;

/** What scans have found, on a board that serves many searches: a byte for each `slotOf`, 0 until it is known. */
export type Runs = Uint8Array;

/** The directions are the straight ones of `ways-on.ts`. */
export function slotOf(place: number, direction: number): number {
  return (place << 2) | (direction >> 1);
}

/** Notes a run, if runs are kept at all, and returns it. */
export function remember(runs: Runs | undefined, slot: number, length: number): number {
  if (runs !== undefined) runs[slot] = length;
  return length;
}

/**
 * How far a straight run from a place goes, by steps of `ahead`, with a step of `side` to either side. It stops on a
 * wall, and where a wall at its side ends, for there a route may turn. Running to the right, the stops are the `s`:
 *
 *     . # # . . . .        . # # . . . .
 *     → . . s . . #        → . s . . . #
 *     no corner is cut     corners are cut
 */
export function scan(cells: Uint8Array, from: number, ahead: number, side: number, cutsCorners: boolean): number {
  const right = cutsCorners ? ahead + side : side;
  const left = right - 2 * side;
  let before = cells[from + left] | (cells[from + right] << 1);
  let length = 1;
  // With `| 0`, V8 does not check each sum for overflow.
  for (let place = from + ahead; cells[place] === 0 && length < LONGEST_SCAN; length++, place = (place + ahead) | 0) {
    const beside = cells[(place + left) | 0] | (cells[(place + right) | 0] << 1);
    if (before & ~beside) break;
    before = beside;
  }
  return length;
}
