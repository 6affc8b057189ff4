import type { Size } from '@maze/core';
import type { Frame, Illustration, ProblemName } from '@maze/problems';
import { markersOf, withPlayer } from '../drawing/paint-marks.js';
import type { Line, Marker, Painting } from '../drawing/painting.js';
import { Fill } from '../drawing/palette.js';
import { cellAt, indexOf } from '../scene/cells.js';
import { blankScene } from '../scene/scene.js';

const FILLS: Record<string, number> = { '#': Fill.wall, F: Fill.fire };
const SHAPES: Record<string, Marker['shape']> = { S: 'start', A: 'start', J: 'start', B: 'goal' };

/** One turn of a search, or without a turn all of it at once, with each cell's distance. */
export function paintIllustration(
  { frames, route = [] }: Illustration,
  turn: number | undefined,
  problem: ProblemName,
): Painting {
  const frame = frames[Math.min(turn ?? 0, frames.length - 1)];
  const size = { rows: frame.board.length, cols: frame.board[0].length };
  const symbols = frame.board.join('');
  const reached = firstVisits(turn === undefined ? frames : [frame], size.cols);
  const cells = route.map((cell) => indexOf(size, cell));
  const lines: Line[] = [
    { cells: cells.slice(turn ?? cells.length), ink: 'route', dotted: true },
    { cells: cells.slice(0, (turn ?? cells.length) + 1), ink: 'route' },
  ];
  const markers = [...symbols].flatMap((symbol, i): Marker[] =>
    SHAPES[symbol] ? [{ shape: SHAPES[symbol], cell: cellAt(size, i) }] : [],
  );
  markers.push(...cornerEnds(problem, size));
  for (const index of turn === undefined ? [] : reached.keys()) {
    if (FILLS[symbols[index]]) markers.push({ shape: 'stranded', cell: cellAt(size, index) });
  }
  const shown = turn ? markers.filter(({ shape }) => shape !== 'start') : markers;
  const player = turn === undefined ? undefined : frame.player;
  const lit = turn === undefined ? Fill.visited : Fill.queued;
  return {
    ...size,
    fillAt: (index) => FILLS[symbols[index]] ?? (reached.has(index) ? lit : Fill.floor),
    labelAt: turn === undefined ? (index) => (FILLS[symbols[index]] ? undefined : reached.get(index)) : undefined,
    lines,
    markers: player ? withPlayer(shown, { shape: 'player', cell: player }) : shown,
  };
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
