import type { Bound } from '../a-star.js';
import type { Board } from '../board.js';
import { suitsBuckets } from '../bucket-flood.js';

/** So many landmarks steer one search: those that say the most about its start. */
const STEERING = 3;

/**
 * What the distances from some landmarks say about the way to the goals.
 *
 * A landmark behind the start always gives a bound. One beyond the goal does so where a route costs the same both
 * ways, but for its two ends: a walker pays for the cell that it ends on, and not for the one that it starts from.
 */
export class LandmarkBound implements Bound {
  readonly #tables: Float64Array[];
  /** For each landmark, the least distance of a goal from it, and the greatest of a goal to it. */
  readonly #behind = new Float64Array(STEERING);
  readonly #beyond = new Float64Array(STEERING);
  readonly #costs: Float64Array | undefined;

  constructor(tables: readonly Float64Array[], start: number, goals: readonly number[], board: Board) {
    const { costs } = board;
    const isReversible = !costs || (board.movement.diagonalCost === 1 && suitsBuckets(board));
    const rated = tables.map((table) => {
      const back = (place: number): number => table[place] - (costs ? costs[place] : 0);
      const behind = goals.reduce((least, goal) => Math.min(least, table[goal]), Infinity);
      const beyond = isReversible ? goals.reduce((most, goal) => Math.max(most, back(goal)), -Infinity) : Infinity;
      return { table, behind, beyond, bound: Math.max(behind - table[start], back(start) - beyond) };
    });
    const best = rated.sort((a, b) => b.bound - a.bound).slice(0, STEERING);
    this.#tables = best.map(({ table }) => table);
    this.#behind.set(best.map(({ behind }) => behind));
    this.#beyond.set(best.map(({ beyond }) => beyond));
    this.#costs = costs;
  }

  from(place: number): number {
    const own = this.#costs ? this.#costs[place] : 0;
    let bound = 0;
    for (let i = 0; i < this.#tables.length; i++) {
      const distance = this.#tables[i][place];
      const behind = this.#behind[i] - distance;
      const beyond = distance - own - this.#beyond[i];
      if (behind > bound) bound = behind;
      if (beyond > bound) bound = beyond;
    }
    return bound;
  }
}
