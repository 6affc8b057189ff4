import { NONE } from '../moves.js';
import type { Budget } from '../search.js';
import { ARRIVAL, arrivalBy, type Board, GOAL, START, WALL } from './board.js';

/**
 * The classic breadth-first search. Cells leave the queue in the order of their distance from the starts, so the
 * first goal to leave it is a nearest one.
 *
 * A cell enters the queue once at most, so the queue is one array that is never shifted:
 *
 *     order:  [ already left | waiting in the queue | unused ]
 *                            ^ visited              ^ queued
 */
export class Bfs {
  /** The places in the order in which they entered the queue, which is also the order in which they leave it. */
  readonly order: Int32Array;
  visited = 0;
  queued = 0;
  /** The goal that left the queue, once one has. */
  goal = NONE;

  constructor(readonly board: Board) {
    this.order = new Int32Array(board.cells.length);
  }

  addStart(place: number): void {
    const { cells } = this.board;
    if (cells[place] & ARRIVAL) return;
    cells[place] |= START;
    this.order[this.queued++] = place;
  }

  /** Searches until the budget is spent. Returns whether it is over: a goal has left the queue, or nothing is left. */
  advance(budget: Budget): boolean {
    const { board, order: queue } = this;
    const { cells, offsets } = board;
    let head = this.visited;
    let tail = this.queued;
    const stop = Math.min(head + Math.ceil(budget.left), queue.length) | 0;

    while (head < tail && head < stop) {
      const place = queue[head++];
      if (cells[place] & GOAL) {
        this.goal = place;
        break;
      }
      for (let move = 0; move < offsets.length; move++) {
        const next = place + offsets[move];
        if (cells[next] & (WALL | ARRIVAL) || !board.clearsCorners(place, move)) continue;
        // Marked as it enters the queue, not as it leaves: otherwise each of its neighbours would add it again.
        cells[next] |= arrivalBy(move);
        queue[tail++] = next;
      }
    }

    budget.left -= head - this.visited;
    this.visited = head;
    this.queued = tail;
    return this.goal !== NONE || head === tail;
  }

  /** How far each place is from a start. Places that never entered the queue get `unreached`. */
  countSteps(unreached = 0): Int32Array {
    const { board, order, queued } = this;
    const steps = new Int32Array(order.length).fill(unreached);
    for (let i = 0; i < queued; i++) {
      const place = order[i];
      steps[place] = board.isStart(place) ? 0 : steps[board.parentOf(place)] + 1;
    }
    return steps;
  }
}
