import { NONE } from '../moves.js';

/** Sums of the same costs in another order differ by rounding. Within this ratio they count as equal. */
export const SAME_COST = 1 + 1e-12;

/**
 * A priority queue for searches whose keys never fall below the last one taken.
 *
 * Most keys that such a search adds are equal to that last one. Those go on a plain stack, which is cheaper than the
 * heap, and gives the newest first: among equally good cells the search carries on from the one nearest the goal.
 */
export class Frontier {
  // A binary heap: the children of position i are at 2i + 1 and 2i + 2, and no child's key is below its parent's.
  readonly #keys: number[] = [];
  readonly #items: number[] = [];
  #size = 0;
  readonly #ties: number[] = [];
  #tieKey = -Infinity;

  push(item: number, key: number): void {
    if (key <= this.#tieKey) {
      this.#ties.push(item);
      return;
    }
    const keys = this.#keys;
    const items = this.#items;
    let hole = this.#size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] < key) break;
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  /** Takes an item with the least key, or returns `NONE`. */
  pop(): number {
    if (this.#ties.length > 0) return this.#ties.pop() as number;
    if (this.#size === 0) return NONE;
    const keys = this.#keys;
    const items = this.#items;
    const least = items[0];
    this.#tieKey = keys[0] * SAME_COST;
    const size = --this.#size;
    const key = keys[size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // At the edge this compares with the item being placed, and choosing that one ends the loop.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[size];
    return least;
  }
}
