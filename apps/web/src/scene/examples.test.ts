import { expect, test } from 'vitest';
import { gameOf, MOVES, refusalOf, stepOfMove } from '../state/game.js';
import { readExample } from '../workers/read-scene.js';
import { solveMoving } from '../workers/solve-moving.js';
import { solveStill } from '../workers/solve-still.js';
import { add } from './cells.js';
import { classicScene, LEVELS, levelScene, STILL_EXAMPLES } from './examples.js';
import { worldOf } from './grids.js';

/** The chance of outliving the walls, for a player who picks any allowed move at random. */
function chanceToSurvive(scene, trail = gameOf({ scene, moves: '' }).trail, known = new Map()) {
  const [here, turn] = [trail.at(-1), trail.length - 1];
  if (worldOf(scene).isWall(here, turn)) return 0;
  if (turn === scene.rows) return 1;
  const key = `${turn} ${here.row} ${here.col}`;
  if (!known.has(key)) {
    const allowed = MOVES.filter((move) => !refusalOf(scene, { world: worldOf(scene), trail }, move));
    const chances = allowed.map((move) => chanceToSurvive(scene, [...trail, add(here, stepOfMove(move))], known));
    known.set(key, chances.reduce((sum, chance) => sum + chance) / allowed.length);
  }
  return known.get(key);
}

test('every level can be escaped, and each is harder than the one before', () => {
  const scenes = LEVELS.map(levelScene);
  expect(scenes.map((scene) => solveMoving(scene).route.length - 1)).toEqual([5, 8, 9, 11, 14, 19]);
  const chances = scenes.map((scene) => chanceToSurvive(scene));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
});

test('the classic map of the first load is the one that the reader gives', async () => {
  expect(classicScene()).toEqual(await readExample('classic'));
});

test.each(STILL_EXAMPLES)('the example %s has a route unless its name says otherwise', async (name) => {
  expect(solveStill(await readExample(name)).reason).toBe(name === 'cutOff' ? 'unreachable' : undefined);
});
