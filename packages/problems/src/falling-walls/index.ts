import { findEscape, slidingWorld } from '@maze/core';
import { boardOf, gridOf, WALL } from '../board.js';
import type { Problem } from '../problem.js';
import { pointedCases, randomCase } from './cases.js';
import { variants } from './mistakes.js';
import { play } from './model.js';
import { SIZE } from './rules.js';

/** Can the player get from the bottom-left corner to the top-right one while the walls fall a row a turn? */
export const fallingWalls: Problem = {
  name: 'falling-walls',
  number: 16954,
  layout: { least: SIZE, most: SIZE, tokens: { '#': '#', '.': '.' } },
  moving: true,
  sample: boardOf('........ ........ ...###.. ........ ##...... ..#..... ........ ........'),
  solve(board) {
    const result = findEscape(slidingWorld(gridOf(board)));
    return result.found ? { output: '1', route: result.path } : { output: '0' };
  },
  findFlaw: (board) => (board[SIZE - 1][0] === WALL ? 'start-on-wall' : undefined),
  play,
  variants,
  pointedCases,
  randomCase,
  largeCases: () => [],
};
