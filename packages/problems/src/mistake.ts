import type { Move } from './moves.js';

/** A known mistake. Its code is stable; the values say which form of it is meant. */
export type Mistake =
  | { readonly code: PlainMistakeCode }
  | { readonly code: 'missing-moves'; readonly moves: readonly Move[] }
  | { readonly code: 'gives-up-early' | 'wins-early'; readonly turns: number }
  | { readonly code: 'missing-exit'; readonly side: 'top' | 'bottom' | 'left' | 'right' };

export type MistakeCode = Mistake['code'];

export type PlainMistakeCode =
  // Any search of a still board
  | 'rows-cols-swapped'
  | 'diagonal-moves'
  | 'edges-wrap'
  | 'first-line-skipped'
  | 'walls-ignored'
  | 'depth-first'
  | 'marks-late'
  // falling-walls
  | 'no-waiting'
  | 'no-squeezing'
  | 'one-visited-set'
  | 'no-visited-set'
  | 'walls-fall-per-dequeue'
  | 'checks-only-before'
  | 'checks-only-after'
  | 'top-row-not-cleared'
  | 'top-row-lost'
  | 'walls-vanish-early'
  | 'walls-never-vanish'
  | 'walls-wrap'
  | 'walls-fall-first'
  | 'walls-never-fall'
  // grid-path
  | 'counts-moves'
  | 'counts-dequeues'
  // fire
  | 'player-before-fire'
  | 'one-fire-only'
  | 'unreached-cells-burn'
  | 'fire-never-spreads'
  | 'fire-through-walls'
  | 'last-step-not-counted'
  | 'start-on-edge-missed'
  // spread
  | 'one-source-only'
  | 'sources-one-by-one'
  | 'counts-extra-turn'
  | 'sealed-cells-missed'
  | 'walls-count-as-unreached'
  | 'nothing-to-do-missed'
  // labyrinth
  | 'route-backwards'
  | 'wrong-letters'
  | 'counts-cells';
