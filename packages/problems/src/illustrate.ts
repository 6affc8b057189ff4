import type { Cell } from '@maze/core';
import { type Board, cellAt } from './board.js';
import { predictsFailure } from './judge/predict.js';
import { shrinkWhile } from './judge/shrink.js';
import type { Mistake, MistakeCode } from './mistake.js';
import type { Play, Problem, Variant } from './problem.js';

/** A search on a small board, as plain data to draw. */
export interface Illustration {
  /** What is printed; `undefined` where a mistaken program finds no answer or never gets to it. */
  readonly output: string | undefined;
  /** The route found, a cell a turn, if there is one. */
  readonly route: readonly Cell[] | undefined;
  /** One for each turn, from turn 0. */
  readonly frames: readonly Frame[];
  /** For a search that keeps duplicates, and so runs out of time or memory: how many entries its queue gets. */
  readonly queued: number | undefined;
}

export interface Frame {
  /** The board in this turn, with its walls fallen or its fire spread. A mistake may see it in another size. */
  readonly board: Board;
  /** The cells that the search stands on in this turn. None means that it has died out. */
  readonly reached: readonly Cell[];
  /** Where the route is in this turn. */
  readonly player: Cell | undefined;
}

/** A known mistake, with a board that shows it and has nothing to spare. */
export interface MistakeExample {
  readonly mistake: Mistake;
  readonly board: Board;
  readonly right: Illustration;
  readonly mistaken: Illustration;
}

/** A queue that gets so many entries is beyond a judge's limits. */
const TOO_MUCH_WORK = 1e7;

/** The right answer with its search, turn by turn. It holds a board a turn, so keep it for boards small enough to draw. */
export function illustrate(problem: Problem, board: Board): Illustration {
  const { output, route } = problem.solve(board);
  return draw(board, problem.play(board), output, route && [...route]);
}

/** An example of each known mistake of a problem, the commonest first. */
export function mistakeExamples(problem: Problem): MistakeExample[] {
  const examples = new Map<MistakeCode, MistakeExample>();
  const pointed = problem.pointedCases();
  for (const variant of problem.variants()) {
    if (!examples.has(variant.mistake.code)) examples.set(variant.mistake.code, exampleOf(problem, variant, pointed));
  }
  return [...examples.values()];
}

function exampleOf(problem: Problem, variant: Variant, pointed: readonly Board[]): MistakeExample {
  const fails = (board: Board): boolean =>
    (variant.play(board).work ?? 0) >= TOO_MUCH_WORK || predictsFailure(problem, variant, board);
  const board = shrinkWhile(problem, pointed.find(fails) as Board, fails);
  const play = variant.play(board);
  const route = play.route?.map((index) => cellAt(play.boardAt?.(0) ?? board, index));
  const mistaken = draw(board, play, play.work === undefined ? play.output : undefined, route);
  return { mistake: variant.mistake, board, right: illustrate(problem, board), mistaken };
}

function draw(given: Board, play: Play, output: string | undefined, route: Cell[] | undefined): Illustration {
  const layers = play.layers();
  const frames = Array.from({ length: route?.length ?? layers.length }, (_, turn) => {
    const board = play.boardAt?.(turn) ?? given;
    return { board, reached: (layers[turn] ?? []).map((index) => cellAt(board, index)), player: route?.[turn] };
  });
  return { output, route, frames, queued: play.work };
}
