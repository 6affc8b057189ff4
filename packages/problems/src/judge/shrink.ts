import { type Board, findAll, OPEN, put, WALL } from '../board.js';
import { isValid } from '../input.js';
import type { Problem } from '../problem.js';

/** A smaller board, made by removing some rows, columns, walls or marks, from the `from`th of them on. */
export interface Cut {
  readonly board: Board;
  readonly from: number;
}

/** One kind of thing that a board may have to spare. */
interface Part {
  count(board: Board): number;
  remove(board: Board, from: number, to: number): Board;
}

const ROWS: Part = {
  count: (board) => board.length,
  remove: (board, from, to) => [...board.slice(0, from), ...board.slice(to)],
};

const COLUMNS: Part = {
  count: (board) => board[0].length,
  remove: (board, from, to) => board.map((row) => row.slice(0, from) + row.slice(to)),
};

/**
 * Shrinks a failing board by delta debugging: large cuts first, then ever smaller ones, until no single row, column,
 * wall or spare mark can go. It yields valid cuts to try in order, and is told the first that still fails, if any.
 * So whoever drives it decides how to run them, and when to give up.
 */
export function* shrink(problem: Problem, failing: Board): Generator<Iterable<Cut>, void, Cut | undefined> {
  const spareMarks = Object.entries(problem.layout.marks ?? {}).filter(([, wanted]) => wanted !== 'one');
  const parts = [ROWS, COLUMNS, symbols(WALL), ...spareMarks.map(([mark]) => symbols(mark))];
  let board = failing;
  for (let before: Board | undefined; before !== board; ) {
    before = board;
    for (const part of parts) {
      for (const size of halvings(part.count(board))) {
        let cut = yield cuts(problem, board, part, size, 0);
        while (cut) {
          board = cut.board;
          cut = yield cuts(problem, board, part, size, cut.from);
        }
      }
    }
  }
}

/** Shrinks a board to the end, for a test that needs no waiting. */
export function shrinkWhile(problem: Problem, failing: Board, fails: (board: Board) => boolean): Board {
  const shrinking = shrink(problem, failing);
  let board = failing;
  for (let step = shrinking.next(); !step.done; ) {
    const cut = [...step.value].find((candidate) => fails(candidate.board));
    board = cut?.board ?? board;
    step = shrinking.next(cut);
  }
  return board;
}

function symbols(symbol: string): Part {
  return {
    count: (board) => findAll(board, symbol).length,
    remove: (board, from, to) => put(board, OPEN, findAll(board, symbol).slice(from, to)),
  };
}

function* halvings(count: number): Generator<number> {
  for (let size = count; size > 1; size = Math.ceil(size / 2)) yield size;
  yield 1;
}

function* cuts(problem: Problem, board: Board, part: Part, size: number, start: number): Generator<Cut> {
  for (let from = start, count = part.count(board); from < count; from += size) {
    const smaller = part.remove(board, from, from + size);
    if (isValid(problem, smaller)) yield { board: smaller, from };
  }
}
