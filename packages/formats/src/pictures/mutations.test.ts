import { Grid } from '@maze/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FormatError } from '../errors.js';
import { readPicture } from './index.js';
import { joinChunks, readChunks } from './png-chunks.js';
import { fixture } from './testing/fixtures.js';
import { buildPng } from './testing/png.js';
import { encodePng } from './write-png.js';

const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 4 });
const text = (source) => new TextEncoder().encode(source);
const stripes = Array.from({ length: 12 }, (_, row) => Array.from({ length: 12 }, (_, col) => [(row * col) % 4]));
const palette = { type: 'PLTE', data: Uint8Array.of(0, 0, 0, 255, 255, 255, 0, 200, 0, 200, 0, 0) };
const SMALL_PNG = buildPng({ colorType: 3, depth: 2, interlaced: true }, stripes, [palette]);

function mutate(bytes, changes) {
  const copy = bytes.slice();
  for (const [at, value] of changes) copy[at % copy.length] = value;
  return copy;
}

async function expectMazeOrRefusal(bytes, format) {
  const outcome = await readPicture(bytes, format).then(
    (maze) => maze.grid,
    (error) => error,
  );
  if (!(outcome instanceof Grid)) expect(outcome).toBeInstanceOf(FormatError);
}

it.each([
  ['png', SMALL_PNG],
  ['jpeg', fixture('baseline.jpg')],
  ['jpeg', fixture('progressive.jpg')],
  ['pbm', text('P1 4 3 0110 1001 0010')],
  ['pgm', text('P5 4 3 122\n az a  zz~a ')],
])('gives a maze or a FormatError for a changed or shortened %s', async (format, bytes) => {
  const property = fc.asyncProperty(edits, fc.option(fc.nat(bytes.length), { freq: 2 }), (changes, length) =>
    expectMazeOrRefusal(mutate(bytes, changes).subarray(0, length ?? bytes.length), format),
  );
  await fc.assert(property, { seed: 6, numRuns: 200 });
});

it('does so too for a PNG whose checksums were made after the damage', async () => {
  const chunks = [...readChunks(SMALL_PNG, ['IHDR', 'PLTE', 'IDAT'])];
  const property = fc.asyncProperty(fc.nat(2), edits, (which, changes) => {
    const changed = chunks.with(which, { ...chunks[which], data: mutate(chunks[which].data, changes) });
    return expectMazeOrRefusal(joinChunks(changed), 'png');
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});

it('makes a grid with its ends inside it of any picture at all', async () => {
  const color = fc.constantFrom([0, 0, 0, 255], [255, 255, 255, 255], [0, 160, 0, 255], [220, 0, 0, 255], [9, 9, 9, 0]);
  const box = fc.record({ color, top: fc.nat(60), left: fc.nat(60), height: fc.nat(50), width: fc.nat(50) });
  const side = fc.noBias(fc.integer({ min: 1, max: 64 }));
  const property = fc.asyncProperty(
    side,
    side,
    fc.array(box, { maxLength: 30, size: 'max' }),
    async (rows, cols, boxes) => {
      const rgba = new Uint8Array(4 * rows * cols).fill(255);
      for (const { color, top, left, height, width } of boxes) {
        for (let row = top; row <= Math.min(rows - 1, top + height); row++) {
          for (let col = left; col <= Math.min(cols - 1, left + width); col++) rgba.set(color, 4 * (row * cols + col));
        }
      }
      const { grid, starts, goals, picture } = await readPicture(await encodePng({ rows, cols, rgba }), 'png');
      const ends = [...starts, ...goals, ...picture.gaps, ...picture.corners.filter(Boolean)];
      expect(ends.filter((cell) => !grid.contains(cell))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
