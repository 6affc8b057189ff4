import { type Cell, Grid, Path, type Route } from '@maze/core';
import { checkLimit } from './errors.js';
import type { Maze } from './maze.js';

/*
 * A maze of rooms is searched as a grid in which each room, wall and post has a cell:
 *
 *     +--+--+      #####
 *     |     |      #...#      room (row, col) is cell (2 row + 1, 2 col + 1)
 *     +  +--+      #.###
 */

/** The cell of `maze.grid` for a cell in the maze's own unit. */
export function toGridCell(maze: Pick<Maze, 'unit'>, cell: Cell): Cell {
  return maze.unit === 'room' ? { row: 2 * cell.row + 1, col: 2 * cell.col + 1 } : cell;
}

/** A route through `maze.grid`, in the maze's own unit. In a maze of rooms it must have been found with 4 moves. */
export function toMazeRoute(maze: Maze, route: Route): Route {
  if (maze.unit !== 'room') return route;
  const { cols, costs } = maze.grid;
  const rooms = route.path.indices
    .filter((index) => (index / cols) & (index % cols) & 1)
    .map((index) => ((index / cols) >> 1) * maze.cols + ((index % cols) >> 1));
  const steps = rooms.length - 1;
  return { steps, cost: costs ? route.cost : steps, path: new Path(rooms, maze.cols) };
}

/** The room at a cell of the grid. For a gap in the border, that is the room behind it. */
export function roomAt({ rows, cols }: Pick<Maze, 'rows' | 'cols'>, { row, col }: Cell): Cell {
  return { row: Math.min(row >> 1, rows - 1), col: Math.min(col >> 1, cols - 1) };
}

/** The grid for so many rooms, with every wall standing. The walls of `rooms` are rooms that are filled in. */
export function wallInRooms(rooms: Grid): Grid {
  const [rows, cols] = [2 * rooms.rows + 1, 2 * rooms.cols + 1];
  checkLimit('cells', rows * cols);
  const walls = new Uint8Array(rows * cols).fill(1);
  // A step crosses a doorway and a room, which together must cost what the room does.
  const doorway = (rooms.costs?.reduce((least, cost) => Math.min(least, cost), 1) ?? 1) / 2;
  const costs = rooms.costs && new Float64Array(rows * cols).fill(doorway);
  for (let row = 1, room = 0; row < rows; row += 2) {
    for (let col = 1; col < cols; col += 2, room++) {
      walls[row * cols + col] = rooms.walls[room];
      if (costs && rooms.costs) costs[row * cols + col] = rooms.costs[room] - doorway;
    }
  }
  return new Grid({ rows, cols, walls, costs });
}
