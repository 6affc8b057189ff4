import { type Board, moveOf, START } from './board.js';

// For jump points the directions go round the compass, so that a turn is an addition, and a set of them is a byte:
//
//     7 0 1
//     6 . 2
//     5 4 3
export const DOWNS = [-1, -1, 0, 1, 1, 1, 0, -1];
export const ACROSSES = [0, 1, 1, 1, 0, -1, -1, -1];
const STRAIGHTS = 0b0101_0101;
/** A byte times this is the byte twice, so that a shift rotates it. */
const TWICE = 0x101;

/** The directions in which a route may have to go on: from a start, all; else ahead, and round the end of a wall. */
export function waysOn({ cells, stride, movement }: Board, place: number, mark: number): number {
  const above = place - stride;
  const below = place + stride;
  const right = (cells[above + 1] << 1) | (cells[place + 1] << 2) | (cells[below + 1] << 3);
  const left = (cells[below - 1] << 5) | (cells[place - 1] << 6) | (cells[above - 1] << 7);
  const walls = TWICE * (cells[above] | right | (cells[below] << 4) | left);
  // The two sides of a diagonal are the directions next to it.
  const { moves, sideWalls } = movement;
  const pinched = sideWalls === 0 ? (walls >> 1) | (walls << 1) : sideWalls === 1 ? (walls >> 1) & (walls << 1) : 0;
  const legal = ~walls & (moves === 4 ? STRAIGHTS : (STRAIGHTS | ~pinched) & 0xff);
  if (mark >= START) return legal;

  // From here on, bit 0 is straight ahead, bits 1 to 3 are to the right and bits 5 to 7 to the left.
  const heading = moveOf(mark);
  const seen = walls >> heading;
  let ways: number;
  // A walk goes on and scans to both sides. A diagonal one also turns round a wall that it has just passed.
  if (moves === 4 && !(heading & 2)) ways = 0b0100_0101;
  else if (heading & 1) ways = 0b1000_0011 | ((seen & 0b1000) >> 1) | ((seen & 0b10_0000) << 1);
  // A scan goes on, and turns round a wall at its side if it may cut corners, else round one just behind its side.
  else if (sideWalls > 0) ways = 1 | ((seen & 0b100) >> 1) | ((seen & 0b100_0000) << 1);
  else ways = 1 | (seen & 0b1000 ? 0b110 : 0) | (seen & 0b10_0000 ? 0b1100_0000 : 0);
  return legal & ((TWICE * ways) >> (8 - heading));
}
