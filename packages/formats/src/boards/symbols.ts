import type { Direction } from '@maze/core';
import { mazeRole, type Role, upper } from '../read/legend.js';

export const ARROWS: Readonly<Record<Direction, string>> = { up: '^', left: '<', right: '>', down: 'v' };

export function directionOf(symbol: string): Direction | undefined {
  return (Object.keys(ARROWS) as Direction[]).find((direction) => upper(ARROWS[direction]) === upper(symbol));
}

/** Arrows are known on every board, so that one in the wrong world gets a better message than "unknown". */
export function boardRole(symbol: string, present: ReadonlySet<string>): Role | undefined {
  return directionOf(symbol) ? 'hazard' : mazeRole(symbol, present);
}

export function fireRole(symbol: string, present: ReadonlySet<string>): Role | undefined {
  if (symbol === 'F' || symbol === '*' || symbol === '🔥') return 'hazard';
  return symbol === 'J' ? 'start' : boardRole(symbol, present);
}
