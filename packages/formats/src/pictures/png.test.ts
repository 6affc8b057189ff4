import { findPath, Grid } from '@maze/core';
import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readPicture, writePng } from './index.js';
import { decodePng } from './png.js';
import { joinChunks } from './png-chunks.js';
import { fixture, refusal } from './testing/fixtures.js';
import { buildPng, CHANNELS, header } from './testing/png.js';

const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const KINDS = Object.entries(DEPTHS).flatMap(([colorType, depths]) =>
  depths.flatMap((depth) => [false, true].map((interlaced) => ({ colorType: Number(colorType), depth, interlaced }))),
);
const table = (cell, rows, cols) =>
  fc.array(fc.array(cell, { minLength: cols, maxLength: cols }), { minLength: rows, maxLength: rows });
const side = fc.integer({ min: 1, max: 11 });

it.each(KINDS)('decodes colour type $colorType, depth $depth, interlaced $interlaced', (kind) => {
  const { colorType, depth } = kind;
  const channels = CHANNELS[colorType];
  const pixel = fc.array(fc.nat(2 ** depth - 1), { minLength: channels, maxLength: channels });
  const pictures = fc.tuple(side, side).chain(([rows, cols]) => table(pixel, rows, cols));
  const colorOf = (index) => [index, 255 - index, (index * 7) & 255];
  const toByte = (sample) => (depth === 16 ? sample >> 8 : (sample * 255) / (2 ** depth - 1));

  const property = fc.property(pictures, fc.boolean(), (samples, hasClear) => {
    const clear = samples[0][0];
    const chunks = [];
    const palette = Array.from({ length: 2 ** Math.min(depth, 8) }, (_, index) => colorOf(index));
    if (colorType === 3) chunks.push({ type: 'PLTE', data: Uint8Array.from(palette.flat()) });
    const transparency = colorType === 3 ? [40] : clear.flatMap((sample) => [sample >> 8, sample & 255]);
    if (hasClear && colorType < 4) chunks.push({ type: 'tRNS', data: Uint8Array.from(transparency) });

    const expected = samples.flat().flatMap((values) => {
      if (colorType === 3) return [...colorOf(values[0]), hasClear && values[0] === 0 ? 40 : 255];
      const color = (channels < 3 ? [values[0], values[0], values[0]] : values.slice(0, 3)).map(toByte);
      if (colorType >= 4) return [...color, toByte(values.at(-1))];
      return [...color, hasClear && `${values}` === `${clear}` ? 0 : 255];
    });
    expect([...decodePng(buildPng(kind, samples, chunks)).rgba]).toEqual(expected);
  });
  fc.assert(property, { seed: 6, numRuns: 12 });
});

describe('limits', () => {
  const pixels = (data) => ({ type: 'IDAT', data });
  const read = (...chunks) => readPicture(joinChunks(chunks), 'png');

  it('refuses a claimed size past the limit', async () => {
    const tooLarge = refusal('picture-too-large', { rows: 60_000, cols: 50_000, limit: 2 ** 27 });
    await expect(read(header({ rows: 60_000, cols: 50_000 }))).rejects.toMatchObject(tooLarge);
  });

  it.each([
    [11_000, 100],
    [10, 109],
  ])('refuses %i² pixels that come with %i bytes', async (size, bytes) => {
    const reading = read(header({ rows: size, cols: size }), pixels(zlibSync(new Uint8Array(bytes))));
    await expect(reading).rejects.toMatchObject(refusal('picture-damaged'));
  });

  it('stops inflating once it has its pixels, and never opens a colour profile', async () => {
    // Whatever went on to the end of this stream would fail there.
    const stored = [0, 0xff, 0xff, 0, 0, ...new Uint8Array(0xffff)];
    const endless = Uint8Array.from([0x78, 1, ...stored, ...stored, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]);
    const { grid } = await read(header({ rows: 2, cols: 2 }), { type: 'iCCP', data: endless }, pixels(endless));
    expect([...grid.walls]).toEqual([1, 1, 1, 1]);
  });

  it('tells a file that is cut short from one with a changed byte', async () => {
    await expect(readPicture(fixture('cut-short.png'), 'png')).rejects.toMatchObject(refusal('picture-cut-short'));
    const changed = fixture('margin.png');
    changed[700] ^= 1;
    await expect(readPicture(changed, 'png')).rejects.toMatchObject(refusal('picture-damaged'));
  });
});

describe('writePng', () => {
  it('reads back as the same grid and ends, margins and all', async () => {
    const tiles = fc.tuple(side, side).chain(([rows, cols]) => table(fc.constantFrom(...'....##SG'), rows, cols));
    const property = fc.asyncProperty(tiles, async (lines) => {
      const grid = Grid.from(lines, { isWall: (tile) => tile === '#' });
      const cellsOf = (mark) =>
        lines.flatMap((line, row) => line.flatMap((tile, col) => (tile === mark ? [{ row, col }] : [])));
      const ends = { starts: cellsOf('S'), goals: cellsOf('G') };
      expect(await readPicture(await writePng(grid, ends), 'png')).toMatchObject({ grid, ...ends });
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
  });

  it('still reads version 1 of its form', async () => {
    const { grid, starts, goals } = await readPicture(fixture('grid-1.png'), 'png');
    expect(grid).toEqual(Grid.from(['..#.', '..#.', '.#..', '....']));
    expect(findPath(grid, { start: starts, goal: goals }).path.at(0)).toEqual({ row: 2, col: 2 });
  });

  it('keeps the ends at a larger scale', async () => {
    const grid = Grid.from(['#####', '#...#', '###.#', '#...#', '#####']);
    const png = await writePng(grid, { starts: [{ row: 3, col: 1 }], goals: [{ row: 1, col: 1 }] }, 9);
    expect(await readPicture(png, 'png')).toMatchObject({
      starts: [{ row: 31, col: 13 }],
      goals: [{ row: 13, col: 13 }],
    });
  });
});
