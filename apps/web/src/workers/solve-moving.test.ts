import { findEscape } from '@maze/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stopsLeft, tripOf, worldOf } from '../scene/grids.js';
import { gameOf, MOVES, refusalOf } from '../state/game.js';
import { editedScenes, SEEDED } from '../testing/scenes.js';
import { advise, solveMoving } from './solve-moving.js';

test('the last chance is the last turn with an escape, in any game on any board', () => {
  fc.assert(
    fc.property(editedScenes('sliding'), fc.array(fc.constantFrom(...MOVES), { size: 'medium' }), (scene, tries) => {
      const solved = { scene, solution: solveMoving(scene, true) };
      const moves = tries.reduce((made, move) => {
        const game = gameOf({ scene, moves: made, solved });
        return game.status === 'playing' && !refusalOf(scene, game, move) ? made + move : made;
      }, '');
      const { trail } = gameOf({ scene, moves, solved });
      const escapes = trail.map((start, startTurn) => {
        const via = stopsLeft(scene, trail.slice(0, startTurn + 1));
        return findEscape(worldOf(scene), { ...tripOf(scene), start, startTurn, via }).found;
      });
      expect(advise(scene, trail).lastChance).toBe(escapes.lastIndexOf(true));
      expect(solved.solution.route !== undefined).toBe(escapes[0]);
    }),
    SEEDED,
  );
});
