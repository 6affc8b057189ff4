import { findEscape, fireWorld } from '@maze/core';
import { boardOf, findCells, gridOf } from '../board.js';
import type { Problem } from '../problem.js';
import { largeCases, pointedCases, randomCase } from './cases.js';
import { NO_ESCAPE, play, variants } from './mistakes.js';

/** In how many turns can the player step off the board, ahead of a spreading fire? */
export const fire: Problem = {
  name: 'fire',
  number: 4179,
  layout: {
    header: 'rows cols',
    least: 1,
    most: 1000,
    tokens: { '#': '#', '.': '.', J: 'J', F: 'F' },
    marks: { J: 'one', F: 'any' },
  },
  moving: true,
  sample: boardOf('###### #F..J# #.##.# #..... ######'),
  solve(board) {
    const world = fireWorld(gridOf(board), { fires: findCells(board, 'F') });
    const result = findEscape(world, { start: findCells(board, 'J') });
    // The world's goal is an edge cell, and stepping off it takes one turn more.
    return result.found ? { output: String(result.steps + 1), route: result.path } : { output: NO_ESCAPE };
  },
  play,
  variants,
  pointedCases,
  randomCase,
  largeCases,
};
