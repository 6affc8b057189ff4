import { Lane } from '../workers/calls.js';
import type { MistakeJobs } from '../workers/mistakes.worker.js';

export const lane = new Lane<MistakeJobs>(
  () => new Worker(new URL('../workers/mistakes.worker.ts', import.meta.url), { type: 'module' }),
);
