import type { Cell } from '../cell.js';
import { checkGrid, type Grid } from '../grid.js';
import { type Replay, replay } from '../replay.js';
import { checkEnds, checkMovement, type Ends, type MoveOptions } from './options.js';

/** Judges someone's route through still walls: is it legal, and if not, at which step and why. It need not be short. */
export function replayPath(grid: Grid, path: Iterable<Cell>, options: Ends & MoveOptions): Replay {
  const { rows, cols } = checkGrid('grid', grid);
  const { moves, sideWalls } = checkMovement(options);
  return replay(path, {
    rows,
    cols,
    ...checkEnds(options, grid),
    stops: [],
    moves,
    faultOf(from, to) {
      if (grid.isWall(to)) return 'blocked';
      if (!from) return undefined;
      const isWait = from.row === to.row && from.col === to.col;
      // For a straight move these two are its own ends, which are open.
      const sides = [
        { row: from.row, col: to.col },
        { row: to.row, col: from.col },
      ];
      return isWait || sides.filter((side) => grid.isWall(side)).length > sideWalls ? 'illegal-move' : undefined;
    },
  });
}
