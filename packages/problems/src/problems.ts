import { fallingWalls } from './falling-walls/index.js';
import { fire } from './fire/index.js';
import { gridPath } from './grid-path/index.js';
import { labyrinth } from './labyrinth/index.js';
import type { Problem } from './problem.js';
import { spread } from './spread/index.js';

export const PROBLEMS: readonly Problem[] = [fallingWalls, gridPath, fire, spread, labyrinth];

/** The problem with this name or number. A judge's name may stand before the number. */
export function findProblem(nameOrNumber: string): Problem | undefined {
  const wanted = nameOrNumber.trim().toLowerCase();
  const number = Number(/^[a-z]*[ _-]?(\d+)$/.exec(wanted)?.[1]);
  return PROBLEMS.find((problem) => problem.name === wanted || problem.number === number);
}
