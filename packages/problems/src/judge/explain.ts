import { areaOf, type Board, distinct, OPEN, put, WALL } from '../board.js';
import { isValid } from '../input.js';
import type { Mistake } from '../mistake.js';
import type { Problem, Variant } from '../problem.js';
import { Random } from '../random.js';
import { predicts, predictsFailure } from './predict.js';
import { printing } from './run.js';
import type { Trial, Trials } from './trials.js';

/** How many fresh boards a suspect must be borne out on, both where it predicts failure and where it does not. */
const CONFIRMATIONS = 10;
/** No mistake is named on fewer failures than this. */
const LEAST_FAILURES = 3;
/** How many boards are looked through (by the models, not the program) for those worth a run. */
const POOL_SIZE = 400;
/** Boards that are larger than this are not varied to make probes. */
const LARGEST_PROBE = 2_500;

export interface Explanation {
  /** The one known mistake that predicts every run, if the runs are enough to name it. */
  readonly mistake: Mistake | undefined;
  /** Where none can be named: the known mistakes that predict every run all the same. */
  readonly candidates: readonly Mistake[];
  /** Whether the program gave one and the same output for every board. Any number of slips do that, so none is named. */
  readonly isConstant: boolean;
}

/**
 * Looks for the known mistake that a program has. Every variant of every mistake is a suspect, and is cleared by the
 * first run that it does not predict. A mistake is named only if its variants alone outlast the pointed cases, fresh
 * boards on which they predict failure, and every board found on which the suspects left disagree.
 */
export async function explain(trials: Trials, onRun: () => void): Promise<Explanation> {
  const { problem } = trials;
  const inquiry = new Inquiry(trials, onRun);
  await inquiry.probe(problem.pointedCases());
  if (inquiry.suspects.length > 0) await crossExamine(trials, inquiry);
  const isConstant = await hasOneOutput(trials, onRun);

  const mistakes = firstOfEachMistake(inquiry.suspects).map(({ mistake }) => mistake);
  const isNamed = mistakes.length === 1 && !isConstant && failures(trials).length >= LEAST_FAILURES;
  return { mistake: isNamed ? mistakes[0] : undefined, candidates: isNamed ? [] : mistakes, isConstant };
}

/** Runs the boards most likely to clear the leading suspect, until one leads that has stood up to them all. */
async function crossExamine(trials: Trials, inquiry: Inquiry): Promise<void> {
  const { problem } = trials;
  const failed = failures(trials);
  const wrong = failed[0].run;
  const pool = probePool(
    problem,
    failed.map(({ board }) => board),
  );
  for (let confirmed: Variant | undefined; inquiry.suspects.length > 0 && confirmed !== inquiry.suspects[0]; ) {
    const [leader, ...rivals] = inquiry.suspects;
    const fails = (board: Board): boolean => predictsFailure(problem, leader, board);
    await inquiry.probe(take(pool, CONFIRMATIONS, fails));
    await inquiry.probe(inquiry.suspects.flatMap((suspect) => hardestFor(suspect, pool)));
    // A success says most on a board where the leader rules out what the program has done wrong elsewhere.
    const rulesOut = (board: Board): boolean =>
      !predicts(problem, board, problem.solve(board), leader.play(board), wrong);
    await inquiry.probe(take(pool, CONFIRMATIONS, (board) => rulesOut(board) && !fails(board)));
    for (const rival of rivals.filter((other) => !isSame(other.mistake, leader.mistake))) {
      if (![leader, rival].every((variant) => inquiry.suspects.includes(variant))) continue;
      await inquiry.probe(take(pool, 2, (board) => disagree(problem, leader, rival, board)));
    }
    confirmed = leader;
  }
}

/** Whether every run so far, and every pointed case, ends with the same output. It runs no more than it must. */
async function hasOneOutput(trials: Trials, onRun: () => void): Promise<boolean> {
  const [{ run: first }] = trials.evidence;
  const repeats = ({ run }: Trial): boolean => run.end === 'finished' && run.stdout === first.stdout;
  if (!trials.evidence.every(repeats)) return false;
  for await (const trial of trials.of(trials.problem.pointedCases())) {
    if (!repeats(trial)) return false;
    onRun();
  }
  return true;
}

/** For a mistake that costs time or memory, and so fails only where the program is slow enough: its worst boards. */
function hardestFor(variant: Variant, pool: readonly Board[]): Board[] {
  if (variant.play(pool[0]).work === undefined) return [];
  const rated = pool.map((board) => ({ board, work: variant.play(board).work ?? 0 }));
  return rated
    .sort((a, b) => b.work - a.work)
    .slice(0, LEAST_FAILURES)
    .map(({ board }) => board);
}

function firstOfEachMistake(variants: readonly Variant[]): Variant[] {
  return variants.filter(({ mistake }, i) => variants.findIndex((other) => other.mistake.code === mistake.code) === i);
}

/** The suspects, and the runs that clear them. */
class Inquiry {
  suspects: Variant[];
  private readonly weighed = new Set<Trial>();

  constructor(
    private readonly trials: Trials,
    private readonly onRun: () => void,
  ) {
    this.suspects = trials.problem.variants();
    // Small boards clear most suspects, and are much the quicker to model.
    for (const trial of trials.evidence.sort((a, b) => areaOf(a.board) - areaOf(b.board))) this.weigh(trial);
  }

  /** Runs the boards, for as long as there is a suspect. Those where one may hang come last, and only a few may. */
  async probe(boards: readonly Board[]): Promise<void> {
    const mayHang = (board: Board): boolean => this.suspects.some((suspect) => suspect.play(board).mayHang);
    if (this.suspects.length === 0) return;
    const risky = boards.filter(mayHang);
    for await (const trial of this.trials.of(boards.filter((board) => !risky.includes(board)))) {
      this.weigh(trial);
      if (this.suspects.length === 0) return;
    }
    for (const board of risky) {
      if (this.suspects.length === 0) return;
      const timeouts = this.trials.evidence.filter(({ run }) => run.end !== 'finished').length;
      if (timeouts >= LEAST_FAILURES && mayHang(board)) continue;
      for await (const trial of this.trials.of([board])) this.weigh(trial);
    }
  }

  private weigh(trial: Trial): void {
    if (this.weighed.has(trial)) return;
    const { board, right, run } = trial;
    this.weighed.add(trial);
    this.suspects = this.suspects.filter((suspect) =>
      predicts(this.trials.problem, board, right, suspect.play(board), run),
    );
    this.onRun();
  }
}

function failures(trials: Trials): Trial[] {
  return trials.evidence.filter((trial) => trial.verdict);
}

/** Random boards, and between them boards that are a few walls away from one that failed, where rare mistakes show. */
function probePool(problem: Problem, failed: readonly Board[]): Board[] {
  const random = new Random(0);
  const near = failed.filter((board) => areaOf(board) <= LARGEST_PROBE);
  const boards = Array.from({ length: POOL_SIZE }, (_, i) =>
    i % 2 === 0 || near.length === 0 ? problem.randomCase(random) : vary(random, random.pick(near)),
  );
  return distinct([...failed, ...boards])
    .slice(failed.length)
    .filter((board) => isValid(problem, board));
}

function vary(random: Random, board: Board): Board {
  const symbols = board.join('');
  const cells = Array.from({ length: random.int(1, 5) }, () => random.int(0, symbols.length - 1));
  const holding = (symbol: string): number[] => cells.filter((cell) => symbols[cell] === symbol);
  return put(put(board, WALL, holding(OPEN)), OPEN, holding(WALL));
}

/** Whether either variant would be cleared by the other's output. */
function disagree(problem: Problem, one: Variant, other: Variant, board: Board): boolean {
  const right = problem.solve(board);
  const plays = [one.play(board), other.play(board)];
  return plays.some((play, i) => !predicts(problem, board, right, play, printing(plays[1 - i].output ?? '')));
}

function isSame(one: Mistake, other: Mistake): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function take(boards: readonly Board[], count: number, wanted: (board: Board) => boolean): Board[] {
  const taken: Board[] = [];
  for (const board of boards) if (wanted(board) && taken.push(board) === count) break;
  return taken;
}
