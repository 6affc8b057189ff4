import { findPath } from '@maze/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt } from '../scene/cells.js';
import { mazeOf, moveOptionsOf } from '../scene/grids.js';
import { editedScenes, SEEDED } from '../testing/scenes.js';
import { readScene } from './read-scene.js';
import { shadeDistances } from './shade-distances.js';

test('a cell is shaded if its cheapest route is within the range', () => {
  fc.assert(
    fc.property(editedScenes('still'), (scene) => {
      const { grid } = mazeOf(scene);
      const within = Array.from(grid.walls, (_, index) => {
        const result = findPath(grid, { start: scene.starts, goal: cellAt(scene, index), ...moveOptionsOf(scene) });
        return result.found && result.cost <= (scene.rules.range ?? Infinity);
      });
      const { shades, size } = shadeDistances(grid, scene);
      expect(Array.from(shades, Boolean)).toEqual(within);
      expect(size).toBe(within.filter(Boolean).length);
    }),
    SEEDED,
  );
});

test.each([
  ['without costs', '+--+--+--+--+\n|S         G|\n+--+--+--+--+\n', {}, 3],
  ['with costs', '+--+--+--+--+\n|S  ~      G|\n+--+--+--+--+\n', { costs: new Map([['~', 2]]) }, 2],
])('a range counts rooms in a thin-wall maze %s', async (_, text, options, rooms) => {
  const { scene } = await readScene(new Blob([text]), { moving: false, ...options });
  expect(shadeDistances(mazeOf(scene).grid, { ...scene, rules: { ...scene.rules, range: 2 } }).size).toBe(rooms);
});
