import type { Cell } from '@maze/core';
import type { Board } from './board.js';
import type { Fault } from './judge/remark.js';
import type { Mistake } from './mistake.js';
import type { Random } from './random.js';

export type ProblemName = 'falling-walls' | 'grid-path' | 'fire' | 'spread' | 'labyrinth';

/** Everything that the judge knows about one practice problem. */
export interface Problem {
  readonly name: ProblemName;
  /** The number by which students know it. */
  readonly number: number;
  readonly layout: Layout;
  /** Whether anything but the player moves, so that a route is best drawn turn by turn. */
  readonly moving: boolean;
  /** A small input to show beside the statement. */
  readonly sample: Board;
  /** The right answer, by `@maze/core`. */
  solve(board: Board): Answer;
  /** The rule of the problem, beyond its layout, that the board breaks. */
  findFlaw?(board: Board): 'start-on-wall' | 'no-route' | undefined;
  /** For a problem with many right outputs: what is wrong with these words, if anything. */
  findFault?(board: Board, words: readonly string[], right: Answer): Fault | undefined;
  /** A plain search by the right rules. Each known mistake is the same search with a rule changed. */
  play(board: Board): Play;
  /** The known mistakes, the commonest first. One mistake may have several variants; the first is its example. */
  variants(): Variant[];
  /** Small boards whose answers each hang on one rule, the simplest first. */
  pointedCases(): Board[];
  randomCase(random: Random): Board;
  /** Boards that test time, memory and recursion depth, the smallest first. */
  largeCases(random: Random): Board[];
}

/** How a board is written as a problem's input. */
export interface Layout {
  /** The two numbers on the first line, if there is such a line. */
  readonly header?: 'rows cols' | 'cols rows';
  /** The bounds on both the rows and the columns. */
  readonly least: number;
  readonly most: number;
  /** What the input has for each symbol of a `Board`. */
  readonly tokens: Readonly<Record<string, string>>;
  /** Whether spaces part the cells of a row. */
  readonly spaced?: boolean;
  /** How many of each mark a board has. */
  readonly marks?: Readonly<Record<string, 'one' | 'some' | 'any'>>;
}

export interface Answer {
  /** The right output, without the last line end. */
  readonly output: string;
  /** A shortest route, a cell a turn, where the problem has one. */
  readonly route?: Iterable<Cell> | undefined;
}

/** One form of a mistake, as a model that predicts what a program with that mistake does. */
export interface Variant {
  readonly mistake: Mistake;
  play(board: Board): Play;
}

/** What a model does on one board. Cells are given as `row * cols + col`. */
export interface Play {
  /** What it prints; `undefined` where it finds no answer although there always is one. */
  readonly output: string | undefined;
  readonly route?: readonly number[] | undefined;
  /** The cells that its search stands on in each turn. */
  layers(): readonly (readonly number[])[];
  /** The board as the model sees it in a turn, if that is not the board as given. */
  boardAt?(turn: number): Board;
  /** For a search that keeps duplicates: how many entries pass through its queue before it can know the answer. */
  readonly work?: number | undefined;
  /** Whether a real program may run out of time or memory here. */
  readonly mayHang?: boolean | undefined;
  readonly mayCrash?: boolean | undefined;
  /** Which outputs a real program may print, where details that the model leaves open make `output` one of many. */
  couldPrint?(stdout: string): boolean;
}
