import type { Cell, World } from '@maze/core';
import { cellAt } from '../scene/cells.js';
import { FIRE, FLOOR, HEADINGS, isBlizzard, type Scene, WALL } from '../scene/scene.js';
import { blizzardsAt } from '../scene/shown-world.js';
import { markersOf } from './paint-marks.js';
import type { Painting, Sliders } from './painting.js';
import { Fill } from './palette.js';

const NOTHING: readonly Cell[] = [];

/** A moving board in one turn, with a shadow wherever a wall lands next, and the cells in `reached` lit. */
export function paintWorld(scene: Scene, world: World, turn: number, reached?: Int32Array): Painting {
  const { rows, cols, kind, layers } = scene;
  const isWall = (index: number, at = turn): boolean => world.isWall(cellAt(scene, index), at);
  const movingFill = kind === 'fire' ? Fill.fire : kind === 'blizzards' ? Fill.blizzard : Fill.wall;
  const lit = reached && new Uint8Array(rows * cols);
  if (lit) for (const index of reached) lit[index] = 1;
  return {
    rows,
    cols,
    fillAt(index) {
      if (isWall(index)) return layers[0][index] === WALL ? Fill.wall : movingFill;
      return lit?.[index] ? Fill.queued : Fill.floor;
    },
    isSlow: true,
    // Blizzards swap places with the player, so where one stands now, it matters whether another follows.
    isThreatened: (index) =>
      isWall(index, turn + 1) && (kind === 'blizzards' ? layers[0][index] !== WALL : !isWall(index)),
    sliders: slidersOf(scene, turn, isWall),
    lines: [],
    markers: markersOf(scene),
  };
}

/** One layer of a moving board as it was drawn, for the editor. */
export function paintTiles(scene: Scene, layer: number): Painting {
  const tiles = scene.layers[layer];
  const fillOf = (tile: number): number => (tile === FIRE ? Fill.fire : isBlizzard(tile) ? Fill.blizzard : Fill.wall);
  return {
    rows: scene.rows,
    cols: scene.cols,
    fillAt: (index) => (tiles[index] === FLOOR ? Fill.floor : fillOf(tiles[index])),
    sliders: slidersOf(scene, 0, (index) => tiles[index] === WALL),
    lines: [],
    markers: markersOf(scene),
  };
}

function slidersOf(scene: Scene, turn: number, isWall: (index: number) => boolean): Sliders | undefined {
  if (scene.kind === 'blizzards') {
    const headingsAt = (index: number): readonly Cell[] =>
      scene.layers[0][index] === WALL ? NOTHING : blizzardsAt(scene, cellAt(scene, index), turn);
    return { look: 'arrow', headingsAt };
  }
  if (scene.kind !== 'sliding') return undefined;
  const heading = [HEADINGS[scene.rules.direction]];
  return { look: 'block', headingsAt: (index) => (isWall(index) ? heading : NOTHING) };
}
