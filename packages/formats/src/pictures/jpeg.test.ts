import { findPath } from '@maze/core';
import { expect, it } from 'vitest';
import { readPicture } from './index.js';
import { decodeJpeg } from './jpeg.js';
import { fixture, refusal } from './testing/fixtures.js';
import { distanceTo } from './testing/sketch.js';

it.each(['baseline.jpg', 'progressive.jpg', 'cmyk.jpg'])('finds the dots and the route in %s', async (name) => {
  const { grid, starts, goals } = await readPicture(fixture(name), 'jpeg');
  expect(starts.map((cell) => distanceTo([12.5, 12.5], cell) < 2)).toEqual([true]);
  expect(goals.map((cell) => distanceTo([92.5, 60.5], cell) < 2)).toEqual([true]);
  expect(findPath(grid, { start: starts, goal: goals }).found).toBe(true);
});

// Where the stored top-left and top-right corners are shown, from the Exif standard's table.
it.each([
  [1, 'top left', 'top right'],
  [2, 'top right', 'top left'],
  [3, 'bottom right', 'bottom left'],
  [4, 'bottom left', 'bottom right'],
  [5, 'top left', 'bottom left'],
  [6, 'top right', 'bottom right'],
  [7, 'bottom right', 'top right'],
  [8, 'bottom left', 'top left'],
])('shows orientation %i upright', (orientation, origin, endOfRow) => {
  const bytes = fixture('baseline.jpg');
  const tiff =
    orientation % 2
      ? [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0]
      : [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
  const exif = [0xff, 0xe1, 0, 8 + tiff.length, ...new TextEncoder().encode('Exif\0\0'), ...tiff];
  const stored = decodeJpeg(bytes);
  const shown = decodeJpeg(Uint8Array.from([0xff, 0xd8, ...exif, ...bytes.subarray(2)]));

  const [from, to] = [origin, endOfRow].map((corner) => [corner.includes('bottom'), corner.includes('right')]);
  const isTurned = from[0] !== to[0];
  expect([shown.rows, shown.cols]).toEqual(isTurned ? [stored.cols, stored.rows] : [stored.rows, stored.cols]);
  const [down, across] = isTurned ? [13, 11] : [11, 13];
  const row = from[0] ? shown.rows - 1 - down : down;
  const col = from[1] ? shown.cols - 1 - across : across;
  const pixel = ({ rgba, cols }, r, c) => [...rgba.subarray(4 * (r * cols + c), 4 * (r * cols + c) + 3)];
  expect(pixel(shown, row, col)).toEqual(pixel(stored, 11, 13));
});

it.each([
  ['picture-too-large', 5, [0xff, 0xff, 0xff, 0xff]],
  ['picture-damaged', 5, [0x1f, 0, 0x1f, 0]],
  ['picture-unsupported', 1, [0xc9]],
  ['picture-unsupported', 4, [12]],
])('says %s for a frame header changed at byte %i', async (code, offset, values) => {
  const bytes = fixture('baseline.jpg');
  bytes.set(values, bytes.findIndex((byte, i) => byte === 0xff && bytes[i + 1] === 0xc0) + offset);
  await expect(readPicture(bytes, 'jpeg')).rejects.toMatchObject(refusal(code));
});

it('refuses a file that is cut short, which the codec would fill with grey', async () => {
  const reading = readPicture(fixture('blurred.jpg').subarray(0, 5000), 'jpeg');
  await expect(reading).rejects.toMatchObject(refusal('picture-cut-short'));
});
