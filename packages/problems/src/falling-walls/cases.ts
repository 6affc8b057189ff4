import { findEscape, slidingWorld } from '@maze/core';
import { type Board, boardOf, findAll, gridOf, OPEN, put, WALL } from '../board.js';
import type { Random } from '../random.js';
import { openBoard } from '../shapes.js';
import { DERIVED_BOARDS } from './derived-boards.js';
import { SIZE, START } from './rules.js';

export function pointedCases(): Board[] {
  return [
    openBoard(SIZE, SIZE),
    boardOf('........ ........ ........ ........ ........ ........ ##...... ........'), // crushed at once
    boardOf('.##.#.## .#.##### ##..##.# #.##.#.# #.##..#. ##.##### #..###.# ..#..##.'), // very few routes
    ...DERIVED_BOARDS.map(boardOf),
    // The most routes that we could find, which is what a search without a visited set has to go through.
    boardOf('.#####.. ........ ........ ........ ........ ........ ........ ........'),
  ];
}

/**
 * A board on a knife's edge. Walls are added at random, except those that would close the last way out, so that
 * what is left has few routes. Half the boards then get one of those walls too, and only just have no escape.
 */
export function randomCase(random: Random): Board {
  const cells = random.shuffled(findAll(openBoard(SIZE, SIZE), OPEN).filter((cell) => cell !== START));
  let board = openBoard(SIZE, SIZE);
  const fatal: number[] = [];
  for (const cell of cells.slice(0, random.int(20, cells.length))) {
    const walled = put(board, WALL, [cell]);
    if (findEscape(slidingWorld(gridOf(walled))).found) board = walled;
    else fatal.push(cell);
  }
  return fatal.length > 0 && random.percent(50) ? put(board, WALL, [random.pick(fatal)]) : board;
}
