import { boxOutline } from './box-outline.js';
import { areaOf, type Box, boundingBox, heightOf, type Mask, wholeBox, widthOf } from './mask.js';
import type { Outline } from './openings.js';
import { shapeOutline } from './shape-outline.js';
import { withoutFrame, withoutStrays } from './strays.js';
import type { Widths } from './widths.js';

/** The sizes of ball to try round a maze that is no rectangle, as multiples of the floor's reach. */
const BALL_RADII = [1, 2.5];

/**
 * Finds where a maze ends and the margin begins. With no outer wall, the margin is all outside the walls' bounding
 * box if `marginWithoutWall` and it lies on all four sides; otherwise the picture is an open map, and has none.
 */
export function findOutline(walls: Mask, widths: Widths, marginWithoutWall: boolean): Outline {
  const box = boundingBox(walls, 1);
  if (!box) return openOutline(walls, widths);
  const outline = findEnclosure(walls, box, widths);
  if (outline) return (outline.gaps.length === 0 && findInFrame(walls, box, widths)) || outline;
  const isInset = box.top > 0 && box.left > 0 && box.bottom < walls.rows - 1 && box.right < walls.cols - 1;
  return marginWithoutWall && isInset && hasFloor(walls, box)
    ? boxOutline(walls, box, widths)
    : openOutline(walls, widths);
}

/** The outline of a picture that is all maze. */
export function openOutline(walls: Mask, widths: Widths): Outline {
  return boxOutline(walls, wholeBox(walls), widths);
}

/** Looks for an outer wall, trying the cheap and usual cases first. */
function findEnclosure(walls: Mask, box: Box, widths: Widths): Outline | undefined {
  const plain = boxOutline(walls, box, widths);
  if (plain.enclosed) return hasFloor(walls, box) ? plain : undefined;
  if (widths.isPixelGrid && !plain.margin) return undefined;

  const maze = withoutStrays(walls, widths) ?? walls;
  const mazeBox = boundingBox(maze, 1) ?? box;
  const tidied = boxOutline(maze, mazeBox, widths);
  if (tidied.enclosed) return hasFloor(maze, mazeBox) ? tidied : undefined;
  if (widths.isPixelGrid) return undefined;

  for (const scale of BALL_RADII) {
    const radius = Math.ceil(Math.min(scale * widths.reach, heightOf(mazeBox) / 4, widthOf(mazeBox) / 4));
    const shaped = shapeOutline(maze, mazeBox, widths, radius);
    if (shaped.enclosed) return shaped;
  }
  return undefined;
}

/** A closed border may be only a frame round the page, if a large maze with two entrances stands free inside it. */
function findInFrame(walls: Mask, frame: Box, widths: Widths): Outline | undefined {
  if (widths.isPixelGrid) return undefined;
  const inner = withoutFrame(walls);
  const box = boundingBox(inner, 1);
  const outline = box && findEnclosure(inner, box, widths);
  if (outline?.gaps.length !== 2) return undefined;
  return 4 * areaOf(outline.box) >= areaOf(boundingBox(walls, 0) ?? frame) ? outline : undefined;
}

function hasFloor({ data, cols }: Mask, box: Box): boolean {
  for (let row = box.top; row <= box.bottom; row++) {
    if (data.subarray(row * cols + box.left, row * cols + box.right + 1).includes(0)) return true;
  }
  return false;
}
