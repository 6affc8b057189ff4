import { findEscape, findPath } from '@maze/core';
import { expect, test } from 'vitest';
import {
  createWorld,
  EXAMPLES,
  type Example,
  findBoardEnds,
  findEnds,
  readBoard,
  toGridCell,
  toMazeRoute,
} from './index.js';
import { bytesOf, read } from './testing/reading.js';

async function stepsOf({ command, text, options }: Example) {
  if (command === 'escape') {
    const board = await readBoard(bytesOf(text), options);
    const world = createWorld(board);
    const { starts, goals } = findBoardEnds(board, world);
    const result = findEscape(world, { start: starts, goal: goals });
    return result.found && result.steps;
  }
  const maze = await read(text, options);
  const { starts, goals } = findEnds(maze);
  const result = findPath(maze.grid, { start: toGridCell(maze, starts[0]), goal: toGridCell(maze, goals[0]) });
  return result.found && toMazeRoute(maze, result).steps;
}

test('every example has a route', async () => {
  const steps = await Promise.all(
    Object.entries(EXAMPLES).map(async ([name, example]) => [name, await stepsOf(example)]),
  );
  expect(Object.fromEntries(steps)).toEqual({
    classic: 50,
    small: 11,
    rooms: 18,
    terrain: 25,
    falling: 13,
    wrap: 19,
    frames: 14,
    blizzards: 26,
    fire: 14,
  });
});
