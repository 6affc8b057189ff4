export type { Board } from './board.js';
export { type CaseGroup, casesOf, DEFAULT_SEED } from './cases.js';
export { type Frame, type Illustration, illustrate, type MistakeExample, mistakeExamples } from './illustrate.js';
export { readInput, writeInput } from './input.js';
export { InputError, type InputErrorDetail } from './input-error.js';
export {
  type CheckOptions,
  type CheckProgress,
  type CheckResult,
  check,
  type Failed,
  type Passed,
} from './judge/check.js';
export type { Remark } from './judge/remark.js';
export type { Run, RunProgram } from './judge/run.js';
export type { Verdict } from './judge/verdict.js';
export type { Mistake, MistakeCode } from './mistake.js';
export type { Move } from './moves.js';
export type { Answer, Problem, ProblemName } from './problem.js';
export { findProblem, PROBLEMS } from './problems.js';
