import type { Grid } from '@maze/core';
import type { Marks } from '../maze.js';
import { type Overlay, writeSymbols } from '../write/symbols.js';
import type { Motion } from './board.js';
import { ARROWS } from './symbols.js';

/**
 * A board as the text that `readBoard` reads, given the same `motion`, `wrap` and `hold`.
 * A cell holds one symbol, so a mark under a wall, a fire or a blizzard is left out.
 */
export function writeBoard(board: Motion & Partial<Marks>): string {
  const overlays: Overlay[] = [
    ['G', board.goals ?? []],
    [board.kind === 'fire' ? 'J' : 'S', board.starts ?? []],
    ...hazardsOf(board),
  ];
  const write = (grid: Grid): string => new TextDecoder().decode(writeSymbols(grid, '.#', overlays));
  return (board.kind === 'frames' ? board.frames : [board.grid]).map(write).join('\n');
}

function hazardsOf(board: Motion): Overlay[] {
  if (board.kind === 'fire') return [['F', board.fires]];
  if (board.kind !== 'blizzards') return [];
  return Object.entries(ARROWS).map(([way, arrow]) => [
    arrow,
    board.blizzards.filter(({ direction }) => direction === way),
  ]);
}
