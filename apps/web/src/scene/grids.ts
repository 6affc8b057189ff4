// A scene in the library's terms.
import { type Blizzard, type Cell, type EscapeOptions, Grid, type MoveOptions, type World } from '@maze/core';
import { createWorld, type Maze, type Motion, plainMaze } from '@maze/formats';
import { cellAt, inUserUnit, isSame, userSize } from './cells.js';
import { BLIZZARD, DIRECTIONS, FIRE, isBlizzard, isSolid, type Scene, TERRAIN } from './scene.js';

const worlds = new WeakMap<Scene, World>();

/** The walls of one layer, without costs. */
export function gridOf({ rows, cols, layers }: Scene, layer = 0): Grid {
  const tiles = layers[layer];
  const walls = new Uint8Array(tiles.length);
  for (let i = 0; i < tiles.length; i++) walls[i] = isSolid(tiles[i]) ? 1 : 0;
  return new Grid({ rows, cols, walls });
}

/** The walls with their costs, or `undefined` if there is no rough ground. */
export function costedGridOf(scene: Scene): Grid | undefined {
  const [tiles] = scene.layers;
  if (scene.costs.length === 0 || !tiles.some((tile) => tile >= TERRAIN)) return undefined;
  const costs = new Float64Array(tiles.length);
  for (let i = 0; i < tiles.length; i++) costs[i] = tiles[i] >= TERRAIN ? scene.costs[tiles[i] - TERRAIN] : 1;
  return new Grid({ ...gridOf(scene), costs });
}

/** A scene with still walls, as if it had been read from a file. */
export function mazeOf(scene: Scene, grid = costedGridOf(scene) ?? gridOf(scene)): Maze {
  const [starts, goals] = [scene.starts, scene.goals].map((ends) => ends.map((end) => inUserUnit(scene, end)));
  return { ...plainMaze(grid, { starts, goals }), unit: scene.unit, ...userSize(scene) };
}

/** Rooms have no diagonals, and the library refuses the diagonals' rules without them. */
export function moveOptionsOf({ unit, rules: { moves, cutCorners, diagonalCost } }: Scene): MoveOptions {
  return moves === 8 && unit !== 'room' ? { moves, cutCorners, diagonalCost } : {};
}

export function motionOf(scene: Scene): Motion {
  const { kind, rules, layers } = scene;
  if (kind === 'frames') return { kind, frames: layers.map((_, layer) => gridOf(scene, layer)), hold: rules.hold };
  const grid = gridOf(scene);
  if (kind === 'fire') return { kind, grid, fires: firesOf(scene) };
  if (kind === 'blizzards') return { kind, grid, blizzards: blizzardsOf(scene) };
  return { kind: 'sliding', grid, direction: rules.direction, wrap: rules.wrap };
}

/** For the workers. The page asks `shownWorldOf`, which takes no time on a large board. */
export function worldOf(scene: Scene): World {
  const world = worlds.get(scene) ?? createWorld(motionOf(scene));
  worlds.set(scene, world);
  return world;
}

export function tripOf({ starts, goals, stops, rules }: Scene): EscapeOptions {
  return { start: starts, goal: goals.length > 0 ? goals : undefined, via: stops, moves: rules.moves };
}

/** The stops that are still to be made after walking `trail`. */
export function stopsLeft({ stops }: Scene, trail: readonly Cell[]): readonly Cell[] {
  let made = 0;
  for (const cell of trail) while (isSame(stops[made], cell)) made++;
  return stops.slice(made);
}

export function firesOf(scene: Scene): Cell[] {
  const [tiles] = scene.layers;
  const fires: Cell[] = [];
  for (let i = tiles.indexOf(FIRE); i >= 0; i = tiles.indexOf(FIRE, i + 1)) fires.push(cellAt(scene, i));
  return fires;
}

/** Those inside the border, which is the only place where one can be. */
function blizzardsOf({ rows, cols, layers: [tiles] }: Scene): Blizzard[] {
  const blizzards: Blizzard[] = [];
  for (let row = 1; row < rows - 1; row++) {
    for (let col = 1; col < cols - 1; col++) {
      const tile = tiles[row * cols + col];
      if (isBlizzard(tile)) blizzards.push({ row, col, direction: DIRECTIONS[tile - BLIZZARD] });
    }
  }
  return blizzards;
}
