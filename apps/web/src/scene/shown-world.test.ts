import { replayEscape } from '@maze/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, MOVES, stepOfMove } from '../state/game.js';
import { editedScenes, SEEDED } from '../testing/scenes.js';
import { readExample } from '../workers/read-scene.js';
import { solveMoving } from '../workers/solve-moving.js';
import { add, cellAt } from './cells.js';
import { tripOf, worldOf } from './grids.js';
import { changeWorld } from './reshape.js';
import { BLIZZARD, blankScene } from './scene.js';
import { blizzardsAt, shownWorldOf } from './shown-world.js';

const scenes = editedScenes('fire', 'blizzards');

function wallsOf(world, turn) {
  return Array.from({ length: world.rows * world.cols }, (_, index) => world.isWall(cellAt(world, index), turn));
}

test('the page shows the library’s walls in every turn, and those of turn 0 without the worker', () => {
  fc.assert(
    fc.property(scenes, fc.nat(30), (scene, turn) => {
      const shown = shownWorldOf(scene, solveMoving(scene).spread);
      expect(wallsOf(shown, turn)).toEqual(wallsOf(worldOf(scene), turn));
      expect(wallsOf(shownWorldOf(scene, undefined), 0)).toEqual(wallsOf(worldOf(scene), 0));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('any walk gets the library’s verdict', () => {
  fc.assert(
    fc.property(scenes, fc.array(fc.constantFrom(...MOVES), { maxLength: 4 }), (scene, moves) => {
      const trail = [scene.starts[0]];
      for (const move of moves) trail.push(add(trail.at(-1), stepOfMove(move)));
      const verdictIn = (world) => replayEscape(world, trail, tripOf(scene));
      expect(verdictIn(shownWorldOf(scene, solveMoving(scene).spread))).toEqual(verdictIn(worldOf(scene)));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each(['fire', 'blizzards'])('a turn with %s reads only the tiles around the player', (kind) => {
  const scene = changeWorld(blankScene('sliding', { rows: 100, cols: 100 }), kind);
  let reads = 0;
  const counted = new Proxy(scene.layers[0], {
    get(tiles, key) {
      reads++;
      return tiles[key];
    },
  });
  const solved = { scene: { ...scene, layers: [counted] }, solution: solveMoving(scene) };
  expect(gameOf({ scene: solved.scene, moves: '2', solved }).trail).toHaveLength(2);
  expect(reads).toBeLessThan(50);
});

test('a game with fire stays on turn 0 until the worker has spread it', async () => {
  const scene = await readExample('fire');
  const solution = solveMoving(scene);
  const turnsPlayed = (solved) => gameOf({ scene, moves: '5', solved }).trail.length - 1;
  expect([undefined, { scene: { ...scene }, solution }, { scene, solution }].map(turnsPlayed)).toEqual([0, 0, 1]);
});

test('blizzards that meet keep their headings', () => {
  const scene = changeWorld(blankScene('sliding', { rows: 3, cols: 5 }), 'blizzards');
  scene.layers[0].set([BLIZZARD + 2, 0, BLIZZARD + 1], 6);
  expect(blizzardsAt(scene, { row: 1, col: 2 }, 1)).toEqual([
    { row: 0, col: -1 },
    { row: 0, col: 1 },
  ]);
});
