import { Grid } from '@maze/core';
import { FormatError } from '../errors.js';
import { findDots } from './dots.js';
import { findCorners, placeDots } from './ends.js';
import { cellAt } from './mask.js';
import { decodeNetpbm } from './netpbm.js';
import type { Decoded, Picture, PictureFormat, Pixels } from './picture.js';
import { type MarkedGrid, readPlainGrid } from './plain-grid.js';
import { GREEN, RED, readTones } from './tones.js';
import { findWalls, gridLayout, type Layout } from './walls.js';

export interface PictureMaze extends MarkedGrid {
  readonly picture: Picture;
}

const DECODERS: Record<PictureFormat, (bytes: Uint8Array) => Promise<Decoded>> = {
  png: async (bytes) => (await import('./png.js')).decodePng(bytes),
  jpeg: async (bytes) => (await import('./jpeg.js')).decodeJpeg(bytes),
  pbm: async (bytes) => decodeNetpbm(bytes, 'pbm'),
  pgm: async (bytes) => decodeNetpbm(bytes, 'pgm'),
};

/**
 * Reads a picture as a grid with a cell for each pixel, in which the margin round the maze is wall.
 * `wall` is `dark` or `light`, and is guessed if not given. Throws a `FormatError` for a damaged or oversized file.
 */
export async function readPicture(bytes: Uint8Array, format: PictureFormat, wall?: string): Promise<PictureMaze> {
  const shade = readShade(wall, format);
  const pixels = await DECODERS[format](bytes);
  const plain = pixels.isPlainGrid && shade !== 'light' ? readPlainGrid(pixels) : undefined;
  const { rows, cols } = pixels;
  if (plain) return { ...plain, picture: describe(pixels, gridLayout('dark', { rows, cols, data: plain.grid.walls })) };

  const tones = readTones(pixels);
  const { isLightOnClear } = tones;
  const dots = [GREEN, RED].map((hue) => findDots(tones, hue));
  const layout = findWalls({ rows, cols, data: tones.data }, { format, shade, dots: dots.flat(), isLightOnClear });
  const picture = describe(pixels, layout);
  return {
    grid: new Grid({ rows, cols, walls: layout.outline.closed.data }),
    ...placeDots(dots, picture, layout),
    picture,
  };
}

function readShade(wall: string | undefined, format: PictureFormat): 'dark' | 'light' | undefined {
  if (wall === undefined) return undefined;
  const word = wall.toLowerCase();
  // A PBM is often written as digits, in which 1 is black.
  if (word === 'dark' || (format === 'pbm' && word === '1')) return 'dark';
  if (word === 'light' || (format === 'pbm' && word === '0')) return 'light';
  throw new FormatError({ code: 'picture-wall-option', found: wall });
}

function describe(pixels: Pixels, layout: Layout): Picture {
  const { gaps, margin } = layout.outline;
  return {
    rows: pixels.rows,
    cols: pixels.cols,
    get rgba() {
      return pixels.rgba;
    },
    walls: layout.kind,
    gaps: gaps.toSorted((a, b) => a - b).map((pixel) => cellAt(pixel, pixels.cols)),
    corners: findCorners(layout),
    margin,
  };
}
