// Everything that needs a reader, a writer or a generator. None of it is fetched until it is first used.
import { serve } from './calls.js';
import { generateScene } from './generate-scene.js';
import { readExample, readScene } from './read-scene.js';
import { writeScene } from './write-scene.js';

const jobs = { readScene, readExample, writeScene, generateScene };

export type FileJobs = typeof jobs;

serve(jobs);
