import type { Board } from '../board.js';
import type { Mistake, PlainMistakeCode } from '../mistake.js';
import type { Play, Variant } from '../problem.js';

/** Returns a function that makes a mistake's variant of a model, from the rules that the mistake changes. */
export function variantMaker<Rules>(
  play: (board: Board, changes: Partial<Rules>) => Play,
): (mistake: Mistake | PlainMistakeCode, changes: Partial<Rules>) => Variant {
  return (mistake, changes) => ({
    mistake: typeof mistake === 'string' ? { code: mistake } : mistake,
    play: (board) => play(board, changes),
  });
}
