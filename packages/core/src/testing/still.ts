// The slow, obvious answers for still walls. They share no code with the searches.
import { expect } from 'vitest';
import { replayPath } from '../still/replay-path.js';
import { allCells, at } from './boards.js';

const isOpen = (grid, cell) => grid.contains(cell) && !grid.isWall(cell);
const key = ({ row, col }) => `${row},${col}`;

/** What one move costs, or `Infinity` if it is not allowed. */
export function moveCost(grid, from, to, { moves = 4, cutCorners = 'always', diagonalCost = 1 }) {
  if (!isOpen(grid, from) || !isOpen(grid, to) || key(from) === key(to)) return Infinity;
  const cost = grid.costs?.[to.row * grid.cols + to.col] ?? 1;
  if (from.row === to.row || from.col === to.col) return cost;
  const sideWalls = [at(from.row, to.col), at(to.row, from.col)].filter((side) => grid.isWall(side)).length;
  return moves === 8 && sideWalls <= { always: 2, 'one-wall': 1, never: 0 }[cutCorners]
    ? cost * diagonalCost
    : Infinity;
}

/**
 * Dijkstra's search over (cell, heading), by cost and then by bends, with a list for a queue.
 * Returns a function from a cell to its `{ cost, bends }`.
 */
export function plainDijkstra(grid, starts, options, countBends = false) {
  const isBetter = (a, b) => (Math.abs(a.cost - b.cost) > 1e-9 ? a.cost < b.cost : a.bends < b.bends);
  const open = starts.filter((cell) => isOpen(grid, cell)).map((cell) => ({ cell, heading: '', cost: 0, bends: 0 }));
  const settled = new Set();
  const best = new Map();
  while (open.length > 0) {
    const [state] = open.splice(
      open.reduce((least, other, i) => (isBetter(other, open[least]) ? i : least), 0),
      1,
    );
    const name = `${key(state.cell)} ${state.heading}`;
    if (settled.has(name)) continue;
    settled.add(name);
    if (!best.has(key(state.cell))) best.set(key(state.cell), state);
    for (const step of allCells({ rows: 3, cols: 3 })) {
      const cell = at(state.cell.row + step.row - 1, state.cell.col + step.col - 1);
      const cost = state.cost + moveCost(grid, state.cell, cell, options);
      const heading = countBends ? key(step) : '';
      const bends = state.bends + (state.heading && state.heading !== heading ? 1 : 0);
      if (cost < Infinity && !settled.has(`${key(cell)} ${heading}`)) open.push({ cell, heading, cost, bends });
    }
  }
  return (cell) => best.get(key(cell)) ?? { cost: Infinity, bends: Infinity };
}

/** Checks that a route is legal and costs what it says. */
export function expectLegalRoute(grid, route, options) {
  const cells = [...route.path];
  expect(replayPath(grid, cells, options)).toEqual({ valid: true, steps: route.steps });
  const cost = cells.slice(1).reduce((sum, cell, i) => sum + moveCost(grid, cells[i], cell, options), 0);
  expect(route.cost).toBeCloseTo(cost, 9);
}

/** Checks everything that a result promises against `plainDijkstra`. */
export function expectRightResult(grid, result, options) {
  const [starts, goals] = [options.start, options.goal].map((ends) => [ends].flat());
  const openGoals = goals.filter((goal) => !grid.isWall(goal));
  const reach = plainDijkstra(grid, starts, options, options.fewestBends);
  const least = Math.min(...goals.map((goal) => reach(goal).cost));

  if (least < Infinity) {
    expect(result.found).toBe(true);
    expect(result.cost).toBeCloseTo(least, 9);
    expectLegalRoute(grid, result, options);
    const bends = goals.map(reach).flatMap((goal) => (goal.cost < least + 1e-9 ? [goal.bends] : []));
    if (options.fewestBends) expect(Math.max(result.path.corners().length - 2, 0)).toBe(Math.min(...bends));
    return;
  }

  const hasStart = starts.some((start) => !grid.isWall(start));
  const reason = !hasStart ? 'start-on-wall' : openGoals.length === 0 ? 'goal-on-wall' : 'unreachable';
  if (!options.closest || !hasStart) return expect(result).toEqual({ found: false, reason });
  expect(result).toMatchObject({ found: false, reason });
  const targets = openGoals.length > 0 ? openGoals : goals;
  const gap = (cell) => Math.min(...targets.map((goal) => (goal.row - cell.row) ** 2 + (goal.col - cell.col) ** 2));
  const [nearest] = allCells(grid)
    .filter((cell) => reach(cell).cost < Infinity)
    .sort((a, b) => gap(a) - gap(b) || reach(a).cost - reach(b).cost);
  const end = result.closest.path.at(-1);
  expect(gap(end)).toBe(gap(nearest));
  expect(result.closest.cost).toBeCloseTo(reach(nearest).cost, 9);
  expectLegalRoute(grid, result.closest, { ...options, goal: end });
}
