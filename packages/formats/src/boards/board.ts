import {
  type Blizzard,
  blizzardWorld,
  type Cell,
  type Cells,
  type Direction,
  fireWorld,
  framesWorld,
  type Grid,
  slidingWorld,
  type World,
} from '@maze/core';
import { type ChosenEnds, checkInside, type End, type EndSource, type Ends, givenEnd, pairEnds } from '../ends.js';
import { FormatError } from '../errors.js';
import type { Marks, Reading } from '../maze.js';

/** What moves on a board, as it stands on turn 0. */
export type Motion =
  | { readonly kind: 'sliding'; readonly grid: Grid; readonly direction: Direction; readonly wrap: boolean }
  | { readonly kind: 'frames'; readonly frames: readonly Grid[]; readonly hold: boolean }
  | { readonly kind: 'blizzards'; readonly grid: Grid; readonly blizzards: readonly Blizzard[] }
  | { readonly kind: 'fire'; readonly grid: Grid; readonly fires: readonly Cell[] };

/** A maze whose walls move, as a file gave it. `starts` and `goals` are the ends that the file marks. */
export type Board = Motion & Marks & { readonly reading: Reading };

/** The world to search. It has its own default ends, not the board's marks: `findBoardEnds` weighs the two. */
export function createWorld(board: Motion): World {
  switch (board.kind) {
    case 'sliding':
      return slidingWorld(board.grid, board);
    case 'frames':
      return framesWorld(board.frames, board);
    case 'blizzards':
      return blizzardWorld(board.grid, board);
    case 'fire':
      return fireWorld(board.grid, board);
  }
}

/**
 * Each end comes from the user's choice, or else the board's marks, or else the default of its world.
 * Throws a `FormatError` for a chosen end or a stop outside the board, and if nothing gives an end.
 */
export function findBoardEnds(
  board: Motion & Marks,
  world: World,
  chosen: ChosenEnds & { readonly via?: readonly Cell[] | undefined } = {},
): Ends {
  const [usualStart, usualGoal] = usualEnds(board.kind, world);
  const start = givenEnd('start', chosen.starts, board.starts, world) ?? usualStart;
  const goal = givenEnd('goal', chosen.goals, board.goals, world) ?? usualGoal;
  checkInside('stop', chosen.via ?? [], world);
  if (!start && board.kind === 'fire') throw new FormatError({ code: 'no-player' });
  return pairEnds(start, goal);
}

function usualEnds(kind: Motion['kind'], { rows, cols, start, goal }: World): (End | undefined)[] {
  const end = (cells: Cells | undefined, from: EndSource): End | undefined => cells && { cells: [cells].flat(), from };
  if (kind === 'blizzards') return [end(start, 'gaps'), end(goal, 'gaps')];
  if (kind === 'fire') return [undefined, end(goal, 'edge')];
  return [end({ row: rows - 1, col: 0 }, 'corners'), end({ row: 0, col: cols - 1 }, 'corners')];
}
