import { type Cell, checkCell, indexOfCell, isOnEdge, modulo } from '../cell.js';
import { checkChoice, MazeError } from '../errors.js';
import { WallBits } from '../fast/bits/wall-bits.js';
import { type RowMask, tuned } from '../fast/tuning.js';
import { checkGridWithoutCosts, type Grid } from '../grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../moves.js';
import { stillBlizzardWalls } from './blizzard-walls.js';
import { described, MOVERS, STILL_WALL } from './obstacles.js';
import { commonPeriod } from './period.js';
import { DIRECTIONS, type Direction, type World } from './world.js';

/** A wall that moves by itself, and where it is on turn 0. */
export interface Blizzard extends Cell {
  readonly direction: Direction;
}

export interface BlizzardOptions {
  readonly blizzards: readonly Blizzard[];
}

/**
 * Each blizzard moves a cell a turn and wraps round inside the grid's outermost ring of cells. Blizzards pass through
 * each other and over the grid's walls, which stand still. The player has 4 moves, needs a cell free only after the
 * blizzards have moved, and by default goes from a gap in the first row to a gap in the last.
 */
export function blizzardWorld(grid: Grid, options: BlizzardOptions): World {
  return packedBlizzardWorld(grid, layOut(checkGridWithoutCosts('grid', grid), options?.blizzards));
}

/** `blizzardWorld` from a layer of the grid's size for each of the `DIRECTIONS`, with 1 where a blizzard begins. */
export function packedBlizzardWorld(grid: Grid, [up, left, right, down]: readonly Uint8Array[]): World {
  const { rows, cols, walls } = grid;
  const height = rows - 2;
  const width = cols - 2;
  /** The row or column that is `turns` before `line`, going round within `size` lines. */
  const back = (line: number, turns: number, size: number): number => 1 + modulo(line - 1 - turns, size);
  /** A bit for each direction in which a blizzard on the cell is heading. */
  const headingsAt = ({ row, col }: Cell, turn: number): number =>
    (up[back(row, -turn, height) * cols + col] << UP) |
    (left[row * cols + back(col, -turn, width)] << LEFT) |
    (right[row * cols + back(col, turn, width)] << RIGHT) |
    (down[back(row, turn, height) * cols + col] << DOWN);

  const createMask = (): RowMask => {
    const [still, ups, lefts, rights, downs] = [walls, up, left, right, down].map((layer) => new WallBits(layer, cols));
    const lastWord = (cols - 1) >> 5;
    return (bits, at, row, turn) => {
      if (row >= 1 && row <= height && width > 0) {
        // The shifted layers spill into the first and last columns, where no blizzard goes.
        const firstCol = bits[at] & 1;
        const lastCol = bits[at + lastWord] & (1 << ((cols - 1) & 31));
        const shift = modulo(turn, width);
        rights.clearShifted(bits, at, row, shift);
        rights.clearShifted(bits, at, row, shift - width);
        lefts.clearShifted(bits, at, row, -shift);
        lefts.clearShifted(bits, at, row, width - shift);
        downs.clear(bits, at, back(row, turn, height));
        ups.clear(bits, at, back(row, -turn, height));
        bits[at] |= firstCol;
        bits[at + lastWord] |= lastCol;
      }
      still.clear(bits, at, row);
    };
  };

  const world: World = {
    rows,
    cols,
    period: commonPeriod(
      up.includes(1) || down.includes(1) ? height : 1,
      left.includes(1) || right.includes(1) ? width : 1,
    ),
    needsFreeBefore: false,
    moves: 4,
    start: gapsIn(grid, 0),
    goal: gapsIn(grid, rows - 1),
    isWall: (cell, turn) =>
      walls[indexOfCell(cell, cols)] !== 0 || (!isOnEdge(grid, cell) && headingsAt(cell, turn) !== 0),
  };
  described(world, (cell, turn) => (walls[indexOfCell(cell, cols)] ? STILL_WALL : MOVERS[headingsAt(cell, turn)]));
  return tuned(world, { createMask, stillWalls: () => stillBlizzardWalls(grid, [up, left, right, down]) });
}

function layOut(grid: Grid, blizzards: readonly Blizzard[]): Uint8Array[] {
  if (!Array.isArray(blizzards)) throw new MazeError('invalid-argument', 'blizzards', blizzards, 'an array');
  const layers = DIRECTIONS.map(() => new Uint8Array(grid.walls.length));
  for (const blizzard of blizzards) {
    if (isOnEdge(grid, checkCell('blizzards', blizzard, grid))) {
      throw new MazeError('outside-grid', 'blizzards', blizzard, 'a cell inside the border');
    }
    const layer = layers[DIRECTIONS.indexOf(checkChoice('direction', blizzard.direction, DIRECTIONS))];
    layer[indexOfCell(blizzard, grid.cols)] = 1;
  }
  return layers;
}

/** The middle cell of each run of floor in a row, or `undefined` if it has none. */
function gapsIn({ cols, walls }: Grid, row: number): Cell[] | undefined {
  const gaps: Cell[] = [];
  for (let col = 0; col < cols; col++) {
    const first = col;
    while (col < cols && !walls[row * cols + col]) col++;
    if (col > first) gaps.push({ row, col: (first + col - 1) >> 1 });
  }
  return gaps.length > 0 ? gaps : undefined;
}
