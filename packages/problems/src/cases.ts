import { type Board, distinct } from './board.js';
import type { Problem } from './problem.js';
import { Random } from './random.js';

export const DEFAULT_SEED = 1;

/** The pointed and the random cases together. A check takes about so many times the program's start-up. */
const SMALL_CASES = 90;

/** The boards of one stage of a check. */
export interface CaseGroup {
  readonly stage: 'pointed' | 'random' | 'large';
  readonly boards: readonly Board[];
}

/** Every board that a check runs, in order. The seed decides the random ones. */
export function casesOf(problem: Problem, seed = DEFAULT_SEED): CaseGroup[] {
  const random = new Random(seed);
  const pointed = distinct(problem.pointedCases());
  const drawn = Array.from({ length: SMALL_CASES - pointed.length }, () => problem.randomCase(random));
  return [
    { stage: 'pointed', boards: pointed },
    { stage: 'random', boards: distinct([...pointed, ...drawn]).slice(pointed.length) },
    { stage: 'large', boards: problem.largeCases(random) },
  ];
}
