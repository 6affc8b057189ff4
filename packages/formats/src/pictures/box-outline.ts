import { type Box, heightOf, type Mask, outsideOf, widthOf } from './mask.js';
import { closeNooks, type Outline, withMargin } from './openings.js';
import type { Widths } from './widths.js';

/** A border is an outer wall if this share of it is wall. */
const LEAST_WALL_SHARE = 0.7;
/** An opening wider than so many corridors is no entrance: the maze has another shape there. */
const WIDEST_GAP = 4;

/** The outline of a maze whose border is `box`. It is `enclosed` if that border is its outer wall. */
export function boxOutline(walls: Mask, box: Box, widths: Widths): Outline {
  const margin = outsideOf(box, walls);
  const outline = { box, margin, closed: withMargin(walls, margin), gaps: [] };
  if (heightOf(box) < 3 || widthOf(box) < 3) return { ...outline, enclosed: false };

  const border = borderOf(box, walls.cols);
  const openings = openRuns(border, walls.data);
  const corners = [box.top, box.bottom].flatMap((row) => [box.left, box.right].map((col) => row * walls.cols + col));
  const hasOpenCorner = corners.some((corner) => !walls.data[corner]);
  const open = openings.reduce((sum, run) => sum + run.length, 0);
  const enclosed =
    (openings.length <= 2 && !hasOpenCorner && open < border.length / 2) ||
    (open <= (1 - LEAST_WALL_SHARE) * border.length &&
      openings.every((run) => run.length <= WIDEST_GAP * widths.corridor));

  if (widths.isPixelGrid && hasOpenCorner) return { ...outline, enclosed };
  // Of two middle pixels the first in reading order counts, so a straight run is put in that order.
  const isStraight = (run: Int32Array): boolean => !corners.some((corner) => run.includes(corner));
  const middles = openings.map((run) => (isStraight(run) ? run.sort() : run)[(run.length - 1) >> 1]);
  const mayBeNoise = enclosed && !widths.isPixelGrid && middles.length > 0 && (middles.length !== 2 || hasOpenCorner);
  return { ...outline, gaps: middles, ...(mayBeNoise && closeNooks(middles, outline.closed, widths)), enclosed };
}

/** The pixels of a box's border, clockwise from the top left. */
function borderOf(box: Box, cols: number): Int32Array {
  const [across, down] = [widthOf(box) - 1, heightOf(box) - 1];
  const border = new Int32Array(2 * (across + down));
  for (let i = 0, pixel = box.top * cols + box.left; i < border.length; i++) {
    border[i] = pixel;
    if (i < across + down) pixel += i < across ? 1 : cols;
    else pixel -= i < 2 * across + down ? 1 : cols;
  }
  return border;
}

/** The runs of floor along a closed loop of pixels that has a wall somewhere. */
function openRuns(loop: Int32Array, walls: Uint8Array): Int32Array[] {
  const firstWall = loop.findIndex((pixel) => walls[pixel] === 1);
  const fromWall = loop.map((_, i) => loop[(firstWall + 1 + i) % loop.length]);
  const runs: Int32Array[] = [];
  for (let i = 0, start = 0; i < fromWall.length; i++) {
    if (!walls[fromWall[i]]) continue;
    if (i > start) runs.push(fromWall.subarray(start, i));
    start = i + 1;
  }
  return runs;
}
