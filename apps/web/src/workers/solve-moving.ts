import { type Cell, type EscapeTrace, findEscape, MazeError, type NoEscape, traceEscape } from '@maze/core';
import { stopsLeft, tripOf, worldOf } from '../scene/grids.js';
import type { Scene } from '../scene/scene.js';

/** Boards with more cells than this are not even tried with the classic search, which would take many seconds. */
const MAX_TRACED_CELLS = 2 ** 17;

/** A solution is watched in two parts: a step for each turn of the search, then one for each cell of the route. */
export interface MovingSolution {
  readonly walls: 'moving';
  readonly lastStep: number;
  /** The classic search, turn by turn. It is empty where the board is too large for it. */
  readonly turns: EscapeTrace['turns'];
  readonly route: Int32Array | undefined;
  readonly reason: NoEscape['reason'] | undefined;
}

export interface Advice {
  /** The last turn of the game so far from which there was a way out, or -1. */
  readonly lastChance: number;
  /** The best way out from there, a cell a turn. */
  readonly route: Int32Array | undefined;
}

export function solveMoving(scene: Scene): MovingSolution {
  const trace = traceIfSmall(scene);
  const result = trace?.result ?? findEscape(worldOf(scene), tripOf(scene));
  const turns = trace?.turns ?? [];
  const route = result.found ? result.path.indices : undefined;
  const lastStep = Math.max(turns.length + (route?.length ?? 0) - 1, 0);
  return { walls: 'moving', lastStep, turns, route, reason: result.found ? undefined : result.reason };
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

function traceIfSmall(scene: Scene): EscapeTrace | undefined {
  if (scene.rows * scene.cols > MAX_TRACED_CELLS) return undefined;
  try {
    return traceEscape(worldOf(scene), tripOf(scene));
  } catch (error) {
    if (error instanceof MazeError && error.code === 'too-large') return undefined;
    throw error;
  }
}
