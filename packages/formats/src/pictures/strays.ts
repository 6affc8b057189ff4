import { areaOf, type Box, countOf, heightOf, type Mask, type Region, regionsOf, widthOf } from './mask.js';
import type { Widths } from './widths.js';

/** A piece of wall at least this share as long as the largest piece can be a side of the maze. */
const LONG_PIECE = 0.25;

/**
 * The walls without the captions, arrows and specks around the maze.
 * The maze is the largest piece, the long pieces close to it, and all that lies within their box. Returns `undefined`
 * if that is less than half of what is drawn, as on a map of scattered obstacles.
 */
export function withoutStrays(walls: Mask, widths: Widths): Mask | undefined {
  const box = findMazeBox(walls, 2 * widths.reach);
  const data = new Uint8Array(walls.data.length);
  let kept = 0;
  for (const piece of regionsOf(walls, 1, 8)) {
    if (areaOf(unite(box, piece)) > areaOf(box)) continue;
    for (let i = 0; i < piece.pixels.length; i++) data[piece.pixels[i]] = 1;
    kept += piece.pixels.length;
  }
  return 2 * kept >= countOf(walls.data, 1) ? { ...walls, data } : undefined;
}

/** The walls without the piece that comes first in reading order, which is the frame of a framed page. */
export function withoutFrame(walls: Mask): Mask {
  const [frame] = regionsOf(walls, 1, 8);
  const data = walls.data.slice();
  for (let i = 0; i < frame.pixels.length; i++) data[frame.pixels[i]] = 0;
  return { ...walls, data };
}

function findMazeBox(walls: Mask, widestGap: number): Box {
  let pieces: Region[] = [];
  let longest = 0;
  const isLong = (piece: Box): boolean => lengthOf(piece) >= LONG_PIECE * longest;
  for (const piece of regionsOf(walls, 1, 8)) {
    if (lengthOf(piece) > longest) {
      longest = lengthOf(piece);
      pieces = pieces.filter(isLong);
    }
    if (isLong(piece)) pieces.push(piece);
  }
  // Largest first, so that the box has grown before the smaller pieces are held against it.
  pieces.sort((a, b) => areaOf(b) - areaOf(a));
  return pieces.reduce<Box>(
    (box, piece) => (spaceBetween(box, piece) <= widestGap ? unite(box, piece) : box),
    pieces[0],
  );
}

function lengthOf(box: Box): number {
  return Math.max(heightOf(box), widthOf(box));
}

function spaceBetween(a: Box, b: Box): number {
  return Math.max(a.top - b.bottom, b.top - a.bottom, a.left - b.right, b.left - a.right) - 1;
}

function unite(a: Box, b: Box): Box {
  return {
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  };
}
