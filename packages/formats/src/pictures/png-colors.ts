import type { DecodedPng } from 'fast-png';
import { viewOf } from './png-chunks.js';

/** The chunks that say what a PNG's samples stand for. */
export interface ColorTables {
  /** Red, green and blue for each index; given only for an indexed picture. */
  readonly palette: Uint8Array | undefined;
  /** An alpha for each index, or else the one colour that is clear, as 16-bit samples. */
  readonly transparency: Uint8Array | undefined;
}

/** Turns the samples of any colour type and depth into 8-bit RGBA. */
export function toRgba(png: DecodedPng, tables: ColorTables): Uint8Array {
  if (png.channels === 4 && png.depth === 8) return png.data as Uint8Array;
  if (png.channels === 3 && png.depth === 8 && !tables.transparency) return makeOpaque(png.data as Uint8Array);
  return png.channels === 1 && png.depth <= 8 ? lookUp(png, colorsOf(png.depth, tables)) : spread(png, tables);
}

/** The colour of each value that a sample of so many bits can have. */
function colorsOf(depth: number, { palette, transparency }: ColorTables): Int32Array {
  const count = 1 << depth;
  const colors = new Uint8Array(4 * count);
  for (let value = 0; value < count; value++) {
    if (palette) {
      colors.set(palette.subarray(3 * value, 3 * value + 3), 4 * value);
      colors[4 * value + 3] = transparency?.[value] ?? 255;
    } else {
      colors.fill((value * 255) / (count - 1), 4 * value, 4 * value + 3);
      colors[4 * value + 3] = value === clearSample(transparency, 0) ? 0 : 255;
    }
  }
  return new Int32Array(colors.buffer);
}

/** Samples of under 8 bits are packed from the high end of a byte, and each row begins a new byte. */
function lookUp({ width, height, depth, data }: DecodedPng, colors: Int32Array): Uint8Array {
  const pixels = new Int32Array(width * height);
  const rowBytes = Math.ceil((width * depth) / 8);
  const mask = (1 << depth) - 1;
  for (let row = 0, i = 0; row < height; row++) {
    const first = row * rowBytes;
    for (let bit = 0; bit < width * depth; bit += depth) {
      pixels[i++] = colors[(data[first + (bit >> 3)] >> (8 - depth - (bit & 7))) & mask];
    }
  }
  return new Uint8Array(pixels.buffer);
}

function makeOpaque(rgb: Uint8Array): Uint8Array {
  const rgba = new Uint8Array((rgb.length / 3) * 4);
  const [source, target] = [viewOf(rgb), viewOf(rgba)];
  // Four bytes move at once, and the next pixel's red gives way to the alpha. The last pixel has no next.
  for (let from = 0, to = 0, end = rgb.length - 3; from < end; from += 3, to += 4) {
    target.setInt32(to, source.getInt32(from, true) | 0xff000000, true);
  }
  rgba.set([...rgb.subarray(-3), 255], rgba.length - 4);
  return rgba;
}

function spread({ width, height, depth, channels, data }: DecodedPng, { transparency }: ColorTables): Uint8Array {
  const rgba = new Uint8Array(4 * width * height);
  const shift = depth - 8;
  const hasAlpha = channels % 2 === 0;
  // A grey picture has one sample for all three colours.
  const stride = channels >= 3 ? 1 : 0;
  const [clearRed, clearGreen, clearBlue] = [0, stride, 2 * stride].map((at) => clearSample(transparency, at));
  for (let from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
    const red = data[from];
    const green = data[from + stride];
    const blue = data[from + 2 * stride];
    rgba[to] = red >> shift;
    rgba[to + 1] = green >> shift;
    rgba[to + 2] = blue >> shift;
    if (hasAlpha) rgba[to + 3] = data[from + channels - 1] >> shift;
    else if (red !== clearRed || green !== clearGreen || blue !== clearBlue) rgba[to + 3] = 255;
  }
  return rgba;
}

/** One sample of the clear colour, or -1 if there is none. */
function clearSample(transparency: Uint8Array | undefined, channel: number): number {
  if (!transparency || transparency.length < 2 * channel + 2) return -1;
  return (transparency[2 * channel] << 8) | transparency[2 * channel + 1];
}
