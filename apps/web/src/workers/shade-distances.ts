import { findDistances, type Grid } from '@maze/core';
import { SHADES } from '../drawing/palette.js';
import { indexOf } from '../scene/cells.js';
import { moveOptionsOf } from '../scene/grids.js';
import type { Scene } from '../scene/scene.js';

/** The cells that the starts reach, within the scene's range if it has one. */
export interface Shading {
  /** For each cell, 1 plus its shade, or 0 where it is not one of them. */
  readonly shades: Uint8Array;
  /** How many they are in the user's unit, the starts included. */
  readonly size: number;
}

/** A range that is not shaded by distance has the farthest shade all over, since the nearest is faint on the floor. */
export function shadeDistances(grid: Grid, scene: Scene): Shading {
  const { shade, range = Infinity } = scene.rules;
  const hasRooms = scene.unit === 'room';
  // From room to room is two cells, unless they have costs, which already share the step between them.
  const stride = hasRooms && !grid.costs ? 2 : 1;
  const field = findDistances(grid, { start: scene.starts, range: range * stride, ...moveOptionsOf(scene) });
  const shades = new Uint8Array(grid.rows * grid.cols);
  const perShade = (field.maxDistance || 1) / (SHADES - 1);
  let size = 0;
  for (const cell of field) {
    shades[indexOf(grid, cell)] = shade ? 1 + Math.round(field.distanceAt(cell) / perShade) : SHADES;
    if (!hasRooms || cell.row & cell.col & 1) size++;
  }
  return { shades, size };
}
