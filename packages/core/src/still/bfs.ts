import { DOWN, FIRST_DIAGONAL, LEFT, NONE, RIGHT, UP } from '../moves.js';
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
    const { cells, offsets, stride } = board;
    const moves = offsets.length;
    let head = this.visited;
    let tail = this.queued;
    const stop = Math.min(head + Math.ceil(budget.left), queue.length) | 0;

    while (head < tail && head < stop) {
      const place = queue[head++];
      if (cells[place] & GOAL) {
        this.goal = place;
        break;
      }
      tail = enqueue(cells, queue, tail, place - stride, UP);
      tail = enqueue(cells, queue, tail, place - 1, LEFT);
      tail = enqueue(cells, queue, tail, place + 1, RIGHT);
      tail = enqueue(cells, queue, tail, place + stride, DOWN);
      for (let move = FIRST_DIAGONAL; move < moves; move++) {
        if (board.clearsCorners(place, move)) tail = enqueue(cells, queue, tail, place + offsets[move], move);
      }
    }

    budget.left -= head - this.visited;
    this.visited = head;
    this.queued = tail;
    return this.goal !== NONE || head === tail;
  }
}

/** Puts a place at the end of the queue, unless it is a wall or has been in the queue before. Returns the new end. */
export function enqueue(cells: Uint8Array, queue: Int32Array, tail: number, place: number, move: number): number {
  if (cells[place] & (WALL | ARRIVAL)) return tail;
  // Marked as it enters the queue, not as it leaves: otherwise each of its neighbours would add it again.
  cells[place] |= arrivalBy(move);
  queue[tail] = place;
  return tail + 1;
}

/** How far each place is from a start. Places that never entered the queue get `unreached`. */
export function countSteps({ board, order, queued }: Bfs, unreached = 0): Int32Array {
  const steps = new Int32Array(order.length).fill(unreached);
  for (let i = 0; i < queued; i++) {
    const place = order[i];
    steps[place] = board.isStart(place) ? 0 : steps[board.parentOf(place)] + 1;
  }
  return steps;
}
