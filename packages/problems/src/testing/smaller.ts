import { findAll, put } from '../board.js';
import { isValid } from '../input.js';

/** Every valid board that lacks one wall, one row or one column of this one. */
export function smallerBoards(problem, board) {
  return [
    ...findAll(board, '#').map((wall) => put(board, '.', [wall])),
    ...board.map((_, row) => board.toSpliced(row, 1)),
    ...[...board[0]].map((_, col) => board.map((line) => line.slice(0, col) + line.slice(col + 1))),
  ].filter((smaller) => isValid(problem, smaller));
}
