import { findEscape, findPath } from '@maze/core';
import {
  createWorld,
  drawEscape,
  drawEscapeAnimation,
  drawSolution,
  FormatError,
  findBoardEnds,
  type Picture,
  toMazeRoute,
  writeBoard,
  writeMaze,
} from '@maze/formats';
import { type Catalog, describeFormatError, describeLoss } from '@maze/messages';
import { mazeOf, motionOf, moveOptionsOf, tripOf } from '../scene/grids.js';
import type { Scene } from '../scene/scene.js';
import { inBoth } from './in-both.js';

export type Output = 'text' | 'svg' | 'png';

export interface Written {
  /** Missing if a limit stood in the way. */
  readonly bytes?: Uint8Array | undefined;
  /** What was left out, or which limit it was. */
  readonly said?: Catalog<string> | undefined;
}

/** The scene as text, or as a drawing with its route. With a `picture`, the route is drawn over that. */
export async function writeScene(scene: Scene, output: Output, picture: Picture | undefined): Promise<Written> {
  try {
    if (output === 'text') return await writeText(scene);
    return { bytes: await (scene.kind === 'still' ? drawStill(scene, output, picture) : drawMoving(scene, output)) };
  } catch (error) {
    if (error instanceof FormatError) return { said: inBoth((language) => describeFormatError(error, language)) };
    throw error;
  }
}

async function writeText(scene: Scene): Promise<Written> {
  const { kind, unit, starts, goals } = scene;
  if (kind !== 'still') return { bytes: new TextEncoder().encode(writeBoard({ ...motionOf(scene), starts, goals })) };
  const { bytes, losses } = await writeMaze(mazeOf(scene), unit === 'room' ? 'thin' : 'text');
  const said = inBoth((language) => losses.map((loss) => describeLoss(loss, language)).join(' '));
  return { bytes, said: losses.length > 0 ? said : undefined };
}

function drawStill(scene: Scene, format: 'svg' | 'png', picture: Picture | undefined): Promise<Uint8Array> {
  const maze = { ...mazeOf(scene), picture };
  const moves = moveOptionsOf(scene);
  const { closest, fewestBends, shade } = scene.rules;
  const result = findPath(maze.grid, { start: scene.starts, goal: scene.goals, ...moves, closest, fewestBends });
  const found = result.found ? result : result.closest;
  const route = found && toMazeRoute(maze, found);
  return drawSolution(maze, { route, starts: maze.starts, goals: maze.goals, shade, ...moves }, format);
}

function drawMoving(scene: Scene, format: 'svg' | 'png'): Promise<Uint8Array> {
  const board = { ...motionOf(scene), starts: scene.starts, goals: scene.goals };
  const world = createWorld(board);
  const result = findEscape(world, tripOf(scene));
  const { starts, goals } = findBoardEnds(board, world);
  const attempt = {
    route: result.found ? result : undefined,
    starts,
    goals,
    via: scene.stops,
    moves: scene.rules.moves,
  };
  return format === 'svg' ? drawEscapeAnimation(board, attempt) : drawEscape(board, attempt, format);
}
