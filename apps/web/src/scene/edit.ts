import type { Cell } from '@maze/core';
import { cellsAround, includes, indexOf, isOnEdge, isSame, nearestPlace } from './cells.js';
import { FLOOR, isBlizzard, isSolid, MAX_TERRAINS, type Scene, TERRAIN } from './scene.js';

/** The lists of a scene whose cells can be placed and dragged. */
export type Marks = 'starts' | 'goals' | 'stops';

/** Puts `tile` on those of `cells` that can take it. Returns the same scene if nothing changes. */
export function paint(scene: Scene, layer: number, cells: readonly Cell[], tile: number): Scene {
  const changed = cells.filter(
    (cell) => scene.layers[layer][indexOf(scene, cell)] !== tile && canTake(scene, layer, cell, tile),
  );
  if (changed.length === 0) return scene;
  const tiles = scene.layers[layer].slice();
  for (const cell of changed) tiles[indexOf(scene, cell)] = tile;
  return { ...scene, layers: scene.layers.with(layer, tiles) };
}

/** The tile for ground of this cost, and the scene that knows it. */
export function withTerrain(scene: Scene, cost: number): [Scene, number] {
  const known = scene.costs.indexOf(cost);
  if (known >= 0) return [scene, TERRAIN + known];
  if (scene.costs.length === MAX_TERRAINS) return [scene, FLOOR];
  return [{ ...scene, costs: [...scene.costs, cost] }, TERRAIN + scene.costs.length];
}

/**
 * Moves one start, goal or stop, or adds one past the last, on the nearest cell within `reach` where it can stand.
 * Returns the same scene if there is none.
 */
export function placeMark(scene: Scene, marks: Marks, position: number, target: Cell, reach = 0): Scene {
  const places = cellsAround(scene, target, reach).map((cell) => nearestPlace(scene, cell));
  const cell = places.find((place) => canStand(scene, marks, place));
  if (!cell || isSame(scene[marks][position], cell)) return scene;
  return { ...scene, [marks]: scene[marks].toSpliced(position, 1, cell) };
}

export function removeMark(scene: Scene, marks: Marks, position: number): Scene {
  return { ...scene, [marks]: scene[marks].toSpliced(position, 1) };
}

/** The start, goal or stop within `reach` of a cell. */
export function markAt(scene: Scene, { row, col }: Cell, reach = 0): { marks: Marks; position: number } | undefined {
  for (const marks of ['starts', 'goals', 'stops'] as const) {
    const position = scene[marks].findIndex((mark) => Math.hypot(mark.row - row, mark.col - col) <= reach);
    if (position >= 0) return { marks, position };
  }
  return undefined;
}

function canTake(scene: Scene, layer: number, cell: Cell, tile: number): boolean {
  if (scene.unit === 'room' && (cell.row + cell.col) % 2 === 0) return false;
  // The border of a valley is what its blizzards wrap inside.
  if (scene.kind === 'blizzards' && isBlizzard(tile) && isOnEdge(scene, cell)) return false;
  if (tile === FLOOR || tile >= TERRAIN) return true;
  // A later frame may well close the cell where the player began.
  if (includes(scene.starts, cell)) return layer > 0;
  return wallsMove(scene) || !includes(scene.goals, cell);
}

function canStand(scene: Scene, marks: Marks, cell: Cell): boolean {
  return !isSolid(scene.layers[0][indexOf(scene, cell)]) || (marks !== 'starts' && wallsMove(scene));
}

function wallsMove({ kind }: Scene): boolean {
  return kind === 'sliding' || kind === 'frames';
}
