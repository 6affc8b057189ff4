import type { Mask } from './mask.js';

const TILES = 12;
const SMALLEST_TILE = 16;
const SAMPLES_ACROSS_TILE = 16;
/** Paper that varies by less than this is evenly lit. */
const NOTICEABLE = 32;
/** From one tile to the next, light fades by less than this; a sharper change is part of the drawing. */
const GRADUAL = 0.8;
const DEEPEST_SHADOW = 0.25;

/** Brightens the shaded parts of a photographed page, so that one threshold serves for all of it. Changes `tones`. */
export function evenLighting(tones: Mask): void {
  const { rows, cols, data } = tones;
  if (Math.min(rows, cols) < TILES * SMALLEST_TILE) return;
  const paper = Array.from({ length: TILES }, (_, row) =>
    Array.from({ length: TILES }, (_, col) => paperTone(tones, row, col)),
  );
  if (!isShaded(paper)) return;
  const brightest = Math.max(...paper.flat());
  for (let row = 0, i = 0; row < rows; row++) {
    const line = paper[0].map((_, tile) => interpolate((at) => paper[at][tile], row / rows));
    const toneOfTile = (at: number): number => line[at];
    for (let col = 0; col < cols; col++, i++) {
      data[i] = Math.min(255, (data[i] * brightest) / interpolate(toneOfTile, col / cols));
    }
  }
}

/** Nearly the lightest tone of a tile. */
function paperTone({ rows, cols, data }: Mask, tileRow: number, tileCol: number): number {
  const place = (tile: number, sample: number, length: number): number =>
    Math.floor(((tile + sample / SAMPLES_ACROSS_TILE) / TILES) * length);
  const samples = new Uint8Array(SAMPLES_ACROSS_TILE ** 2);
  for (let i = 0; i < samples.length; i++) {
    const row = place(tileRow, i / SAMPLES_ACROSS_TILE, rows);
    samples[i] = data[row * cols + place(tileCol, i % SAMPLES_ACROSS_TILE, cols)];
  }
  return samples.sort()[Math.floor(0.9 * samples.length)];
}

function isShaded(paper: readonly number[][]): boolean {
  const [darkest, brightest] = [Math.min(...paper.flat()), Math.max(...paper.flat())];
  if (brightest - darkest < NOTICEABLE || darkest < DEEPEST_SHADOW * brightest) return false;
  const isNear = (a: number, b = a): boolean => Math.min(a, b) >= GRADUAL * Math.max(a, b);
  return paper.every((line, row) =>
    line.every((tone, col) => isNear(tone, line[col + 1]) && isNear(tone, paper[row + 1]?.[col])),
  );
}

/** The tone at `share` of the way across the picture, between those at the middles of the two nearest tiles. */
function interpolate(toneOfTile: (tile: number) => number, share: number): number {
  const place = Math.max(0, Math.min(TILES - 1, share * TILES - 0.5));
  const tile = Math.min(TILES - 2, Math.floor(place));
  return toneOfTile(tile) + (place - tile) * (toneOfTile(tile + 1) - toneOfTile(tile));
}
