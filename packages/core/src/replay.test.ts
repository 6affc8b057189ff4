import { expect, test } from 'vitest';
import { fireWorld, Grid, replayEscape, replayPath, slidingWorld } from './index.js';
import { at, codeOf } from './testing/boards.js';

/** `'00 01'` is (0, 0) and then (0, 1). */
const route = (text) => text.split(' ').map(([row, col]) => at(+row, +col));
const fault = (reason, step, cells) => ({ valid: false, reason, step, cell: route(cells)[step] });

test.each([
  ['01 11', {}, 'wrong-start', 0],
  ['00 10 20', {}, 'outside-grid', 2],
  ['00 01', {}, 'blocked', 1],
  ['00 00', {}, 'illegal-move', 1],
  ['00 11', {}, 'illegal-move', 1],
  ['00 11', { moves: 8, cutCorners: 'never' }, 'illegal-move', 1],
  ['00 12', { moves: 8 }, 'illegal-move', 1],
  ['00 10', {}, 'unfinished', 1],
])('still walls: %s with %o is %s at step %i', (cells, options, reason, step) => {
  const ends = { start: at(0, 0), goal: at(1, 1) };
  expect(replayPath(Grid.from(['.#.', '...']), route(cells), { ...ends, ...options })).toEqual(
    fault(reason, step, cells),
  );
});

const falling = slidingWorld(Grid.from(['...', '.#.', '...']));

test.each([
  ['20 11', {}, 'blocked', 1],
  ['20 21', {}, 'crushed', 1],
  ['20 10 21', {}, 'blocked', 2],
  ['20 10 01', { moves: 4 }, 'illegal-move', 2],
  ['21', { start: at(2, 1), startTurn: 1 }, 'blocked', 0],
  ['20 10 01 02', { via: [at(0, 1), at(1, 0)] }, 'missed-stop', 3],
])('falling walls: %s with %o is %s at step %i', (cells, options, reason, step) => {
  expect(replayEscape(falling, route(cells), options)).toEqual(fault(reason, step, cells));
});

test('a legal route need not be the shortest', () => {
  expect(replayEscape(falling, route('20 20 10 01 02'))).toEqual({ valid: true, steps: 4 });
});

test('fire that arrives in the same turn is fatal', () => {
  const world = fireWorld(Grid.from(['...']), { fires: [at(0, 2)] });
  expect(replayEscape(world, route('00 01'))).toEqual(fault('crushed', 1, '00 01'));
});

test.each([[[]], [undefined], [[[2, 0]]]])('%j is no route at all', (cells) => {
  expect(codeOf(() => replayEscape(falling, cells))).toBe('invalid-argument');
});
