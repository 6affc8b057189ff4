import type { Cell } from '@maze/core';
import { PALETTE } from './palette.js';
import type { Mark, Point } from './scene.js';

export type MarkKind = 'start' | 'goal' | 'stop' | 'player';

/** Each with its size as a share of the usual radius. */
const MARKS = {
  start: { kind: 'disc', size: 0.85, color: PALETTE.start },
  goal: { kind: 'diamond', size: 1.05, color: PALETTE.goal },
  stop: { kind: 'diamond', size: 0.65, color: PALETTE.route },
  player: { kind: 'disc', size: 0.8, color: PALETTE.player },
} as const;

/** More ends than this, such as the whole edge of a board, would bury the drawing. */
const MAX_ENDS = 8;

/** A mark on a white halo, which sets it off from a wall and from the route. */
export function markAt(what: MarkKind, { x, y }: Point, radius: number): Mark[] {
  const { kind, size, color } = MARKS[what];
  const halo = kind === 'diamond' ? 0.26 : 0.2;
  return [
    { kind, x, y, radius: radius * (size + halo), color: PALETTE.halo },
    { kind, x, y, radius: radius * size, color },
  ];
}

/** All of a few ends; of many, the one that the route uses. */
export function shownEnds(ends: readonly Cell[], used: Cell | undefined): readonly Cell[] {
  return ends.length <= MAX_ENDS ? ends : ends.filter(({ row, col }) => row === used?.row && col === used.col);
}
