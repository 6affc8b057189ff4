import { NONE } from '../moves.js';
import type { Budget } from '../search.js';
import { ARRIVAL, arrivalBy, type Board, GOAL, SETTLED, START, WALL } from './board.js';
import { Frontier } from './frontier.js';

/**
 * The cheapest route where moves differ in cost. It settles first the cell with the least cost so far plus a lower
 * bound on the cost still to come. Until `aimAt` gives it goals that bound is 0, and it is Dijkstra's search.
 */
export class AStar {
  /** The places in the order in which they were settled. */
  readonly order: Int32Array;
  visited = 0;
  /** The goal that was settled, once one has been. */
  goal = NONE;
  /** The least cost known for each place that has an arrival. It is final once the place is settled. */
  readonly costs: Float64Array;
  /** Places that cost more than this are not reached. */
  range = Infinity;
  /** Whether the walker will go against the search, and so pays for the cell that the search leaves. */
  isBackward = false;

  private readonly frontier = new Frontier();
  // The bound is the cost of crossing open ground to the box round the goals.
  private top = 0;
  private bottom = 0;
  private left = 0;
  private right = 0;
  private straight = 0;
  private diagonal = 0;

  constructor(readonly board: Board) {
    this.order = new Int32Array(board.cells.length);
    this.costs = new Float64Array(board.cells.length);
  }

  /** Steers the search towards `goals`. Call it before adding starts. */
  aimAt(goals: readonly number[]): void {
    const { board } = this;
    const { moves, diagonalCost } = board.movement;
    this.top = this.bottom = board.rowOf(goals[0]);
    this.left = this.right = board.colOf(goals[0]);
    for (const goal of goals) {
      this.top = Math.min(this.top, board.rowOf(goal));
      this.bottom = Math.max(this.bottom, board.rowOf(goal));
      this.left = Math.min(this.left, board.colOf(goal));
      this.right = Math.max(this.right, board.colOf(goal));
    }
    // Two straight moves can stand in for a diagonal, and a zigzag of diagonals for straight moves.
    this.straight = board.leastCost * Math.min(diagonalCost, 1);
    this.diagonal = board.leastCost * (moves === 4 ? 2 : Math.min(diagonalCost, 2));
  }

  addStart(place: number): void {
    this.board.cells[place] |= START;
    this.costs[place] = 0;
    this.frontier.push(place, this.boundFrom(place));
  }

  /** Searches until the budget is spent. Returns whether it is over: a goal is settled, or nothing is left. */
  advance(budget: Budget): boolean {
    const { cells } = this.board;
    while (budget.left > 0) {
      const place = this.frontier.pop();
      if (place === NONE) return true;
      // A place is added again when a cheaper way to it turns up; the older entry comes out later.
      if (cells[place] & SETTLED) continue;
      cells[place] |= SETTLED;
      this.order[this.visited++] = place;
      budget.left--;
      if (cells[place] & GOAL) {
        this.goal = place;
        return true;
      }
      this.reachNeighbours(place);
    }
    return false;
  }

  /** Wipes this search off the board, in time proportional to what it visited, so that another can begin. */
  reset(): void {
    const { cells } = this.board;
    for (let i = 0; i < this.visited; i++) cells[this.order[i]] = 0;
    this.frontier.clear((place) => {
      cells[place] = 0;
    });
    this.visited = this.straight = this.diagonal = 0;
    this.goal = NONE;
  }

  private reachNeighbours(place: number): void {
    const { board, costs } = this;
    const { cells, offsets } = board;
    for (let move = 0; move < offsets.length; move++) {
      const next = place + offsets[move];
      const byte = cells[next];
      if (byte & (WALL | SETTLED) || !board.clearsCorners(place, move)) continue;
      const cost = costs[place] + board.costOf(this.isBackward ? place : next, move);
      if ((byte & ARRIVAL && cost >= costs[next]) || cost > this.range) continue;
      cells[next] = (byte & GOAL) | arrivalBy(move);
      costs[next] = cost;
      this.frontier.push(next, cost + this.boundFrom(next));
    }
  }

  private boundFrom(place: number): number {
    const row = this.board.rowOf(place);
    const col = place - (row + 1) * this.board.stride - 1;
    const down = Math.max(this.top - row, row - this.bottom, 0);
    const across = Math.max(this.left - col, col - this.right, 0);
    return this.diagonal * Math.min(down, across) + this.straight * Math.abs(down - across);
  }
}
