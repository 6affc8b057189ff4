import { type Cell, type EscapeTrace, findEscape, MazeError, type NoEscape, traceEscape } from '@maze/core';
import { stopsLeft, tripOf, worldOf } from '../scene/grids.js';
import type { Scene } from '../scene/scene.js';
import type { Spread } from '../scene/shown-world.js';
import { spreadFire } from './spread-fire.js';

/** The most turns × cells for which the classic search is tried. It takes some seconds at this size. */
const MAX_TRACED_STATES = 2 ** 24;

/** A solution is watched in two parts: a step for each turn of the search, then one for each cell of the route. */
export interface MovingSolution {
  readonly walls: 'moving';
  readonly lastStep: number;
  /** The classic search, turn by turn. It is empty where the board is too large for it, and missing if not asked for. */
  readonly turns: EscapeTrace['turns'] | undefined;
  readonly route: Int32Array | undefined;
  readonly reason: NoEscape['reason'] | undefined;
  /** Only with fire. */
  readonly spread: Spread | undefined;
}

export interface Advice {
  /** The last turn of the game so far from which there was a way out, or -1. */
  readonly lastChance: number;
  /** The best way out from there, a cell a turn. */
  readonly route: Int32Array | undefined;
}

/** Only watching needs the classic search. Editing and playing do not wait for it. */
export function solveMoving(scene: Scene, isWatched = false): MovingSolution {
  const fast = findEscape(worldOf(scene), tripOf(scene));
  const trace = isWatched ? traceIfSmall(scene, fast.found ? fast.steps : scene.rows + scene.cols) : undefined;
  const result = trace?.result ?? fast;
  const turns = isWatched ? (trace?.turns ?? []) : undefined;
  const route = result.found ? result.path.indices : undefined;
  const lastStep = Math.max((turns?.length ?? 0) + (route?.length ?? 0) - 1, 0);
  const spread = scene.kind === 'fire' ? spreadFire(scene) : undefined;
  return { walls: 'moving', lastStep, turns, route, reason: result.found ? undefined : result.reason, spread };
}

/** `trail` is the player's cell in each turn so far. */
export function advise(scene: Scene, trail: readonly Cell[]): Advice {
  let advice: Advice = { lastChance: -1, route: undefined };
  // Whoever can still escape could also escape a turn earlier, so the turns can be halved. The latest is the likeliest.
  for (let low = 0, high = trail.length - 1, turn = high; low <= high; turn = (low + high) >> 1) {
    const via = stopsLeft(scene, trail.slice(0, turn + 1));
    const result = findEscape(worldOf(scene), { ...tripOf(scene), start: trail[turn], startTurn: turn, via });
    if (result.found) {
      advice = { lastChance: turn, route: result.path.indices };
      low = turn + 1;
    } else high = turn - 1;
  }
  return advice;
}

function traceIfSmall(scene: Scene, turns: number): EscapeTrace | undefined {
  if (turns * scene.rows * scene.cols > MAX_TRACED_STATES) return undefined;
  try {
    return traceEscape(worldOf(scene), tripOf(scene));
  } catch (error) {
    if (error instanceof MazeError && error.code === 'too-large') return undefined;
    throw error;
  }
}
