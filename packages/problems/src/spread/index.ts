import { findDistances } from '@maze/core';
import { areaOf, boardOf, findAll, findCells, gridOf, WALL } from '../board.js';
import type { Problem } from '../problem.js';
import { largeCases, pointedCases, randomCase } from './cases.js';
import { play, variants } from './mistakes.js';

/** How many turns does it take to spread from every source at once to every open cell? */
export const spread: Problem = {
  name: 'spread',
  number: 7576,
  layout: {
    header: 'cols rows',
    least: 2,
    most: 1000,
    tokens: { S: '1', '.': '0', '#': '-1' },
    spaced: true,
    marks: { S: 'some' },
  },
  moving: false,
  sample: boardOf('S.#.. ..#.. ....S'),
  solve(board) {
    const field = findDistances(gridOf(board), { start: findCells(board, 'S') });
    const reachesAll = field.size === areaOf(board) - findAll(board, WALL).length;
    return { output: reachesAll ? String(field.maxDistance) : '-1' };
  },
  play,
  variants,
  pointedCases,
  randomCase,
  largeCases,
};
