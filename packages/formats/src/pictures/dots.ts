import { areaOf, countOf, heightOf, type Mask, middleOf, type Region, regionsOf, widthOf } from './mask.js';
import type { Tones } from './tones.js';
import type { Widths } from './widths.js';

/** More spots of one colour than this are a pattern, and mark nothing. */
const MAX_DOTS = 64;

/** The compact spots of a hue. There are none if the hue is mostly used for something else, such as the walls. */
export function findDots(tones: Tones, hue: number): Region[] {
  if (!tones.hues) return [];
  const widest = Math.max(1, Math.min(tones.rows, tones.cols) / 3);
  let dots: Region[] = [];
  let largest = 0;
  // Colour noise leaves specks that are far smaller than the real dot.
  const isSizeable = (dot: Region): boolean => 8 * dot.pixels.length >= largest;
  for (const region of regionsOf({ ...tones, data: tones.hues }, hue, 8)) {
    if (!isCompact(region, widest)) continue;
    if (region.pixels.length > largest) {
      largest = region.pixels.length;
      dots = dots.filter(isSizeable);
    }
    if (isSizeable(region) && dots.length <= MAX_DOTS) dots.push(region);
  }
  const area = dots.reduce((sum, dot) => sum + dot.pixels.length, 0);
  return dots.length <= MAX_DOTS && 2 * area >= countOf(tones.hues, hue) ? dots : [];
}

function isCompact(region: Region, widest: number): boolean {
  const [shorter, longer] = [heightOf(region), widthOf(region)].sort((a, b) => a - b);
  return longer <= widest && longer <= 4 * shorter && region.pixels.length >= 0.25 * areaOf(region);
}

/** Rubs out a ring drawn round a dot, which would shut it in. A ring that touches a wall cannot be told from one. */
export function eraseRingAround(dot: Region, walls: Mask): void {
  const reach = 3 + (Math.max(heightOf(dot), widthOf(dot)) >> 2);
  const [top, left] = [dot.top - reach, dot.left - reach];
  const [rows, cols] = [heightOf(dot) + 2 * reach, widthOf(dot) + 2 * reach];
  if (top < 0 || left < 0 || top + rows > walls.rows || left + cols > walls.cols) return;
  const inPicture = (pixel: number): number => (top + Math.floor(pixel / cols)) * walls.cols + left + (pixel % cols);
  const window = { rows, cols, data: new Uint8Array(rows * cols).map((_, pixel) => walls.data[inPicture(pixel)]) };
  for (const piece of regionsOf(window, 1, 8)) {
    const insets = [piece.top, piece.left, rows - 1 - piece.bottom, cols - 1 - piece.right];
    const isRing = insets.every((inset) => inset > 0 && inset < reach);
    if (isRing) for (const pixel of piece.pixels) walls.data[inPicture(pixel)] = 0;
  }
}

/** Carries on each straight wall that runs under a dot wider than its corridor, so that the dot is no door. */
export function mendWallsUnder(dot: Region, walls: Mask, widths: Widths): void {
  if (Math.max(heightOf(dot), widthOf(dot)) <= widths.corridor + widths.wall) return;
  const { cols, data } = walls;
  const middle = middleOf(dot.pixels, cols);
  const isWallOutwards = (from: number, step: number): boolean => {
    // The first pixel is passed over, being the dot's soft edge.
    for (let i = 2; i <= widths.wall + 2; i++) if (data[from + i * step] !== 1) return false;
    return true;
  };
  const spans = [
    ...spansOf(dot, (pixel) => Math.floor(pixel / cols), 1),
    ...spansOf(dot, (pixel) => pixel % cols, cols),
  ];
  const hidden = spans.filter(({ first, last, step }) => {
    const offset = step === 1 ? Math.floor(first / cols) - Math.floor(middle / cols) : (first % cols) - (middle % cols);
    return Math.abs(offset) > widths.corridor / 4 && isWallOutwards(first, -step) && isWallOutwards(last, step);
  });
  for (const { first, last, step } of hidden) for (let i = first - step; i <= last + step; i += step) data[i] = 1;
}

interface Span {
  first: number;
  last: number;
  readonly step: number;
}

/** The dot's first and last pixel on each of its rows, or of its columns. */
function spansOf(dot: Region, lineOf: (pixel: number) => number, step: number): Iterable<Span> {
  const spans = new Map<number, Span>();
  for (const pixel of dot.pixels) {
    const span = spans.get(lineOf(pixel)) ?? { first: pixel, last: pixel, step };
    span.first = Math.min(span.first, pixel);
    span.last = Math.max(span.last, pixel);
    spans.set(lineOf(pixel), span);
  }
  return spans.values();
}
