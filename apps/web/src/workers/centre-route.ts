import { Path } from '@maze/core';
import { centrePath } from '@maze/formats';
import { gridOf } from '../scene/grids.js';
import type { Scene } from '../scene/scene.js';
import type { StillSolution } from './solve-still.js';

/** In a larger picture this would hold up the result of every edit. */
const MOST_PIXELS = 2 ** 22;

/**
 * A shortest route through a picture scrapes along the walls, where it is hard to see, so its line is moved to the
 * middle of the corridors. A route that was chosen for its cost or its bends stays as it is.
 */
export async function centreRoute(scene: Scene, solution: StillSolution): Promise<StillSolution> {
  const { route, hasCosts } = solution;
  const isPlain = !hasCosts && !scene.rules.fewestBends;
  if (!route || !isPlain || scene.unit !== 'pixel' || scene.rows * scene.cols > MOST_PIXELS) return solution;
  const { indices } = await centrePath(gridOf(scene), new Path(route.backwards, scene.cols));
  return { ...solution, route: { ...route, backwards: indices } };
}
