import type { Blizzard, Cell, Grid } from '@maze/core';

const STEPS = [
  [0, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

/**
 * The usual solution for blizzards: a breadth-first search with a `Set` of (row, column, turn), from each stop to the
 * next. To be fair to it, a blizzard is found by arithmetic and not by moving them all. Returns the turns.
 */
export function setBlizzards(grid: Grid, blizzards: readonly Blizzard[], stops: readonly Cell[]): number {
  const { rows, cols, walls } = grid;
  const heading = new Array<string>(rows * cols).fill('');
  for (const { row, col, direction } of blizzards) heading[row * cols + col] = direction;
  const back = (line: number, turns: number, size: number): number => 1 + ((((line - 1 - turns) % size) + size) % size);
  const isFree = (row: number, col: number, turn: number): boolean => {
    if (row < 0 || row >= rows || walls[row * cols + col]) return false;
    if (row === 0 || row === rows - 1) return true;
    return (
      heading[row * cols + back(col, turn, cols - 2)] !== 'right' &&
      heading[row * cols + back(col, -turn, cols - 2)] !== 'left' &&
      heading[back(row, turn, rows - 2) * cols + col] !== 'down' &&
      heading[back(row, -turn, rows - 2) * cols + col] !== 'up'
    );
  };

  const arrival = (start: Cell, goal: Cell, startTurn: number): number => {
    const queue = [[start.row, start.col, startTurn]];
    const visited = new Set<string>();
    for (const [row, col, turn] of queue) {
      if (row === goal.row && col === goal.col) return turn;
      for (const [down, across] of STEPS) {
        const state = [row + down, col + across, turn + 1];
        const key = `${state[0]},${state[1]},${state[2]}`;
        if (!isFree(state[0], state[1], state[2]) || visited.has(key)) continue;
        visited.add(key);
        queue.push(state);
      }
    }
    return -1;
  };
  return stops.slice(1).reduce((turn, stop, i) => arrival(stops[i], stop, turn), 0);
}
