import { cellOfIndex, contains, indexOfCell } from '../cell.js';
import { MazeError } from '../errors.js';
import { COL_STEP, NONE, ROW_STEP, WAIT } from '../moves.js';
import { foundRoute } from '../path.js';
import {
  beginsPeriod,
  checkSearchableTrip,
  type EscapeOptions,
  type EscapeResult,
  stopsMadeAt,
  type Trip,
} from './trip.js';
import type { World } from './world.js';

/** One turn of the classic search. */
export interface TracedTurn {
  readonly turn: number;
  /** Every cell where the player can be after this turn, as `row * cols + col`. */
  readonly cells: Int32Array;
  /** The size of the queue. With stops, a cell is in it once for each number of stops made. */
  readonly queued: number;
  /** What that size would be with no visited set: one entry for every way to get here. It can reach `Infinity`. */
  readonly queuedWithoutVisited: number;
}

export interface EscapeTrace {
  /** As short as that of `findEscape`, though of several shortest routes it may hold another. */
  readonly result: EscapeResult;
  /** From the start turn to the one that decided the result. */
  readonly turns: readonly TracedTurn[];
}

/** A trace keeps every turn's queue, so it takes no more entries than this in all. */
const MAX_TRACED = 2 ** 24;
/** What a turn takes in memory beyond its queue, counted in entries. */
const TURN_OVERHEAD = 64;

/** The queue of one turn. A state is a cell and the stops made so far: `stopsMade * cells + index`. */
interface Queue {
  readonly states: number[];
  /** For each state, its parent's position in the queue of the turn before. */
  readonly parents: number[];
  /** For each state, how many different routes end in it. */
  readonly ways: number[];
}

/**
 * The classic search through moving walls, with a record of every turn. It takes time and memory in proportion to
 * turns × cells, and throws a `MazeError` past 2^24 queue entries in all; `findEscape` has no such limit.
 */
export function traceEscape(world: World, options: EscapeOptions = {}): EscapeTrace {
  const trip = checkSearchableTrip(world, options);
  const area = trip.rows * trip.cols;
  const goals = new Set(trip.goals.map((goal) => trip.stops.length * area + indexOfCell(goal, trip.cols)));
  const seenAsPeriodBegan = new Set<number>();
  const queues = [firstQueue(trip)];
  const end = (result: EscapeResult): EscapeTrace => ({ result, turns: queues.map((q, i) => describe(trip, q, i)) });
  if (trip.starts.length === 0) return end({ found: false, reason: 'start-on-wall' });

  for (let turn = trip.startTurn, traced = 0; ; turn++) {
    const queue = queues[queues.length - 1];
    const arrival = queue.states.findIndex((state) => goals.has(state));
    if (arrival !== NONE) return end(foundRoute(walkBack(queues, arrival, area), trip.cols));

    let isNew = queue.states.length > 0;
    if (beginsPeriod(trip, turn)) {
      isNew = queue.states.some((state) => !seenAsPeriodBegan.has(state));
      for (const state of queue.states) seenAsPeriodBegan.add(state);
    }
    if (!isNew) return end({ found: false, reason: 'unreachable' });
    if (turn === trip.lastTurn) return end({ found: false, reason: 'turn-limit' });

    traced += queue.states.length + TURN_OVERHEAD;
    if (traced > MAX_TRACED) throw new MazeError('too-large', 'trace', traced, `at most ${MAX_TRACED} queue entries`);
    queues.push(playTurn(trip, queue, turn));
  }
}

/** Empties one turn's queue into the next. The walls move once for the whole turn, not once for each entry. */
function playTurn(trip: Trip, queue: Queue, turn: number): Queue {
  const { world, cols } = trip;
  const area = trip.rows * cols;
  const moves = [WAIT, ...Array(trip.moves).keys()];
  const next: Queue = { states: [], parents: [], ways: [] };
  // Fresh for each turn: a cell that was visited earlier is worth visiting again, since the walls are elsewhere now.
  const visited = new Map<number, number>();

  queue.states.forEach((state, parent) => {
    const { row, col } = cellOfIndex(state % area, cols);
    for (const move of moves) {
      const target = { row: row + ROW_STEP[move], col: col + COL_STEP[move] };
      if (!contains(trip, target)) continue;
      const reached =
        stopsMadeAt(trip, target.row, target.col, Math.floor(state / area)) * area + indexOfCell(target, cols);
      const position = visited.get(reached);
      if (position !== undefined) next.ways[position] += queue.ways[parent];
      else if (!(trip.needsFreeBefore && world.isWall(target, turn)) && !world.isWall(target, turn + 1)) {
        visited.set(reached, next.states.length);
        next.states.push(reached);
        next.parents.push(parent);
        next.ways.push(queue.ways[parent]);
      }
    }
  });
  return next;
}

function firstQueue(trip: Trip): Queue {
  const { rows, cols, starts } = trip;
  const all = starts.map(
    (start) => stopsMadeAt(trip, start.row, start.col, 0) * rows * cols + indexOfCell(start, cols),
  );
  const states = [...new Set(all)];
  return { states, parents: states.map(() => NONE), ways: states.map(() => 1) };
}

function walkBack(queues: readonly Queue[], arrival: number, area: number): Int32Array {
  const indices = new Int32Array(queues.length);
  for (let step = queues.length - 1, position = arrival; step >= 0; step--) {
    indices[step] = queues[step].states[position] % area;
    position = queues[step].parents[position];
  }
  return indices;
}

function describe({ rows, cols, stops, startTurn }: Trip, { states, ways }: Queue, step: number): TracedTurn {
  return {
    turn: startTurn + step,
    cells: Int32Array.from(stops.length > 0 ? new Set(states.map((state) => state % (rows * cols))) : states),
    queued: states.length,
    queuedWithoutVisited: ways.reduce((sum, count) => sum + count, 0),
  };
}
