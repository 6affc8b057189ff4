import { areaOf, type Board } from '../board.js';
import type { Answer, Play, Problem, Variant } from '../problem.js';
import { printing, type Run, ranOutOfMemory, wordsOf } from './run.js';
import { isRightOutput } from './verdict.js';

/** No program gets through so many queue entries, however fast its language. */
const HOPELESS_WORK = 1e10;

/** Whether a program that works like the model could have made this run. */
export function predicts(problem: Problem, board: Board, right: Answer, play: Play, run: Run): boolean {
  if (run.end === 'timed-out' || ranOutOfMemory(run)) return play.mayHang === true;
  if (run.end === 'crashed') return play.mayCrash === true;
  if (run.end === 'flooded' || (play.work ?? 0) >= HOPELESS_WORK) return false;
  if (play.couldPrint) return play.couldPrint(run.stdout);
  if (play.output === undefined) return isPlaceholder(run.stdout, board);
  if (isRightOutput(problem, board, right, play.output)) return isRightOutput(problem, board, right, run.stdout);
  return wordsOf(run.stdout).join(' ') === wordsOf(play.output).join(' ');
}

/** Whether every program with this variant of a mistake fails on the board. */
export function predictsFailure(problem: Problem, variant: Variant, board: Board): boolean {
  const right = problem.solve(board);
  return !predicts(problem, board, right, variant.play(board), printing(right.output));
}

/** A search that misses the goal prints nothing, or what a variable began with: 0, 1, -1, `None`, a huge number. */
function isPlaceholder(stdout: string, board: Board): boolean {
  const couldBeDistance = Number(stdout) > 1 && Number(stdout) <= areaOf(board);
  return wordsOf(stdout).length <= 1 && !couldBeDistance;
}
