import { NONE } from '../moves.js';
import type { Board } from './board.js';

/**
 * The next place along a corridor one cell wide, for one who came to `place` from `back`. It is `NONE` at a fork, and
 * `back` at a dead end.
 */
export function onwards({ cells, stride }: Board, back: number, place: number): number {
  const up = cells[place - stride];
  const left = cells[place - 1];
  const right = cells[place + 1];
  const down = cells[place + stride];
  const walls = up + left + right + down;
  if (walls !== 2) return walls === 3 ? back : NONE;
  // The offsets of the four neighbours add up to 0, so those of the open two add up to the opposite of the walls'.
  return 2 * place + Math.imul(up - down, stride) + left - right - back;
}

/** Adds to a list the places where a corridor bends, on the way from `from` through its neighbour `first` to `to`. */
export function addBends(board: Board, from: number, first: number, to: number, bends: number[]): void {
  for (let back = from, place = first; place !== to; ) {
    const next = onwards(board, back, place);
    if (next - place !== place - back) bends.push(place);
    back = place;
    place = next;
  }
}
