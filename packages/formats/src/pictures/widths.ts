import type { Mask } from './mask.js';

/** How wide things are in a picture, in pixels. */
export interface Widths {
  readonly wall: number;
  readonly corridor: number;
  /** What half of all straight lines across the floor stay within: more than `corridor` where walls are slanted. */
  readonly reach: number;
  /** Corridors are a pixel or two wide: every pixel counts, and none is noise. */
  readonly isPixelGrid: boolean;
}

const SAMPLED_LINES = 61;
const SMALLEST_DRAWING = 32;

/** Measures the runs of wall and floor along some rows and columns. The shorter runs are those that go across. */
export function measureWidths(walls: Mask, isSoft = false): Widths {
  const { rows, cols } = walls;
  const runs: [floor: number[], wall: number[]] = [[], []];
  for (const row of spread(rows)) collectRuns(walls.data, row * cols, 1, cols, runs);
  for (const col of spread(cols)) collectRuns(walls.data, col, cols, rows, runs);
  const [floor, wall] = runs.map((lengths) => Int32Array.from(lengths).sort());
  const corridor = floor[floor.length >> 2] ?? 1;
  const thickness = wall[wall.length >> 2] ?? 1;
  // Soft edges on walls of several pixels show that a grid was enlarged, and its outline may then be ragged.
  const isEnlarged = isSoft && thickness > 1;
  return {
    wall: thickness,
    corridor,
    reach: floor[floor.length >> 1] ?? 1,
    isPixelGrid: (corridor <= 2 && !isEnlarged) || Math.min(rows, cols) < SMALLEST_DRAWING,
  };
}

/** Places spread by the golden ratio, which cannot fall into step with the rooms of a maze. */
function spread(length: number): Set<number> {
  return new Set(Array.from({ length: SAMPLED_LINES }, (_, i) => Math.floor((((i + 1) * 0.618034) % 1) * length)));
}

/** The first and last runs of a line are left out: they may be margin. */
function collectRuns(data: Uint8Array, first: number, step: number, length: number, runs: number[][]): void {
  for (let i = 1, start = 0, at = first + step; i < length; i++, at += step) {
    if (data[at] === data[at - step]) continue;
    if (start > 0) runs[data[at - step]].push(i - start);
    start = i;
  }
}
