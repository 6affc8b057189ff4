import type { Scene } from '../scene/scene.js';
import { serve } from './calls.js';
import { centreRoute } from './centre-route.js';
import { advise, type MovingSolution, solveMoving } from './solve-moving.js';
import { type StillSolution, solveStill } from './solve-still.js';

const jobs = {
  solve: async (scene: Scene, isWatched: boolean): Promise<StillSolution | MovingSolution> =>
    scene.kind === 'still' ? centreRoute(scene, solveStill(scene)) : solveMoving(scene, isWatched),
  advise,
};

export type SearchJobs = typeof jobs;

serve(jobs);
