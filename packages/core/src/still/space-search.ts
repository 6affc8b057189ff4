import { MazeError } from '../errors.js';
import { Frontier } from '../fast/frontier.js';
import { NONE } from '../moves.js';
import { TableNumbering } from '../search/numbering.js';
import { RouteTree } from '../search/route-tree.js';
import { followParents } from '../search/state-space.js';
import type { AddStep, Space } from '../spaces/space.js';

/**
 * What a unit of penalty adds to a route, as a share of the cheapest cell's cost: far less than a step, and far more
 * than rounding. So it only decides between routes that cost the same.
 */
export const TIE = 2 ** -30;
export const MAX_STATES = 2 ** 25;

export interface Steering {
  /** The cost of the cheapest cell. */
  readonly leastCost: number;
  /** No state that costs more than this is settled. */
  readonly maxCost: number;
  /** A lower bound on the cost from a state to a goal, which no step lowers by more than it costs. */
  readonly estimate?: ((state: number) => number) | undefined;
}

/**
 * `dijkstra` over a `Space`, a state at a time, so that it can be paused or run to the end without a goal.
 * It serves every rule of movement; the searches in `fast/` serve only some, and are held against it.
 */
export class SpaceSearch {
  /** Whether a state was left out for `maxCost`. */
  isCutShort = false;
  readonly #numbering: TableNumbering;
  readonly #tree: RouteTree;
  /** For each state by its number, what its route costs without the penalties that the tree counts in. */
  readonly #costs: number[] = [];
  readonly #tie: number;
  #current = NONE;

  constructor(
    private readonly space: Space,
    starts: Iterable<number>,
    private readonly steering: Steering,
  ) {
    this.#numbering = new TableNumbering(space.size);
    this.#tie = steering.leastCost * TIE;
    // Its margin for rounding stays well below one unit of penalty.
    this.#tree = new RouteTree(new Frontier(steering.leastCost / 2 ** 13));
    for (const start of starts) this.#add(start, 0, 0, undefined);
  }

  /** Settles one more state and returns it, or `NONE` if none is left. */
  settleNext(): number {
    const { states } = this.#numbering;
    const { maxCost, estimate } = this.steering;
    if (this.#current !== NONE) this.space.next(states[this.#current], this.#add);
    if (states.length > MAX_STATES) throw new MazeError('too-large', 'states', states.length, `at most ${MAX_STATES}`);
    for (;;) {
      this.#current = this.#tree.settleNext();
      if (this.#current === NONE) return NONE;
      const state = states[this.#current];
      // An estimate may hold penalties too, which must not count against the limit.
      const rest = maxCost < Infinity && estimate ? estimate(state) * (1 - 2 * TIE) : 0;
      if (this.#costs[this.#current] + rest <= maxCost + this.#tie) return state;
      this.#costs[this.#current] = Infinity;
      this.isCutShort = true;
    }
  }

  /** Settles all the states that are left, and returns them, nearest first. */
  settleAll(): number[] {
    const settled: number[] = [];
    for (let state = this.settleNext(); state !== NONE; state = this.settleNext()) settled.push(state);
    return settled;
  }

  /** The cost of the route to a settled state, or `Infinity` for one that is out of reach. */
  costTo(state: number): number {
    return this.#costs[this.#numbering.find(state)] ?? Infinity;
  }

  /** The state before a settled one, or `undefined` for a start. */
  parentOf(state: number): number | undefined {
    return this.#numbering.states[this.#tree.parents[this.#numbering.find(state)]];
  }

  /** The states from a start to a settled one. */
  routeTo(state: number): number[] {
    const { states } = this.#numbering;
    return followParents(this.#tree.parents, this.#numbering.find(state)).map((number) => states[number]);
  }

  readonly #add: AddStep = (state, stepCost, penalty) => {
    const tree = this.#tree;
    const parent = this.#current;
    const number = this.#numbering.numberOf(state);
    const weight = (parent === NONE ? 0 : tree.costs[parent]) + stepCost + penalty * this.#tie;
    const isNew = number === this.#costs.length;
    // With such an estimate a settled state can get no better route, only one whose sum was rounded another way.
    if (!isNew && (tree.settled[number] || !tree.isBetter(number, weight))) return;
    const cost = (parent === NONE ? 0 : this.#costs[parent]) + stepCost;
    if (isNew) this.#costs.push(cost);
    else this.#costs[number] = cost;
    tree.reach(number, parent, weight, this.steering.estimate?.(state) ?? 0);
  };
}
