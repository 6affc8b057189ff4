import type { Easel } from './draw.js';
import { type Line, shownLength } from './painting.js';
import { pixelOf } from './palette.js';

/** The most pixels worked out for one picture. More would be sharper on a large screen, and too slow to scrub. */
const MAX_PIXELS = 450_000;
/** Two bits off each channel, so that four pixels can be added up without spilling into the next channel. */
const QUARTER = 0x3f3f3f3f;
const OPAQUE = 0xff000000;
/** In CSS pixels. */
const LINE_WIDTH = 4;
/** A line of more cells than this is drawn thin: it would hide the board, and take too long. */
const LONG_LINE = 50_000;

let scratch: HTMLCanvasElement | undefined;

/** Draws a board whose cells are a few pixels or less, by working out pixels and not shapes. */
export function drawRaster(easel: Easel): void {
  const { context, sight, scale, density } = easel;
  const [rows, cols] = [sight.bottom - sight.top, sight.right - sight.left];
  const budget = easel.painting.isSlow && rows * cols > MAX_PIXELS ? MAX_PIXELS / 4 : MAX_PIXELS;
  const fineness = Math.min(scale / density, Math.sqrt(budget / (rows * cols)));
  // A whole number of pixels to a cell keeps every corridor equally wide.
  const zoom = fineness >= 1 ? Math.floor(fineness) : fineness;
  const image = new ImageData(Math.ceil(cols * zoom), Math.ceil(rows * zoom));
  if (zoom >= 1) fillSharp(easel, image, zoom);
  else fillBlended(easel, image, zoom);
  for (const line of easel.painting.lines) stampLine(easel, image, zoom, line);

  scratch ??= document.createElement('canvas');
  Object.assign(scratch, { width: image.width, height: image.height });
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = scale < 2 * zoom;
  context.drawImage(scratch, easel.x + sight.left * scale, easel.y + sight.top * scale, cols * scale, rows * scale);
}

function fillSharp({ painting, palette, sight }: Easel, { data, width }: ImageData, zoom: number): void {
  const pixels = new Uint32Array(data.buffer);
  for (let row = sight.top, at = 0; row < sight.bottom; row++) {
    for (let col = sight.left; col < sight.right; col++) {
      const pixel = palette.pixels[painting.fillAt(row * painting.cols + col)];
      for (let i = 0; i < zoom; i++) pixels[at++] = pixel;
    }
    for (let i = 1; i < zoom; i++, at += width) pixels.copyWithin(at, at - width, at);
  }
}

/** Each pixel is the mean of a 2 × 2 block. Most mazes repeat every two cells, so single samples would ripple. */
function fillBlended({ painting, palette, sight }: Easel, { data, width, height }: ImageData, zoom: number): void {
  const pixels = new Uint32Array(data.buffer);
  const quarters = palette.pixels.map((pixel) => (pixel >>> 2) & QUARTER);
  const { fillAt, cols } = painting;
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.min(sight.top + Math.floor(y / zoom), sight.bottom - 1);
    const below = row + 1 < sight.bottom ? cols : 0;
    for (let x = 0; x < width; x++) {
      const col = Math.min(sight.left + Math.floor(x / zoom), sight.right - 1);
      const index = row * cols + col;
      const beside = col + 1 < sight.right ? 1 : 0;
      const upper = quarters[fillAt(index)] + quarters[fillAt(index + beside)];
      pixels[at++] = (upper + quarters[fillAt(index + below)] + quarters[fillAt(index + below + beside)]) | OPAQUE;
    }
  }
}

/** A line may have a million cells, which no canvas strokes in time, so each cell becomes a small square of pixels. */
function stampLine(easel: Easel, { data, width, height }: ImageData, zoom: number, line: Line): void {
  const { painting, palette, sight } = easel;
  const pixels = new Uint32Array(data.buffer);
  const pixel = pixelOf(palette.inks[line.ink]);
  const wanted = line.cells.length > LONG_LINE ? 2 : Math.round((LINE_WIDTH * easel.density * zoom) / easel.scale);
  const side = Math.max(Math.floor(zoom), wanted, 2);
  const overhang = Math.max(side - zoom, 0) >> 1;
  const length = shownLength(line, easel.progress);
  for (let i = 0; i < length; i++) {
    const row = Math.floor(line.cells[i] / painting.cols);
    const x = Math.floor((line.cells[i] - row * painting.cols - sight.left) * zoom);
    const y = Math.floor((row - sight.top) * zoom);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const [left, top] = [Math.max(x - overhang, 0), Math.max(y - overhang, 0)];
    for (let dy = 0; dy < side && top + dy < height; dy++) {
      for (let dx = 0; dx < side && left + dx < width; dx++) pixels[(top + dy) * width + left + dx] = pixel;
    }
  }
}
