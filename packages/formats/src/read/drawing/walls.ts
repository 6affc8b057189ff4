import type { Grid } from '@maze/core';
import { FormatError } from '../../errors.js';
import { BLANK } from '../rows.js';
import type { Canvas } from './canvas.js';
import type { Lattice } from './lattice.js';
import { DOWN, LEFT, LEVEL, RIGHT, UP, UPRIGHT } from './strokes.js';

/**
 * Takes out of a walled-in grid each wall that the drawing does not have.
 * Throws a `FormatError` for a wall that is drawn in part, or the wrong way.
 */
export function openDoorways(grid: Grid, canvas: Canvas, { ys, xs }: Lattice): void {
  const { cols, walls } = grid;
  for (let i = 0; i < ys.length; i++) {
    for (let j = 0; j < xs.length; j++) {
      const post = 2 * i * cols + 2 * j;
      if (j + 1 < xs.length && !hasWall(canvas, ys[i], xs[j], 0, xs[j + 1] - xs[j])) walls[post + 1] = 0;
      if (i + 1 < ys.length && !hasWall(canvas, ys[i], xs[j], 1, ys[i + 1] - ys[i])) walls[post + cols] = 0;
    }
  }
  // Two doorways in the border with no post between them are one wide gap.
  const widen = (i: number, j: number, along: number): void => {
    const post = 2 * i * cols + 2 * j;
    if (!walls[post - along] && !walls[post + along] && !canvas.arms[canvas.at(ys[i], xs[j])]) walls[post] = 0;
  };
  for (let j = 1; j < xs.length - 1; j++) for (const i of [0, ys.length - 1]) widen(i, j, 1);
  for (let i = 1; i < ys.length - 1; i++) for (const j of [0, xs.length - 1]) widen(i, j, cols);
}

/** Whether a wall runs from the post at `y`, `x` to the next, which is `length` to the right or, with `down`, below. */
function hasWall({ arms, symbols, at, placeOf }: Canvas, y: number, x: number, down: 0 | 1, length: number): boolean {
  const across = 1 - down;
  if (length === 1)
    return (arms[at(y, x)] & (down ? DOWN : RIGHT)) > 0 && (arms[at(y + down, x + across)] & (down ? UP : LEFT)) > 0;

  let [drawn, isSymmetric, holdsSymbol] = [0, true, false];
  for (let step = 1; step < length; step++) {
    const cell = at(y + down * step, x + across * step);
    if (arms[cell] === (down ? UPRIGHT : LEVEL)) drawn++;
    else if (arms[cell])
      throw new FormatError(
        { code: 'misplaced-symbol', symbol: symbols[cell] },
        placeOf(y + down * step, x + across * step),
      );
    else holdsSymbol ||= cell !== BLANK;
    isSymmetric &&= arms[cell] === arms[at(y + down * (length - step), x + across * (length - step))];
  }
  if (drawn === 0 || holdsSymbol) return false;
  if (drawn === length - 1) return true;
  // `+ - +` is a wall and `+- -+` a doorway.
  if (isSymmetric) return arms[at(y + down * (length >> 1), x + across * (length >> 1))] > 0;
  throw new FormatError({ code: 'broken-wall' }, placeOf(y + down, x + across));
}
