import type { Cell, Size } from '@maze/core';
import type { Ink } from './palette.js';

/** What to draw, in cells and in the palette's names. It knows nothing of pixels, and the canvas nothing of searches. */
export interface Painting extends Size {
  /** Even rows and columns are thin walls between rooms. */
  readonly thin?: boolean;
  /** The fill of a cell, by its place in reading order. */
  fillAt(index: number): number;
  /** Whether `fillAt` works a fill out, where it could have looked it up, so that fewer should be asked for. */
  readonly isSlow?: boolean;
  /** The rest shows only where cells are large enough. */
  labelAt?(index: number): number | undefined;
  /** The cost of rough ground. */
  costAt?(index: number): number | undefined;
  /** A wall lands here next turn. */
  isThreatened?(index: number): boolean;
  /** The ways that the walls or blizzards on a cell are heading, if they are drawn as things that slide. */
  readonly sliders?: Sliders | undefined;
  readonly lines: readonly Line[];
  readonly markers: readonly Marker[];
  /** A painting whose `beat` is one more than that of the one before comes in over `ms`. Any other is simply there. */
  readonly entrance?: { readonly beat: number; readonly ms: number };
}

export interface Sliders {
  readonly look: 'block' | 'arrow';
  headingsAt(index: number): readonly Cell[];
}

export interface Line {
  /** Cells by their place in reading order. Each is a neighbour of the one before, or in its row or column. */
  readonly cells: ArrayLike<number>;
  readonly ink: Ink;
  readonly dotted?: boolean;
  /** Appears bit by bit, from its first cell, as the painting comes in. */
  readonly grows?: boolean;
}

export interface Marker {
  readonly shape:
    | 'start'
    | 'goal'
    | 'stop'
    | 'player'
    | 'crushed'
    | 'stranded'
    | 'entered'
    | 'option'
    | 'hint'
    | 'cursor';
  readonly cell: Cell;
  /** Where it glides from as the painting comes in. */
  readonly from?: Cell | undefined;
  readonly text?: string;
  /** Small and in a corner, to leave the cell to another marker. */
  readonly aside?: boolean;
}

/** How many of a line's cells have appeared. */
export function shownLength({ cells, grows }: Line, progress: number): number {
  return Math.ceil(cells.length * (grows ? progress : 1));
}
