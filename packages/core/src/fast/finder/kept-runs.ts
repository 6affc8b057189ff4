import type { Board } from '../board.js';
import { LONGEST_SCAN, type Runs, slotOf } from '../scan.js';
import type { EditLog } from './edit-log.js';

/** After more edits than this, it is quicker to forget every run. */
const MOST_EDITS = 256;

/** The runs that the searches of a `Finder` have scanned, less those that an edit may have changed. */
export class KeptRuns {
  #runs: Runs | undefined;
  /** The version of the map of which they are true. */
  #version = 0;

  constructor(
    private readonly board: Board,
    private readonly edits: EditLog,
  ) {}

  /** The runs of the map as it is now. They serve until the next edit. */
  catchUp(): Runs {
    const { board, edits } = this;
    const edited = edits.version - this.#version <= MOST_EDITS && edits.since(this.#version);
    this.#version = edits.version;
    if (!this.#runs || !edited) this.#runs = new Uint8Array(4 * board.cells.length);
    else for (const place of edited) forget(board, this.#runs, place);
    return this.#runs;
  }
}

/** Forgets the runs that lead to a place, or past its side. */
function forget({ cells, stride }: Board, runs: Runs, edited: number): void {
  [-stride, 1, stride, -1].forEach((ahead, quarter) => {
    const side = stride + 1 - Math.abs(ahead);
    for (let last = edited - side; last <= edited + side; last += side) {
      // No run comes through a wall. If the wall is new, the runs behind it are forgotten in their turn.
      for (let back = 0, place = last; back <= LONGEST_SCAN && (back === 0 || !cells[place]); back++, place -= ahead) {
        runs[slotOf(place, 2 * quarter)] = 0;
      }
    }
  });
}
