import { WALL } from '../board.js';
import type { Mistake, PlainMistakeCode } from '../mistake.js';
import { type Move, without } from '../moves.js';
import type { Variant } from '../problem.js';
import { play } from './model.js';
import { perDequeueVariants } from './per-dequeue.js';
import { ALL_MOVES, FINISHES, RIGHT, type Rules, SIZE } from './rules.js';

const LAST_ROW = SIZE - 1;

/** The most turns that a board is known to need. */
const LONGEST_ESCAPE = 13;

/**
 * Moves that programs leave out, alone or as a group. `down` alone is not here, since no answer hangs on it:
 * it keeps the player's place among the walls, and only loses height.
 */
const MISSING_MOVES: readonly Move[][] = [
  ['down', 'down-left', 'down-right'],
  ...without(ALL_MOVES, ['wait', 'down']).map((move) => [move]),
  ['up-left', 'down-right'],
  ['up-right', 'down-left'],
  ['up-left', 'up-right'],
  ['up', 'left', 'right', 'down'],
  ['left', 'up-left', 'down-left'],
  ['up-left', 'up-right', 'down-left', 'down-right'],
  ['left', 'down', 'up-left', 'down-left', 'down-right'],
  ['wait', 'up-left', 'up-right', 'down-left', 'down-right'],
];

export function variants(): Variant[] {
  return [
    variant('no-waiting', { moves: without(ALL_MOVES, ['wait']) }),
    ...sharedVisitedSets().flatMap((visited) => anyFinish('one-visited-set', { visited })),
    ...perDequeueVariants(),
    ...anyFinish('no-visited-set', { visited: 'never' }),
    ...MISSING_MOVES.map((moves) => variant({ code: 'missing-moves', moves }, { moves: without(ALL_MOVES, moves) })),
    variant('checks-only-before', { checksAfter: false }),
    variant('checks-only-after', { checksBefore: false }),
    ...wallMistakes(),
    ...FINISHES.slice(0, 2).flatMap((hasWon) =>
      range(LAST_ROW, LONGEST_ESCAPE - 1).map((turns) =>
        variant({ code: 'gives-up-early', turns }, { lastTurn: turns, hasWon }),
      ),
    ),
    ...range(1, 5)
      .reverse()
      .map((turns) => variant({ code: 'wins-early', turns }, { hasWon: (_, turn) => turn >= turns })),
    variant('no-squeezing', { sideWalls: 1 }),
    variant('no-squeezing', { sideWalls: 0 }),
  ];
}

function wallMistakes(): Variant[] {
  const falling = (code: PlainMistakeCode, isWall: Rules['isWall']): Variant => variant(code, { isWall });
  return [
    falling('top-row-not-cleared', (board, row, col, turn) => board[Math.max(row - turn, 0)][col] === WALL),
    falling(
      'walls-vanish-early',
      (board, row, col, turn) => (row < LAST_ROW || turn === 0) && RIGHT.isWall(board, row, col, turn),
    ),
    falling('walls-vanish-early', (board, row, col, turn) => turn < LAST_ROW && RIGHT.isWall(board, row, col, turn)),
    falling('top-row-lost', (board, row, col, turn) => row > turn && RIGHT.isWall(board, row, col, turn)),
    ...anyFinish('walls-wrap', { isWall: (board, row, col, turn) => board.at((row - turn) % SIZE)?.[col] === WALL }),
    // Walls that wrap only while the search counts turns: it stops counting once they should be gone.
    falling('walls-wrap', (board, row, col, turn) => turn < SIZE && board.at(row - turn)?.[col] === WALL),
    falling('walls-never-vanish', (board, row, col, turn) =>
      row < LAST_ROW ? RIGHT.isWall(board, row, col, turn) : board.slice(-turn - 1).some((line) => line[col] === WALL),
    ),
    falling('walls-fall-first', (board, row, col, turn) => RIGHT.isWall(board, row, col, turn + 1)),
    falling('walls-never-fall', (board, row, col) => RIGHT.isWall(board, row, col, 0)),
  ];
}

function sharedVisitedSets(): Rules['visited'][] {
  return [false, true].flatMap((letsWait) =>
    [true, false].flatMap((marksStart) =>
      [false, true].map((marksCrushed) => ({ letsWait, marksStart, marksCrushed })),
    ),
  );
}

function variant(mistake: Mistake | PlainMistakeCode, rules: Partial<Rules>): Variant {
  return { mistake: typeof mistake === 'string' ? { code: mistake } : mistake, play: (board) => play(board, rules) };
}

/** For a mistake under which the right ways to tell an escape no longer agree. */
function anyFinish(code: PlainMistakeCode, rules: Partial<Rules>): Variant[] {
  return FINISHES.map((hasWon) => variant(code, { ...rules, hasWon }));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
