import { expect, test } from 'vitest';
import { findPath, Grid, tracePath } from '../index.js';
import { anyGrid, anyMoves, at, codeOf, forManySeeds, someCells } from '../testing/boards.js';
import { moveCost } from '../testing/still.js';

const TRIED = [at(-1, 0), at(0, -1), at(0, 1), at(1, 0), at(-1, -1), at(-1, 1), at(1, -1), at(1, 1)];

test('holds the queue, parents and distances of the textbook search at every step', () => {
  forManySeeds(300, (draw) => {
    const grid = anyGrid(draw);
    const options = {
      ...anyMoves(draw),
      diagonalCost: undefined,
      start: someCells(draw, grid),
      goal: someCells(draw, grid),
    };
    const trace = tracePath(grid, options);
    expect(trace.result).toEqual(findPath(grid, options));
    if (!trace.result.found && trace.result.reason !== 'unreachable') return expect(trace.dequeued).toBe(0);

    const index = ({ row, col }) => row * grid.cols + col;
    const visited = new Set();
    const isNew = (cell) => !visited.has(index(cell)) && visited.add(index(cell));
    const queue = options.start
      .filter((cell) => !grid.isWall(cell) && isNew(cell))
      .map((cell) => ({ cell, distance: 0, parent: -1 }));
    let step = 0;
    for (let done = false; queue.length > 0 && !done; step++) {
      expect(trace.order.subarray(step, trace.queueEnds[step]).join()).toBe(
        queue.map(({ cell }) => index(cell)).join(),
      );
      const { cell, distance, parent } = queue.shift();
      expect([trace.distances[step], trace.parents[step]]).toEqual([distance, parent]);
      done = options.goal.map(index).includes(index(cell));
      for (const next of done ? [] : TRIED.map((move) => at(cell.row + move.row, cell.col + move.col))) {
        if (moveCost(grid, cell, next, options) === 1 && isNew(next))
          queue.push({ cell: next, distance: distance + 1, parent: step });
      }
    }
    expect([trace.dequeued, trace.queueEnds[step]]).toEqual([step, step + queue.length]);
  });
});

test('refuses costs, which a plain queue would get wrong', () => {
  const grid = Grid.from(['..'], { cost: () => 2 });
  expect(codeOf(() => tracePath(grid, { start: at(0, 0), goal: at(0, 1) }))).toBe('conflicting-options');
});
