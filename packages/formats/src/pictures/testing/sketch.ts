// Draws mazes the way people's pictures have them, and knows where their walls truly are.
import { findPath, generateGrid } from '@maze/core';
import { paintScene } from '../../draw/paint.js';
import { encodePng } from '../write-png.js';

export const SIZE = 300;

/** Each takes a point of the square from -1 to 1 to its place in a picture of the same square. */
export const SHAPES = {
  square: (x, y) => [0.8 * x, 0.8 * y],
  sideways: (x, y) => [0.8 * y, -0.8 * x],
  askew: (x, y) => [0.8 * x + 0.012 * y, 0.8 * y - 0.012 * x],
  diamond: (x, y) => [0.48 * (x + y), 0.48 * (y - x)],
  round: (x, y) => [0.97 * x * Math.sqrt(1 - 0.4 * y * y), 0.97 * y * Math.sqrt(1 - 0.4 * x * x)],
  arch: (x, y) => [0.85 * x, 0.6 * y + 0.5 * x * x - 0.25],
};

export const line = (color, width, ...points) => ({ kind: 'line', color, width, points: Float64Array.from(points) });
export const disc = (color, radius, [x, y]) => ({ kind: 'disc', color, radius, x, y });

/** A perfect maze of thin walls. `under` and `over` give more shapes to paint, from the place of each cell. */
export function sketchMaze({
  seed = 1,
  rooms = 9,
  shape = SHAPES.square,
  width = 3,
  ink = '#000000',
  paper = '#ffffff',
  closed = false,
  under = (_place) => [],
  over = (_place) => [],
} = {}) {
  const last = 2 * rooms;
  const grid = generateGrid({ kind: 'kruskal', rows: last + 1, cols: last + 1, seed });
  if (closed) grid.walls[1] = grid.walls[grid.walls.length - 2] = 1;
  const place = (row, col) => shape(col / rooms - 1, row / rooms - 1).map((value) => ((value + 1) * SIZE) / 2);
  const walls = [];
  grid.walls.forEach((isWall, i) => {
    const [row, col] = [Math.floor(i / grid.cols), i % grid.cols];
    if (isWall && col < last && grid.walls[i + 1]) walls.push([...place(row, col), ...place(row, col + 1)]);
    if (isWall && grid.walls[i + grid.cols]) walls.push([...place(row, col), ...place(row + 1, col)]);
  });
  const shapes = [
    disc(paper, SIZE, [SIZE / 2, SIZE / 2]),
    ...under(place),
    ...walls.map((wall) => line(ink, width, ...wall)),
    ...over(place),
  ];
  const pixels = paintScene({ width: SIZE, height: SIZE, padding: 0, scale: 1, shapes });
  const { path } = findPath(grid, { start: { row: 1, col: 1 }, goal: { row: last - 1, col: last - 1 } });
  return {
    pixels,
    png: () => encodePng(pixels),
    walls,
    place,
    gaps: [place(0, 1), place(last, last - 1)],
    /** The middles of the rooms that the only route goes through. */
    rooms: [...path].filter(({ row, col }) => row & col & 1).map(({ row, col }) => place(row, col)),
  };
}

export function distanceTo([x, y], { row, col }) {
  return Math.hypot(col + 0.5 - x, row + 0.5 - y);
}

/** Whether a line through some points crosses any of the walls. */
export function crossesWall(points, walls) {
  const side = (ax, ay, bx, by, x, y) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  return points.slice(1).some((to, i) =>
    walls.some(([ax, ay, bx, by]) => {
      const from = points[i];
      if (Math.abs(ax - to[0]) > 40 && Math.abs(ax - from[0]) > 40 && Math.abs(to[0] - from[0]) < 2) return false;
      const straddles = side(ax, ay, bx, by, ...from) !== side(ax, ay, bx, by, ...to);
      return straddles && side(...from, ...to, ax, ay) !== side(...from, ...to, bx, by);
    }),
  );
}
