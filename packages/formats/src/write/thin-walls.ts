import { type Cell, Grid } from '@maze/core';
import { isOnBorder } from '../border.js';
import type { Maze } from '../maze.js';
import { roomAt, wallInRooms } from '../rooms.js';

const [SPACE, LF, POST, DASH, BAR, SOLID, START, GOAL] = /* @__PURE__ */ new TextEncoder().encode(' \n+-|#SG');

/** A maze of rooms as `+--+`. A room that is filled in holds `##`. */
export function writeThinWalls({ grid, starts, goals }: Maze): Uint8Array {
  const { rows, cols, walls } = grid;
  const columnOf = (col: number): number => col + (col >> 1);
  const width = columnOf(cols - 1) + 2;
  const bytes = new Uint8Array(rows * width).fill(SPACE);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (!walls[row * cols + col]) continue;
      const at = row * width + columnOf(col);
      if (col % 2 === 0) bytes[at] = row % 2 ? BAR : POST;
      else bytes[at] = bytes[at + 1] = row % 2 ? SOLID : DASH;
    }
    bytes[(row + 1) * width - 1] = LF;
  }
  const mark = (symbol: number, { row, col }: Cell): void => {
    const at = (2 * row + 1) * width + columnOf(2 * col + 1);
    if (bytes[at] !== SOLID) bytes[at] = symbol;
  };
  for (const goal of goals) mark(GOAL, goal);
  for (const start of starts) mark(START, start);
  return bytes;
}

/**
 * A grid that is laid out as rooms and walls, as generated mazes are, becomes those rooms. In any other, each cell
 * becomes a room, and each wall a room that is filled in.
 */
export function toRooms(maze: Maze): Maze {
  if (maze.unit === 'room') return maze;
  if (!isLaidOutAsRooms(maze)) return { ...maze, unit: 'room', grid: roomForEachCell(maze.grid), picture: undefined };
  const size = { rows: maze.rows >> 1, cols: maze.cols >> 1 };
  const [starts, goals] = [maze.starts, maze.goals].map((cells) => cells.map((cell) => roomAt(size, cell)));
  return { ...maze, ...size, unit: 'room', starts, goals, picture: undefined };
}

function isLaidOutAsRooms({ grid: { rows, cols, walls }, starts, goals }: Maze): boolean {
  if (rows < 3 || cols < 3 || rows % 2 === 0 || cols % 2 === 0) return false;
  for (let row = 0; row < rows; row++) {
    for (let col = row % 2; col < cols; col += 2) if (walls[row * cols + col] === row % 2) return false;
  }
  const hasRoom = (end: Cell): boolean =>
    !walls[end.row * cols + end.col] && (isOnBorder({ rows, cols }, end) || (end.row & end.col & 1) === 1);
  return starts.every(hasRoom) && goals.every(hasRoom);
}

function roomForEachCell({ rows, cols, walls }: Grid): Grid {
  const grid = wallInRooms(new Grid({ rows, cols, walls }));
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const [cell, room] = [row * cols + col, (2 * row + 1) * grid.cols + 2 * col + 1];
      if (col + 1 < cols) grid.walls[room + 1] = walls[cell] | walls[cell + 1];
      if (row + 1 < rows) grid.walls[room + grid.cols] = walls[cell] | walls[cell + cols];
    }
  }
  return grid;
}
