import type { Size } from '@maze/core';
import type { Frame, Illustration, ProblemName } from '@maze/problems';
import { markersOf, withoutStarts, withPlayer } from '../drawing/paint-marks.js';
import type { Line, Marker, Painting } from '../drawing/painting.js';
import { Fill } from '../drawing/palette.js';
import { cellAt, indexOf } from '../scene/cells.js';
import { blankScene } from '../scene/scene.js';

const FILLS: Record<string, number> = { '#': Fill.wall, F: Fill.fire };
const SHAPES: Record<string, Marker['shape']> = { S: 'start', A: 'start', J: 'start', B: 'goal' };

/** One turn of a search, or without a turn all of it at once, with each cell's distance. */
export function paintIllustration(
  { frames, route = [], queued }: Illustration,
  turn: number | undefined,
  problem: ProblemName,
): Painting {
  const frame = frames[Math.min(turn ?? 0, frames.length - 1)];
  const size = { rows: frame.board.length, cols: frame.board[0].length };
  const symbols = frame.board.join('');
  const reached = firstVisits(turn === undefined ? frames : [frame], size.cols);
  // A search that drowns in its own queue never gets as far as a route.
  const finishes = queued === undefined;
  const cells = finishes ? route.map((cell) => indexOf(size, cell)) : [];
  const lines: Line[] = [
    { cells: cells.slice(turn ?? cells.length), ink: 'route', dotted: true },
    ...withJumpsDotted(cells.slice(0, (turn ?? cells.length) + 1), size),
  ];
  const markers = [...symbols].flatMap((symbol, i): Marker[] =>
    SHAPES[symbol] ? [{ shape: SHAPES[symbol], cell: cellAt(size, i) }] : [],
  );
  markers.push(...cornerEnds(problem, size));
  for (const index of turn === undefined ? [] : reached.keys()) {
    if (FILLS[symbols[index]]) markers.push({ shape: 'stranded', cell: cellAt(size, index) });
  }
  const shown = turn ? withoutStarts(markers) : markers;
  const player = turn !== undefined && finishes ? frame.player : undefined;
  const lit = turn === undefined ? Fill.visited : Fill.queued;
  return {
    ...size,
    fillAt: (index) => FILLS[symbols[index]] ?? (reached.has(index) ? lit : Fill.floor),
    labelAt: turn === undefined ? (index) => (FILLS[symbols[index]] ? undefined : reached.get(index)) : undefined,
    lines,
    markers: player ? withPlayer(shown, { shape: 'player', cell: player }) : shown,
  };
}

/** A mistaken route may leave by one edge and come back by the other, and does not pass the cells between. */
function withJumpsDotted(cells: readonly number[], size: Size): Line[] {
  return cells.slice(1).map((index, i) => {
    const [from, to] = [cellAt(size, cells[i]), cellAt(size, index)];
    const isJump = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col)) > 1;
    return { cells: [cells[i], index], ink: 'route', dotted: isJump };
  });
}

/** Two of the problems have no letters for their ends, which are always corners. */
function cornerEnds(problem: ProblemName, size: Size): Marker[] {
  if (problem !== 'falling-walls' && problem !== 'grid-path') return [];
  return markersOf(blankScene(problem === 'grid-path' ? 'still' : 'sliding', size));
}

function firstVisits(frames: readonly Frame[], cols: number): Map<number, number> {
  const visits = new Map<number, number>();
  frames.forEach(({ reached }, turn) => {
    for (const { row, col } of reached) if (!visits.has(row * cols + col)) visits.set(row * cols + col, turn);
  });
  return visits;
}
