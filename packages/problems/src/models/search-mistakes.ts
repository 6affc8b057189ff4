import { areaOf, type Board, makeBoard, OPEN, WALL } from '../board.js';
import { DIAGONAL_MOVES, type Move, STRAIGHT_MOVES, without } from '../moves.js';
import type { Play, Variant } from '../problem.js';
import { RIGHT_SEARCH, type SearchRules } from './flood.js';
import { variantMaker } from './variant.js';

/** A problem's model, with the rules of its search left open. */
type Model = (board: Board, rules: SearchRules) => Play;

/** Python allows 1,000 nested calls, and other languages more. */
const SAFE_DEPTH = 900;

const MISSING_MOVES: readonly Move[][] = [['up', 'left'], ...STRAIGHT_MOVES.map((move) => [move])];

/** The mistakes that any four-way search of a still board can have. `marks` are those that the model cannot do without. */
export function searchMistakes(model: Model, marks: string): Variant[] {
  const variant = variantMaker<SearchRules>((board, changes) => model(board, { ...RIGHT_SEARCH, ...changes }));
  return [
    ...[reflow, overlay(WALL), overlay(OPEN)].map((misread) => swapped(model, marks, misread)),
    variant({ code: 'marks-late' }, { marksLate: true }),
    ...MISSING_MOVES.map((moves) =>
      variant({ code: 'missing-moves', moves }, { moves: without(STRAIGHT_MOVES, moves) }),
    ),
    variant({ code: 'diagonal-moves' }, { moves: [...STRAIGHT_MOVES, ...DIAGONAL_MOVES] }),
    variant({ code: 'edges-wrap' }, { edges: 'wrap' }),
    variant({ code: 'first-line-skipped' }, { edges: 'end-early' }),
    variant({ code: 'walls-ignored' }, { seesWalls: false }),
  ];
}

/** A stack or recursion in place of the queue. Its answer hangs on the order of the moves, so each order is a variant. */
export function depthFirstMistakes(model: Model): Variant[] {
  return (['recursion', 'stack'] as const).flatMap((order) =>
    permutations(STRAIGHT_MOVES).map(
      (moves): Variant => ({
        mistake: { code: 'depth-first' },
        play: (board) => ({
          ...model(board, { ...RIGHT_SEARCH, order, moves }),
          mayCrash: order === 'recursion' && areaOf(board) > SAFE_DEPTH,
        }),
      }),
    ),
  );
}

export function permutations<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** Right on square boards. On others it crashes, or answers for the board as its way of reading garbles it. */
function swapped(model: Model, marks: string, misread: (board: Board) => Board): Variant {
  return {
    mistake: { code: 'rows-cols-swapped' },
    play(board) {
      if (board.length === board[0].length) return model(board, RIGHT_SEARCH);
      const seen = misread(board);
      if ([...marks].some((mark) => !seen.join('').includes(mark))) {
        return { output: undefined, layers: () => [[]], boardAt: () => seen, mayCrash: true, couldPrint: () => true };
      }
      const play = model(seen, RIGHT_SEARCH);
      return { ...play, boardAt: (turn) => play.boardAt?.(turn) ?? seen, mayCrash: true };
    },
  };
}

/** Read a cell at a time, the rows break in the wrong places. */
function reflow(board: Board): Board {
  const symbols = board.join('');
  return makeBoard(board[0].length, board.length, (row, col) => symbols[row * board.length + col]);
}

/** Read a line at a time into a large array, the board loses cells on one side and gains blanks on the other. */
function overlay(blank: string): (board: Board) => Board {
  return (board) => makeBoard(board[0].length, board.length, (row, col) => board[row]?.[col] ?? blank);
}
