import { findPath, type PathResult } from '@maze/core';
import { type Board, boardOf, gridOf } from '../board.js';
import type { Problem } from '../problem.js';
import { largeCases, pointedCases, randomCase } from './cases.js';
import { play, variants } from './mistakes.js';

/** How many cells are on a shortest route from the top-left corner to the bottom-right one? */
export const gridPath: Problem = {
  name: 'grid-path',
  number: 2178,
  layout: { header: 'rows cols', least: 2, most: 100, tokens: { '#': '0', '.': '1' } },
  moving: false,
  sample: boardOf('..#... #.#.#. ....#. .###..'),
  solve(board) {
    const result = search(board);
    if (!result.found) throw new RangeError('A grid-path board always has a route');
    return { output: String(result.path.length), route: result.path };
  },
  findFlaw: (board) => (search(board).found ? undefined : 'no-route'),
  play,
  variants,
  pointedCases,
  randomCase,
  largeCases,
};

function search(board: Board): PathResult {
  const grid = gridOf(board);
  return findPath(grid, { start: { row: 0, col: 0 }, goal: { row: grid.rows - 1, col: grid.cols - 1 } });
}
