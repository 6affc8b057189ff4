import type { Cell, Size } from '@maze/core';
import { findGaps, type Gap, isInside } from './border.js';
import { FormatError } from './errors.js';
import type { Marks, Maze } from './maze.js';
import { enterPicture } from './pictures/enter.js';
import { roomAt, toGridCell } from './rooms.js';

/** What gave an end. `'nearest-gap'` is for a chosen end that lay in a picture's margin. */
export type EndSource = 'options' | 'nearest-gap' | 'marks' | 'gaps' | 'corners' | 'inner-corners' | 'edge';

/** The ends of a search, with at least one of each, and where they came from. */
export interface Ends extends Marks {
  readonly startsFrom: EndSource;
  readonly goalsFrom: EndSource;
}

/** The ends that the user chose. An empty list is no choice. */
export interface ChosenEnds {
  readonly starts?: readonly Cell[] | undefined;
  readonly goals?: readonly Cell[] | undefined;
}

/** One side of a search: its starts or its goals. */
export interface End {
  readonly cells: readonly Cell[];
  readonly from: EndSource;
}

/**
 * Each end comes from the first of these that gives it: the user's choice, the file's marks, the only two gaps in the
 * border, the top-left and bottom-right corners. All cells are in the maze's unit, and a chosen one may be a wall.
 * Throws a `FormatError` for a chosen end outside the maze, and if nothing gives an end.
 */
export function findEnds(maze: Maze, chosen: ChosenEnds = {}): Ends {
  let start = enter(maze, givenEnd('start', chosen.starts, maze.starts, maze));
  let goal = enter(maze, givenEnd('goal', chosen.goals, maze.goals, maze));
  if (!start || !goal) {
    const [usualStart, usualGoal] = usualEnds(maze, start, goal);
    start ??= usualStart;
    goal ??= usualGoal;
  }
  return pairEnds(start, goal, otherWallOf(maze));
}

/** Throws a `FormatError` if either is missing. `otherWall` is a value of the `wall` option that it then advises. */
export function pairEnds(start: End | undefined, goal: End | undefined, otherWall?: string): Ends {
  if (!start || !goal) {
    const missing = (['start', 'goal'] as const).filter((end) => !{ start, goal }[end]);
    throw new FormatError({ code: 'no-ends', missing, otherWall });
  }
  return { starts: start.cells, goals: goal.cells, startsFrom: start.from, goalsFrom: goal.from };
}

/** The user's choice, checked, or else the file's marks. */
export function givenEnd(
  end: 'start' | 'goal',
  chosen: readonly Cell[] | undefined,
  marks: readonly Cell[],
  size: Size,
): End | undefined {
  if (chosen?.length) return { cells: checkInside(end, chosen, size), from: 'options' };
  return marks.length > 0 ? { cells: marks, from: 'marks' } : undefined;
}

export function checkInside(end: 'start' | 'goal' | 'stop', cells: readonly Cell[], size: Size): readonly Cell[] {
  const { rows, cols } = size;
  const cell = cells.find((candidate) => !isInside(size, candidate));
  if (cell) throw new FormatError({ code: 'end-outside', end, cell, size: { rows, cols } });
  return cells;
}

function enter({ picture }: Maze, end: End | undefined): End | undefined {
  if (!picture || end?.from !== 'options') return end;
  const cells = end.cells.map((cell) => enterPicture(picture, cell));
  const moved = cells.some(({ row, col }, i) => row !== end.cells[i].row || col !== end.cells[i].col);
  return moved ? { cells, from: 'nearest-gap' } : end;
}

function usualEnds(maze: Maze, start: End | undefined, goal: End | undefined): (End | undefined)[] {
  const gaps = gapsOf(maze);
  if (gaps?.length === 2) {
    // Whoever starts in the second gap means to leave by the first, not to stand still.
    const [first, second] = gaps;
    const backwards = (holds(second, start) && !holds(first, start)) || (holds(first, goal) && !holds(second, goal));
    return (backwards ? [second, first] : gaps).map((gap) => ({ cells: [gap.middle], from: 'gaps' }));
  }
  // A round maze has one way in, and its other end in the middle.
  if (maze.picture && gaps?.length === 1 && (start || goal) && !holds(gaps[0], start ?? goal)) {
    const gap: End = { cells: [gaps[0].middle], from: 'gaps' };
    return maze.picture.corners.map((cell): End => (cell ? { cells: [cell], from: 'corners' } : gap));
  }
  const inset = maze.unit === 'cell' && gaps?.length === 0 ? 1 : 0;
  return cornersOf(maze, inset).map((cell) => cell && { cells: [cell], from: inset ? 'inner-corners' : 'corners' });
}

function gapsOf(maze: Maze): Gap[] | undefined {
  if (maze.picture) return widen(maze.picture.gaps);
  const gaps = findGaps(maze.grid);
  if (maze.unit !== 'room') return gaps;
  return gaps?.map(({ first, last }) => {
    const [a, b] = [roomAt(maze, first), roomAt(maze, last)];
    return { first: a, middle: { row: (a.row + b.row) >> 1, col: (a.col + b.col) >> 1 }, last: b };
  });
}

/** A picture gives only the middle of each gap. A dot or a click near that is meant to be in the gap. */
function widen(middles: readonly Cell[]): Gap[] {
  const [a, b = a] = middles;
  const reach = a ? Math.hypot(a.row - b.row, a.col - b.col) / 10 : 0;
  const shift = ({ row, col }: Cell, by: number): Cell => ({ row: row + by, col: col + by });
  return middles.map((middle) => ({ first: shift(middle, -reach), middle, last: shift(middle, reach) }));
}

function holds({ first, last }: Gap, end: End | undefined): boolean {
  const inGap = ({ row, col }: Cell): boolean =>
    row >= first.row && row <= last.row && col >= first.col && col <= last.col;
  return end?.cells.some(inGap) ?? false;
}

function cornersOf(maze: Maze, inset: number): readonly (Cell | undefined)[] {
  if (maze.picture) return maze.picture.corners;
  const corners = [
    { row: inset, col: inset },
    { row: maze.rows - 1 - inset, col: maze.cols - 1 - inset },
  ];
  const isOpen = (cell: Cell): boolean => maze.grid.contains(cell) && !maze.grid.isWall(cell);
  return corners.map((cell) => (isOpen(toGridCell(maze, cell)) ? cell : undefined));
}

/** Many programs write 1 for an open cell. */
function otherWallOf({ reading }: Maze): string | undefined {
  return reading.walls.includes('1') && !reading.walls.includes('0') ? '0' : undefined;
}
