import { type Cell, Grid } from '@maze/core';

/**
 * The input of any problem, a string a row, whatever symbols its own text uses: `#` is a wall, `.` is open,
 * and a letter is a mark on an open cell (`J` and `F` in fire, `S` in spread, `A` and `B` in labyrinth).
 */
export type Board = readonly string[];

export const WALL = '#';
export const OPEN = '.';

export function makeBoard(rows: number, cols: number, symbolAt: (row: number, col: number) => string): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbolAt(row, col)).join(''),
  );
}

/** A board written on one line, its rows parted by spaces. */
export function boardOf(rows: string): Board {
  return rows.split(' ');
}

export function areaOf(board: Board): number {
  return board.length * board[0].length;
}

export function gridOf(board: Board): Grid {
  const cols = board[0].length;
  const walls = new Uint8Array(areaOf(board));
  for (const index of findAll(board, WALL)) walls[index] = 1;
  return new Grid({ rows: board.length, cols, walls });
}

/** Where a symbol stands, each place as `row * cols + col`, in reading order. */
export function findAll(board: Board, symbol: string): number[] {
  const symbols = board.join('');
  const found: number[] = [];
  for (let at = symbols.indexOf(symbol); at >= 0; at = symbols.indexOf(symbol, at + 1)) found.push(at);
  return found;
}

export function findCells(board: Board, symbol: string): Cell[] {
  return findAll(board, symbol).map((index) => cellAt(board, index));
}

export function cellAt(board: Board, index: number): Cell {
  const cols = board[0].length;
  return { row: Math.floor(index / cols), col: index % cols };
}

/** A copy of the board with `symbol` at each of the places. */
export function put(board: Board, symbol: string, indices: Iterable<number>): Board {
  const cols = board[0].length;
  const changed: string[][] = [];
  for (const index of indices) {
    const row = Math.floor(index / cols);
    changed[row] ??= [...board[row]];
    changed[row][index % cols] = symbol;
  }
  return board.map((line, row) => changed[row]?.join('') ?? line);
}

export function transpose(board: Board): Board {
  return makeBoard(board[0].length, board.length, (row, col) => board[col][row]);
}

/** The boards without repeats, in their first order. */
export function distinct(boards: Iterable<Board>): Board[] {
  return [...new Map(Array.from(boards, (board) => [board.join(' '), board])).values()];
}
