import { type Cell, type Cells, checkCell, checkCells } from '../cell.js';
import { MazeError } from '../errors.js';
import type { Grid } from '../grid.js';
import { AStar } from './a-star.js';
import { Bfs } from './bfs.js';
import { ARRIVAL, Board } from './board.js';
import { SAME_COST } from './frontier.js';
import { checkMovement, type MoveOptions } from './options.js';

/**
 * The sources of a distance field are either `start`, for the cost of walking from them ("where can I go?"), or
 * `goal`, for the cost of walking to them ("how does everyone get here?"). The two differ only where cells have costs.
 */
export type DistanceOptions = MoveOptions & {
  /** Leaves out the cells that are farther than this. */
  readonly range?: number | undefined;
} & ({ readonly start: Cells; readonly goal?: undefined } | { readonly goal: Cells; readonly start?: undefined });

/** The distances between some sources and every cell that they reach. Iterating gives those cells, nearest first. */
export interface DistanceField extends Iterable<Cell> {
  /** How many cells were reached, the sources included. */
  readonly size: number;
  /** The greatest distance among them. */
  readonly maxDistance: number;
  /** The cost of the cheapest route between a cell and its nearest source, or `Infinity` if it was not reached. */
  distanceAt(cell: Cell): number;
  /** The neighbour on that route, or `undefined` at a source and where the cell was not reached. */
  next(cell: Cell): Cell | undefined;
}

/** One search that serves every cell of the grid. Sources on walls are left out. */
export function findDistances(grid: Grid, options: DistanceOptions): DistanceField {
  const board = new Board(grid, checkMovement(options));
  const { start, goal, range = Infinity } = options ?? {};
  if (start && goal) throw new MazeError('conflicting-options', 'goal', goal, 'either start or goal, not both');
  if (typeof range !== 'number' || !(range >= 0)) {
    throw new MazeError('invalid-argument', 'range', range, 'a number from 0');
  }
  const sources = board.openPlaces(goal ? checkCells('goal', goal, grid) : checkCells('start', start as Cells, grid));

  const search = board.isUniform && range === Infinity ? new Bfs(board) : new AStar(board);
  if (search instanceof AStar) {
    search.range = range * SAME_COST;
    search.isBackward = goal !== undefined;
  }
  for (const source of sources) search.addStart(source);
  search.advance({ left: Infinity });
  const distances = search instanceof AStar ? search.costs : search.countSteps();

  const reached = search.order.subarray(0, search.visited);
  const placeOf = (cell: Cell): number => board.placeOf(checkCell('cell', cell, grid));
  return {
    size: reached.length,
    maxDistance: reached.length > 0 ? distances[reached[reached.length - 1]] : 0,
    distanceAt(cell) {
      const place = placeOf(cell);
      return board.cells[place] & ARRIVAL ? distances[place] : Infinity;
    },
    next(cell) {
      const place = placeOf(cell);
      return board.cells[place] & ARRIVAL && !board.isStart(place) ? board.cellOf(board.parentOf(place)) : undefined;
    },
    *[Symbol.iterator]() {
      for (const place of reached) yield board.cellOf(place);
    },
  };
}
