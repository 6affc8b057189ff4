import { type Direction, Grid } from '@maze/core';
import { hasCornerWalls, isOnBorder } from '../border.js';
import { FormatError } from '../errors.js';
import type { Legend } from '../read/legend.js';
import type { Parsed } from '../read/paint.js';
import { type ReadOptions, readFile } from '../read/read-maze.js';
import type { Board, Motion } from './board.js';
import { readFrames } from './frames.js';
import { boardRole, directionOf, fireRole } from './symbols.js';

export interface BoardOptions extends ReadOptions {
  /** By default arrows on the board are blizzards, and without any the walls fall. */
  readonly motion?: Direction | 'frames' | 'fire' | undefined;
  /** Whether sliding walls come back in at the other side. */
  readonly wrap?: boolean | undefined;
  /** Whether the last frame stays for good. */
  readonly hold?: boolean | undefined;
}

/** Reads a board in any format of cells. Rejects with a `FormatError` for bad input and for options that do not fit. */
export async function readBoard(bytes: Uint8Array, options: BoardOptions = {}): Promise<Board> {
  const { motion, wrap = false, hold = false } = options;
  if (wrap && (motion === 'frames' || motion === 'fire')) throw new FormatError({ code: 'wrap-without-sliding' });
  if (hold && motion !== 'frames') throw new FormatError({ code: 'hold-without-frames' });
  const isFire = motion === 'fire';
  const legend: Legend = { ...options, usualRole: isFire ? fireRole : boardRole, anyMarks: isFire, isBoard: true };

  if (motion === 'frames') {
    const parts = await readFrames(bytes, legend, options.format);
    for (const part of parts) checkBoard(part, options);
    const mazes = parts.map((part) => part.maze);
    const [starts, goals] = (['starts', 'goals'] as const).map(
      (end) => mazes.find((maze) => maze[end].length)?.[end] ?? [],
    );
    return {
      kind: 'frames',
      frames: mazes.map((maze) => wallsOf(maze.grid)),
      hold,
      starts,
      goals,
      reading: mazes[0].reading,
    };
  }
  const parsed = await readFile(bytes, legend, options.format);
  checkBoard(parsed, options);
  const { starts, goals, reading } = parsed.maze;
  const board = { ...motionOf(parsed, motion, wrap), starts, goals, reading };
  // A lone `E` in the entrance of a valley is the expedition about to set out, and not the end.
  const isInEntrance = board.kind === 'blizzards' && starts.length === 0 && goals.length === 1 && goals[0].row === 0;
  return isInEntrance && parsed.symbols?.includes('E') ? { ...board, starts: goals, goals: [] } : board;
}

function checkBoard({ maze, hazards, placeOf }: Parsed, { motion }: BoardOptions): void {
  if (maze.unit === 'room') throw new FormatError({ code: 'rooms-cannot-move' });
  const arrow = motion && hazards?.find(({ symbol }) => directionOf(symbol));
  if (arrow) throw new FormatError({ code: 'arrows-with-motion', symbol: arrow.symbol }, placeOf?.(arrow));
}

function motionOf(parsed: Parsed, motion: Direction | 'fire' | undefined, wrap: boolean): Motion {
  const { maze, hazards = [] } = parsed;
  const grid = wallsOf(maze.grid);
  if (motion === 'fire') return { kind: 'fire', grid, fires: hazards.map(({ row, col }) => ({ row, col })) };
  if (hazards.length === 0) {
    if (!motion) checkNotFrames(parsed);
    return { kind: 'sliding', grid, direction: motion ?? 'down', wrap };
  }
  checkBorder(parsed);
  if (wrap) throw new FormatError({ code: 'wrap-without-sliding' });
  const blizzards = hazards.map(({ row, col, symbol }) => ({ row, col, direction: directionOf(symbol) as Direction }));
  return { kind: 'blizzards', grid, blizzards };
}

/** Every turn takes as long as any other, so terrain is plain floor. */
function wallsOf(grid: Grid): Grid {
  return grid.costs ? new Grid({ ...grid, costs: undefined }) : grid;
}

/** Empty lines that cut a board into equal parts may as well be between frames. */
function checkNotFrames({ maze, breaks = [] }: Parsed): void {
  const frames = breaks.length + 1;
  const height = maze.rows / frames;
  if (frames > 1 && height > 1 && [...breaks].every((row, i) => row === (i + 1) * height)) {
    throw new FormatError({ code: 'ambiguous-frames', frames });
  }
}

/** Blizzards wrap round inside a border, which has walls at its corners and along most of its length. */
function checkBorder({ maze, hazards = [], placeOf }: Parsed): void {
  const { rows, cols, walls } = maze.grid;
  let [cells, open] = [0, 0];
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(cols - 1, 1);
    for (let col = 0; col < cols; col += step, cells++) open += 1 - walls[row * cols + col];
  }
  const astray = hazards.find((hazard) => isOnBorder(maze.grid, hazard));
  const arrow = astray ?? (hasCornerWalls(maze.grid) && open * 2 < cells ? undefined : hazards[0]);
  if (arrow) throw new FormatError({ code: 'no-border', symbol: arrow.symbol }, placeOf?.(arrow));
}
