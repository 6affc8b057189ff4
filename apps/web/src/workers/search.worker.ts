import type { Scene } from '../scene/scene.js';
import { serve } from './calls.js';
import { advise, type MovingSolution, solveMoving } from './solve-moving.js';
import { type StillSolution, solveStill } from './solve-still.js';

const jobs = {
  solve: (scene: Scene, isWatched: boolean): StillSolution | MovingSolution =>
    scene.kind === 'still' ? solveStill(scene) : solveMoving(scene, isWatched),
  advise,
};

export type SearchJobs = typeof jobs;

serve(jobs);
