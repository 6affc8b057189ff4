import { areaOf, type Board, WALL } from '../board.js';
import { MOVES, type Move, STRAIGHT_MOVES } from '../moves.js';
import type { Play } from '../problem.js';

/** The rules of a search of a still board, each of which a mistake can change. */
export interface SearchRules {
  readonly moves: readonly Move[];
  /** Which waiting cell is taken next. Only a queue finds shortest routes. */
  readonly order: 'queue' | 'stack' | 'recursion';
  /** What lies past the top and left edges: nothing, the far side (as Python's index -1), or nothing from row 0 on. */
  readonly edges: 'end' | 'wrap' | 'end-early';
  readonly seesWalls: boolean;
  /** Whether cells are marked as they leave the queue, so that each enters it once for every shortest route to it. */
  readonly marksLate: boolean;
}

export const RIGHT_SEARCH: SearchRules = {
  moves: STRAIGHT_MOVES,
  order: 'queue',
  edges: 'end',
  seesWalls: true,
  marksLate: false,
};

export const UNREACHED = -1;

/** Every program gets through so many queue entries in time, however slow its language. */
export const HARMLESS_WORK = 5e4;

/** What a search has found: for each cell, its distance and the cell that it was reached from. */
export class Flood {
  readonly distances: Int32Array;
  private readonly parents: Int32Array;
  /** How many times each cell would enter the queue of a search that marks late. */
  private readonly copies: Float64Array;
  private readonly symbols: string;

  constructor(
    private readonly board: Board,
    private readonly rules: SearchRules,
    private readonly mayEnter: (cell: number, distance: number) => boolean = () => true,
  ) {
    this.symbols = board.join('');
    this.distances = new Int32Array(areaOf(board)).fill(UNREACHED);
    this.parents = new Int32Array(areaOf(board)).fill(UNREACHED);
    this.copies = new Float64Array(areaOf(board));
  }

  /** Searches from all the starts at once, through the cells that no earlier call has reached. */
  from(starts: readonly number[]): this {
    const { order } = this.rules;
    const waiting = [...starts];
    for (const start of starts) {
      this.distances[start] = 0;
      this.copies[start] = 1;
    }
    for (let head = 0; head < waiting.length; ) {
      const cell = order === 'queue' ? waiting[head++] : (waiting.pop() as number);
      for (const move of this.rules.moves) {
        const next = this.enter(cell, move);
        if (next === UNREACHED) continue;
        if (order === 'recursion') {
          // A recursive call goes on from the new cell at once, and only later comes back for the other moves.
          waiting.push(cell, next);
          break;
        }
        waiting.push(next);
      }
    }
    return this;
  }

  /** The part of a `Play` that any search gives, for one that stops at `goal`, or else when it runs dry. */
  playTo(goal: number | undefined): Omit<Play, 'output'> {
    const reach = goal === undefined || this.distances[goal] === UNREACHED ? Infinity : this.distances[goal];
    const route = reach === Infinity ? undefined : this.routeTo(goal as number);
    const play = { route, layers: (): number[][] => this.layers(reach) };
    return this.rules.marksLate ? { ...play, work: this.work(reach), mayHang: this.work() > HARMLESS_WORK } : play;
  }

  /** How many entries pass through a queue that marks late, of the cells nearer than `reach`. */
  work(reach = Infinity): number {
    return this.copies.reduce((sum, copies, cell) => (this.distances[cell] < reach ? sum + copies : sum), 0);
  }

  /** Takes a move, and returns the cell if that is new. */
  private enter(cell: number, move: Move): number {
    const next = this.neighbour(cell, move);
    const distance = this.distances[cell] + 1;
    if (next === UNREACHED || (this.rules.seesWalls && this.symbols[next] === WALL)) return UNREACHED;
    if (this.distances[next] === distance) this.copies[next] += this.copies[cell];
    if (this.distances[next] !== UNREACHED || !this.mayEnter(next, distance)) return UNREACHED;
    this.distances[next] = distance;
    this.parents[next] = cell;
    this.copies[next] = this.copies[cell];
    return next;
  }

  private neighbour(cell: number, move: Move): number {
    const [rows, cols] = [this.board.length, this.board[0].length];
    const row = Math.floor(cell / cols) + MOVES[move][0];
    const col = (cell % cols) + MOVES[move][1];
    const first = this.rules.edges === 'end' ? 0 : this.rules.edges === 'wrap' ? -1 : 1;
    if (row < first || col < first || row >= rows || col >= cols) return UNREACHED;
    return ((row + rows) % rows) * cols + ((col + cols) % cols);
  }

  private routeTo(goal: number): number[] {
    const route: number[] = [];
    for (let cell = goal; cell !== UNREACHED; cell = this.parents[cell]) route.push(cell);
    return route.reverse();
  }

  private layers(reach: number): number[][] {
    const layers: number[][] = [];
    for (const [cell, distance] of this.distances.entries()) {
      if (distance === UNREACHED || distance > reach) continue;
      layers[distance] ??= [];
      layers[distance].push(cell);
    }
    return layers;
  }
}
