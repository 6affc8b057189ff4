import { suitsWholeFlood } from '../whole-flood.js';
import { suitsCornerGraph } from './corner-graph.js';
import { KeptGraph } from './kept-graph.js';
import { KeptRuns } from './kept-runs.js';
import { Landmarks } from './landmarks.js';
import type { LiveMap } from './live-map.js';
import { RegionLabels } from './regions.js';

// Each kind of preparation is done once searches have spent about what it costs, counted in cells searched for each
// cell of the map. So no run of queries and edits takes more than a few times what the best choice in hindsight would.
const REGIONS_PRICE = 1 / 16;
const GRAPH_PRICE = 1;
/** A landmark that edits have worn is still of use, so replacing it can wait. */
const REPLACEMENT_PRICE = 16;
/** What a flood costs for each cell that it settles. */
const FLOOD_PRICE = 1 / 3;
const WHOLE_FLOOD_PRICE = 1 / 8;
/**
 * Landmarks gain less for jump points than for plain A*, so they get only this share of what those spend. Where a graph
 * suits the map they get nothing: it does better on a map that stays as it is, and mending eats the gain on any other.
 */
const JUMPING_SHARE = 1 / 8;

/** What a `Finder` knows about its map beyond the cells: it decides when to learn more, and what an edit leaves true. */
export class Preparation {
  readonly runs: KeptRuns;
  readonly landmarks: Landmarks;
  regions: RegionLabels | undefined;
  graph: KeptGraph | undefined;

  /** What searches have spent since the last edit, on finding no route, and towards landmarks. */
  #spentUnedited = 0;
  #spentInVain = 0;
  #savings = 0;
  #isGraphTooLarge = false;
  #regionsVersion = -1;
  #landmarksVersion = 0;

  constructor(private readonly map: LiveMap) {
    const { board, edits } = map;
    this.runs = new KeptRuns(board, edits);
    this.landmarks = new Landmarks(board, edits);
  }

  get hasCurrentRegions(): boolean {
    return this.#regionsVersion === this.map.edits.version;
  }

  /** Call this after a cell has been shut or opened. */
  noteFlip(place: number): void {
    const { board } = this.map;
    if (!board.cells[place]) this.regions?.open(place);
    this.graph?.noteFlip(place);
    this.noteEdit();
  }

  noteEdit(): void {
    this.#spentUnedited = 0;
    if (!this.graph?.isWorthKeeping) this.graph = undefined;
  }

  noteSearch(cells: number, found: boolean): void {
    this.#spentUnedited += cells;
    if (!found) this.#spentInVain += cells;
  }

  /** Call this too for a search that landmarks can steer. */
  noteSteerable(cells: number, isJumping: boolean): void {
    this.#savings += cells * (!isJumping ? 1 : this.#wantsGraph ? 0 : JUMPING_SHARE);
  }

  /** Prepares what the searches so far have paid for. `near` is an open place where routes are wanted. */
  invest(near: number): void {
    const { map, landmarks } = this;
    const cells = map.board.cells.length;
    if (this.#spentInVain >= cells * REGIONS_PRICE) this.labelRegions();
    if (this.#spentUnedited >= cells * GRAPH_PRICE) this.#buildGraph();
    if (this.#savings <= 0) return;

    this.#savings -= FLOOD_PRICE * landmarks.mend(this.#savings / FLOOD_PRICE);
    const price =
      cells * (landmarks.isComplete ? REPLACEMENT_PRICE : suitsWholeFlood(map.board) ? WHOLE_FLOOD_PRICE : FLOOD_PRICE);
    if (this.#savings < price) return;
    this.#savings = 0;
    if (landmarks.isComplete && this.#landmarksVersion === map.edits.version) return;
    landmarks.measure(near);
    this.#landmarksVersion = map.edits.version;
  }

  /** Prepares all that can serve the map as it is. */
  complete(): void {
    this.labelRegions();
    this.#buildGraph();
    const near = this.graph?.isCurrent ? undefined : this.regions?.inLargest();
    if (near === undefined) return;
    this.landmarks.mend(Infinity);
    while (!this.landmarks.isComplete) this.landmarks.measure(near);
  }

  labelRegions(): void {
    if (!this.hasCurrentRegions) this.regions = new RegionLabels(this.map.board);
    this.#regionsVersion = this.map.edits.version;
    this.#spentInVain = 0;
  }

  get #wantsGraph(): boolean {
    return !this.#isGraphTooLarge && suitsCornerGraph(this.map.board);
  }

  #buildGraph(): void {
    if (this.graph?.isCurrent || !this.#wantsGraph) return;
    this.labelRegions();
    this.graph = KeptGraph.of(this.map);
    this.#isGraphTooLarge = !this.graph;
  }
}
