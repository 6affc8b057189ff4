import type { Reach } from './reach.js';
import type { Sweep } from './sweep.js';

const MOST_KEPT = 32;

/** A few evenly spaced turns of a sweep, however long it runs: when there are too many, every other one is dropped. */
export class Checkpoints {
  /** Oldest first. The first turn is always among them. */
  kept: Reach[];
  private spacing = 1;

  constructor(private readonly sweep: Sweep) {
    this.kept = [sweep.snapshot()];
  }

  /** Call this after each turn. */
  update(): void {
    if (this.sweep.now.turn - this.kept[0].turn < this.kept.length * this.spacing) return;
    if (this.kept.length === MOST_KEPT) {
      this.kept = this.kept.filter((_, position) => position % 2 === 0);
      this.spacing *= 2;
    }
    this.kept.push(this.sweep.snapshot());
  }
}
