import type { Cell } from '@maze/core';
import { cellAt, indexOf, nearestPlace } from '../scene/cells.js';
import { type Scene, TERRAIN, WALL } from '../scene/scene.js';
import type { StillSolution } from '../workers/solve-still.js';
import { markersOf } from './paint-marks.js';
import type { Line, Marker, Painting } from './painting.js';
import { FIRST_SHADE, Fill } from './palette.js';

/** A scene with still walls after `step` dequeues, with the route to the cell that is pointed at. */
export function paintSearch(scene: Scene, solution: StillSolution | undefined, step: number, pointed?: Cell): Painting {
  const { rows, cols, costs, layers } = scene;
  const [tiles] = layers;
  const board: Painting = {
    rows,
    cols,
    thin: scene.unit === 'room',
    fillAt: (index) => (tiles[index] === WALL ? Fill.wall : tiles[index] >= TERRAIN ? Fill.terrain : Fill.floor),
    ...(costs.length > 0 && { costAt: (index: number) => costs[tiles[index] - TERRAIN] }),
    lines: [],
    markers: markersOf(scene),
  };
  if (!solution) return board;

  const { ranks, order, distances, lastStep } = solution;
  const shades = solution.shading?.shades;
  const queueEnd = solution.queueEnds[step];
  const current = step > 0 && step < lastStep ? order[step - 1] : -1;
  const isOver = step === lastStep;
  // In the end a range stands alone, as the search's own colours would drown it.
  const showsSearch = !isOver || scene.rules.range === undefined;
  const entered = step > 0 && !isOver ? order.subarray(solution.queueEnds[step - 1], queueEnd) : [];
  const distanceAt = (index: number): number | undefined =>
    ranks[index] < queueEnd && order[ranks[index]] === index ? distances[ranks[index]] : undefined;
  return {
    ...board,
    fillAt(index) {
      if (tiles[index] === WALL) return Fill.wall;
      const rank = ranks[index];
      if (index === current) return Fill.current;
      if (shades?.[index] && (rank < step || isOver)) return FIRST_SHADE + shades[index] - 1;
      if (showsSearch && rank < queueEnd) return rank < step ? Fill.visited : Fill.queued;
      return tiles[index] >= TERRAIN ? Fill.terrain : Fill.floor;
    },
    // The queue's distances would not count up along a route that is not the queue's.
    labelAt: isOver && solution.queueRoute ? undefined : distanceAt,
    markers: [
      ...Array.from(entered, (index): Marker => ({ shape: 'entered', cell: cellAt(scene, index) })),
      ...board.markers,
    ],
    lines: linesOf(solution, step, pointed && rankAt(scene, solution, step, pointed)),
  };
}

/** A cell's position in the queue's order, if it has entered the queue by `step`. */
export function rankAt(
  scene: Scene,
  { ranks, queueEnds }: StillSolution,
  step: number,
  cell: Cell,
): number | undefined {
  const rank = ranks[indexOf(scene, nearestPlace(scene, cell))];
  return rank < queueEnds[step] ? rank : undefined;
}

function linesOf(solution: StillSolution, step: number, pointedRank: number | undefined): Line[] {
  const { route, queueRoute, lastStep } = solution;
  const lines: Line[] = [];
  if (step === lastStep && queueRoute) lines.push({ cells: queueRoute.backwards, ink: 'accent', dotted: true });
  if (step === lastStep && route) lines.push({ cells: route.backwards, ink: 'route', grows: true });
  if (pointedRank !== undefined) lines.push({ cells: followParents(solution, pointedRank), ink: 'accent' });
  return lines;
}

function followParents({ order, parents, distances }: StillSolution, from: number): Int32Array {
  const cells = new Int32Array(distances[from] + 1);
  for (let i = 0, rank = from; rank >= 0; i++, rank = parents[rank]) cells[i] = order[rank];
  return cells;
}
