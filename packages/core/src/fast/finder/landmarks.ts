import type { Bound } from '../a-star.js';
import type { Board } from '../board.js';
import { BucketFlood, canFlood } from '../bucket-flood.js';
import { suitsWholeFlood, wholeFlood } from '../whole-flood.js';
import type { EditLog } from './edit-log.js';
import { LandmarkBound } from './landmark-bound.js';

const MOST_LANDMARKS = 8;
/** All the tables together hold at most so many distances, which is 256 MB. */
const MOST_DISTANCES = 2 ** 25;
/** A landmark is chosen among every so many places. */
const SAMPLE_GAP = 61;

/** The distance from one place to every other. */
interface Landmark {
  readonly distances: Float64Array;
  /** The version of the map for which they are a sound bound. */
  version: number;
}

/**
 * Distances from a few far-flung places, to steer A* by. If the goal is 100 from a landmark and this place is 30, the
 * goal is at least 70 from here. Unlike the distance over open ground, that bound knows about walls and costs.
 *
 * All that it needs is that no move raises a distance by more than the move costs. So a new wall or a higher cost
 * leaves it sound, and after an opening or a lower cost it is mended by a flood from the edit, which ends as soon as it
 * lowers nothing more.
 */
export class Landmarks {
  readonly #all: Landmark[] = [];
  readonly #capacity: number;
  /** How many have been measured, those since replaced included. */
  #measured = 0;
  /** The cheapest move when the first was measured. */
  #scale = 0;

  constructor(
    private readonly board: Board,
    private readonly edits: EditLog,
  ) {
    this.#capacity = Math.min(MOST_LANDMARKS, Math.floor(MOST_DISTANCES / board.cells.length));
  }

  get isComplete(): boolean {
    return this.#all.length === this.#capacity || !canFlood(this.board);
  }

  /** Measures a landmark in the region of an open place, in place of the oldest if need be. */
  measure(near: number): void {
    this.#checkScale();
    if (this.#capacity === 0 || !canFlood(this.board)) return;
    this.#scale ||= this.board.leastStep;
    const slot = this.#measured++ % this.#capacity;
    const others = this.#all.filter((landmark, i) => i !== slot && landmark.distances[near] < Infinity);
    const source = this.#farthestFrom(others) ?? this.#upAndLeft(near);
    const distances = (this.#all[slot]?.distances ?? new Float64Array(this.board.cells.length)).fill(Infinity);
    distances[source] = 0;
    this.#all[slot] = { distances, version: this.edits.version };
    if (suitsWholeFlood(this.board)) wholeFlood(this.board, distances, [source]);
    else new BucketFlood(this.board, distances).spread([source]);
  }

  /** Brings landmarks up to date until about `most` cells have been flooded. Returns how many were. */
  mend(most: number): number {
    this.#checkScale();
    let flooded = 0;
    for (const landmark of this.#all) {
      if (flooded >= most) break;
      if (landmark.version === this.edits.version) continue;
      flooded += this.#mendOne(landmark);
      landmark.version = this.edits.version;
    }
    return flooded;
  }

  /** The bound of the landmarks that are up to date and reach all the ends, if there are any. */
  boundFor(starts: readonly number[], goals: readonly number[]): Bound | undefined {
    const ends = [...starts, ...goals];
    const tables = this.#all
      .filter(
        ({ distances, version }) => version === this.edits.version && ends.every((end) => distances[end] < Infinity),
      )
      .map(({ distances }) => distances);
    return tables.length > 0 ? new LandmarkBound(tables, starts[0], goals, this.board) : undefined;
  }

  /** Beside distances that are far larger, a newly cheap move would be lost to rounding. */
  #checkScale(): void {
    if (this.board.leastStep * 1024 < this.#scale) this.#all.length = this.#measured = this.#scale = 0;
  }

  #mendOne({ distances, version }: Landmark): number {
    const { cells, stride } = this.board;
    const seeds = new Set<number>();
    const sow = (place: number): void => {
      if (!cells[place] && distances[place] < Infinity) seeds.add(place);
    };
    const edited = this.edits.since(version);
    if (!edited) for (let place = 0; place < cells.length; place++) sow(place);
    // An opening also lets diagonals pass between its neighbours.
    for (const place of edited ?? []) {
      if (cells[place]) continue;
      for (let i = 0; i < 9; i++) sow(place + (((i / 3) | 0) - 1) * stride + (i % 3) - 1);
    }
    if (seeds.size === 0) return 0;
    return new BucketFlood(this.board, distances).spread([...seeds].sort((a, b) => distances[a] - distances[b]));
  }

  /** Where one ends up by going up and left for as long as one can, which on open ground is a corner of the map. */
  #upAndLeft(from: number): number {
    const { cells, stride } = this.board;
    let place = from;
    while (!cells[place - stride] || !cells[place - 1]) place -= cells[place - stride] ? 1 : stride;
    return place;
  }

  /**
   * An open place that is far from the nearest of some landmarks, and very far from the farthest. That puts it on the
   * rim, where it is behind or beyond more routes than one in the middle would be.
   */
  #farthestFrom(landmarks: readonly Landmark[]): number | undefined {
    const { cells } = this.board;
    let best: number | undefined;
    let most = 0;
    for (let place = 0; place < cells.length; place += SAMPLE_GAP) {
      if (cells[place]) continue;
      let nearest = Infinity;
      let farthest = 0;
      for (let i = 0; i < landmarks.length; i++) {
        nearest = Math.min(nearest, landmarks[i].distances[place]);
        farthest = Math.max(farthest, landmarks[i].distances[place]);
      }
      const merit = nearest * farthest * farthest;
      if (!(merit > most && merit < Infinity)) continue;
      best = place;
      most = merit;
    }
    return best;
  }
}
