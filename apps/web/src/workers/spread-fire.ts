import { findDistances } from '@maze/core';
import { firesOf, gridOf, worldOf } from '../scene/grids.js';
import type { Scene } from '../scene/scene.js';
import { NEVER, type Spread } from '../scene/shown-world.js';

/** Fire goes a cell a turn, so the turn on which a cell burns is its distance from the nearest fire. */
export function spreadFire(scene: Scene): Spread {
  const { rows, cols } = scene;
  const burnsAt = new Uint32Array(rows * cols).fill(NEVER);
  const fires = firesOf(scene);
  if (fires.length > 0) {
    const field = findDistances(gridOf(scene), { start: fires });
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) burnsAt[row * cols + col] = Math.min(field.distanceAt({ row, col }), NEVER);
    }
  }
  return { burnsAt, exits: worldOf(scene).goal };
}
