import type { Board } from '../board.js';
import { permutations } from '../models/search-mistakes.js';
import { type Move, without } from '../moves.js';
import type { Play, Variant } from '../problem.js';
import { Random } from '../random.js';
import { boardAt, target } from './model.js';
import { ALL_MOVES, RIGHT, SIZE, START } from './rules.js';

/** When a program looks for a wall on the player, and whether the walls still fall for a crushed one. */
type Crushing = 'on-enqueue' | 'on-dequeue' | 'on-dequeue-without-fall';

/**
 * The walls fall each time a cell leaves the queue, so they are gone after 8 cells instead of 8 turns.
 * Who is left by then hangs on the order of the moves, so any answer that one of many orders gives is predicted.
 */
export function perDequeueVariants(): Variant[] {
  const random = new Random(1);
  const opening: Move[] = ['wait', 'up', 'right', 'up-right'];
  const orders = [
    ...permutations(opening).map((first) => [...first, ...without(ALL_MOVES, opening)]),
    ...Array.from({ length: 72 }, () => random.shuffled(ALL_MOVES)),
  ];
  const crushings: Crushing[] = ['on-dequeue', 'on-dequeue-without-fall', 'on-enqueue'];
  return crushings.map((crushing) => ({
    mistake: { code: 'walls-fall-per-dequeue' },
    play: (board) => ({
      ...playInOrder(board, crushing, ALL_MOVES),
      couldPrint: (stdout) => orders.some((moves) => playInOrder(board, crushing, moves).output === stdout.trim()),
    }),
  }));
}

function playInOrder(board: Board, crushing: Crushing, moves: readonly Move[]): Play {
  const isWall = (cell: number, turn: number): boolean =>
    RIGHT.isWall(board, Math.floor(cell / SIZE), cell % SIZE, turn);
  const queue = [START];
  const queues = [[START]];
  for (let falls = 0; falls < SIZE && queue.length > 0; ) {
    const cell = queue.shift() as number;
    const crushed = crushing !== 'on-enqueue' && isWall(cell, falls);
    for (const move of crushed ? [] : moves) {
      const next = target(board, RIGHT, cell, move, falls);
      if (next !== undefined && !(crushing === 'on-enqueue' && isWall(next, falls + 1))) queue.push(next);
    }
    if (!crushed || crushing === 'on-dequeue') queues[++falls] = [...new Set(queue)];
  }
  return { output: queue.length > 0 ? '1' : '0', layers: () => queues, boardAt: (turn) => boardAt(board, RIGHT, turn) };
}
