// Edits that remake the whole board: its size, its world, or all of its tiles.
import type { Cell, Size } from '@maze/core';
import { indexOf, isOnEdge, nearestInside } from './cells.js';
import { blankScene, FIRE, FLOOR, type Kind, type Scene, WALL } from './scene.js';

/** The least side of a board with blizzards: a border round one cell. */
const LEAST_VALLEY = 3;

/** Keeps the top left of the board. A mark on the last row or column stays on it. */
export function resize(scene: Scene, wanted: Size): Scene {
  const least = scene.kind === 'blizzards' ? LEAST_VALLEY : 1;
  const scale = (side: number): number => (scene.unit === 'room' ? 2 * side + 1 : Math.max(side, least));
  const size = { rows: scale(wanted.rows), cols: scale(wanted.cols) };
  const inset = scene.unit === 'room' ? 1 : 0;
  const follow = (place: number, before: number, after: number): number =>
    place > inset && place === before - 1 - inset ? after - 1 - inset : Math.min(place, after - 1 - inset);
  const moved = ({ row, col }: Cell): Cell => ({
    row: follow(row, scene.rows, size.rows),
    col: follow(col, scene.cols, size.cols),
  });
  const resized: Scene = {
    ...scene,
    ...size,
    layers: scene.layers.map((tiles) => crop(tiles, scene, size, scene.kind === 'blizzards' ? 1 : 0)),
    starts: scene.starts.map(moved),
    goals: scene.goals.map(moved),
    stops: scene.stops.map(moved),
  };
  return tidy(scene.kind === 'blizzards' ? withValleyEnds(resized) : resized);
}

/** Takes away every wall, and keeps the marks and the rules. */
export function clear(scene: Scene): Scene {
  return refill(scene, [new Uint8Array(scene.rows * scene.cols)]);
}

/** Replaces the tiles with `layers`, which it takes over, and makes room for the marks. */
export function refill(scene: Scene, layers: Uint8Array[]): Scene {
  return tidy({ ...scene, layers, costs: [] });
}

/** Turns a moving board into another world, with as many of its walls as make sense there. */
export function changeWorld(scene: Scene, kind: Kind): Scene {
  if (kind === 'blizzards') {
    const size = { rows: Math.max(scene.rows, LEAST_VALLEY), cols: Math.max(scene.cols, LEAST_VALLEY) };
    return tidy(withValleyEnds(blankScene(kind, size)));
  }
  const walls = scene.layers[0].map((tile) => (tile === WALL && scene.kind !== 'blizzards' ? WALL : FLOOR));
  const changed = { ...blankScene(kind, scene), layers: [walls] };
  if (kind !== 'fire') return tidy(changed);
  walls[0] = FIRE;
  return tidy({ ...changed, starts: [{ row: scene.rows >> 1, col: scene.cols >> 1 }], goals: [] });
}

/** A copy of the tiles in another size, less `trim` rows and columns at the old bottom and right. */
function crop(tiles: Uint8Array, before: Size, after: Size, trim: number): Uint8Array {
  const cropped = new Uint8Array(after.rows * after.cols);
  const width = Math.min(before.cols - trim, after.cols);
  for (let row = 0; row < Math.min(before.rows - trim, after.rows); row++) {
    cropped.set(tiles.subarray(row * before.cols, row * before.cols + width), row * after.cols);
  }
  return cropped;
}

function withValleyEnds(scene: Scene): Scene {
  const stops = scene.stops.map((stop) => nearestInside(scene, stop)).filter((stop) => !isOnEdge(scene, stop));
  return { ...scene, starts: [{ row: 0, col: 1 }], goals: [{ row: scene.rows - 1, col: scene.cols - 2 }], stops };
}

/** Closes the border where the board needs one, and opens the cells under the marks. Changes the tiles in place. */
function tidy(scene: Scene): Scene {
  const { rows, cols, layers } = scene;
  if (scene.kind === 'blizzards' || scene.unit === 'room') {
    layers[0].fill(WALL, 0, cols).fill(WALL, (rows - 1) * cols);
    for (let row = 0; row < rows; row++) layers[0][row * cols] = layers[0][row * cols + cols - 1] = WALL;
  }
  if (scene.unit === 'room') {
    for (let row = 0; row < rows; row += 2) for (let col = 0; col < cols; col += 2) layers[0][row * cols + col] = WALL;
  }
  for (const mark of [...scene.starts, ...scene.goals, ...scene.stops]) layers[0][indexOf(scene, mark)] = FLOOR;
  return scene;
}
