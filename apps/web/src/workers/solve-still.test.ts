import { findPath } from '@maze/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeOf, moveOptionsOf } from '../scene/grids.js';
import { editedScenes, SEEDED } from '../testing/scenes.js';
import { solveStill } from './solve-still.js';

test('whatever the editor makes gets the library’s cheapest route, and a rank for each queued cell', () => {
  fc.assert(
    fc.property(editedScenes('still'), (scene) => {
      const { route, reason, order, ranks } = solveStill(scene);
      const result = findPath(mazeOf(scene).grid, { start: scene.starts, goal: scene.goals, ...moveOptionsOf(scene) });
      expect(reason ?? route.cost).toBe(result.reason ?? result.cost);
      expect([...order].map((index) => ranks[index])).toEqual([...order.keys()]);
    }),
    SEEDED,
  );
});
