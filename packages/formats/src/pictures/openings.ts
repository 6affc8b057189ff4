import { type Box, type Mask, regionsOf } from './mask.js';

/** Where a maze ends, and where it can be entered. */
export interface Outline {
  /** The bounding box of the maze's walls. */
  readonly box: Box;
  /** 1 for each pixel outside the maze, or `undefined` if it fills the picture. */
  readonly margin: Uint8Array | undefined;
  /** The middle pixel of each gap. */
  readonly gaps: readonly number[];
  /** Whether a wall runs nearly all the way round. */
  readonly enclosed: boolean;
}

/** A stretch of floor this many times smaller than the largest is a nook in the outer wall. */
const NOOK = 50;

/** Those of the `openings` that lead into the maze, and not just into a rough spot or a rounded corner of its wall. */
export function leadingInside(openings: readonly number[], walls: Mask, margin: Uint8Array | undefined): number[] {
  const closed = { ...walls, data: walls.data.slice() };
  if (margin) closeMargin(closed, margin);
  const areas = new Map(openings.map((pixel) => [pixel, 0]));
  const isOpening = new Uint8Array(closed.data.length);
  for (const pixel of openings) isOpening[pixel] = 1;
  let largest = 0;
  for (const { pixels } of regionsOf(closed, 0, 4)) {
    largest = Math.max(largest, pixels.length);
    for (let i = 0; i < pixels.length; i++) if (isOpening[pixels[i]]) areas.set(pixels[i], pixels.length);
  }
  return [...areas].filter(([, area]) => area * NOOK >= largest).map(([pixel]) => pixel);
}

export function closeMargin({ data }: Mask, margin: Uint8Array): void {
  for (let i = 0; i < data.length; i++) data[i] |= margin[i];
}
