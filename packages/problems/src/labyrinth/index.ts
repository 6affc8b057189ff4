import { findPath } from '@maze/core';
import { boardOf, findCells, gridOf } from '../board.js';
import type { Problem } from '../problem.js';
import { largeCases, pointedCases, randomCase } from './cases.js';
import { play, variants } from './mistakes.js';
import { findFault, writeOutput } from './output.js';

/** Is there a route from A to B, and which is a shortest one? */
export const labyrinth: Problem = {
  name: 'labyrinth',
  number: 1193,
  layout: {
    header: 'rows cols',
    least: 1,
    most: 1000,
    tokens: { '#': '#', '.': '.', A: 'A', B: 'B' },
    marks: { A: 'one', B: 'one' },
  },
  moving: false,
  sample: boardOf('A.#... #.#.#. ....#B'),
  solve(board) {
    const result = findPath(gridOf(board), { start: findCells(board, 'A'), goal: findCells(board, 'B') });
    const path = result.found ? result.path : undefined;
    return { output: writeOutput(board, path?.indices), route: path };
  },
  findFault,
  play,
  variants,
  pointedCases,
  randomCase,
  largeCases,
};
