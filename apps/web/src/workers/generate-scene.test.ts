import { expect, test } from 'vitest';
import { levelScene, WORLD_EXAMPLES } from '../scene/examples.js';
import { generateScene } from './generate-scene.js';
import { readExample } from './read-scene.js';
import { solveMoving } from './solve-moving.js';
import { solveStill } from './solve-still.js';

test.each(['level4', ...WORLD_EXAMPLES])('boards like %s come with an escape or without, as asked', async (name) => {
  const model = name === 'level4' ? levelScene(name) : await readExample(name);
  for (let seed = 0; seed < 5; seed++) {
    expect(solveMoving(generateScene(model, { method: 'escapable', seed, share: 0.25 })).reason).toBeUndefined();
    expect(solveMoving(generateScene(model, { method: 'hopeless', seed, share: 0.9 })).reason).toBe('unreachable');
  }
});

test('a thin-wall maze stays one', async () => {
  const scene = generateScene(await readExample('rooms'), { method: 'kruskal', seed: 3, share: 0 });
  expect(scene.unit).toBe('room');
  expect(solveStill(scene).reason).toBeUndefined();
});
