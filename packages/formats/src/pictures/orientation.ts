import type { Pixels } from './picture.js';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** The orientation, from 1 to 8, that a camera noted in an Exif segment; `undefined` if there is none to be read. */
export function readOrientation(segment: Uint8Array): number | undefined {
  if (segment.length < 14 || String.fromCharCode(...segment.subarray(0, 6)) !== 'Exif\0\0') return undefined;
  const tiff = new DataView(segment.buffer, segment.byteOffset + 6, segment.length - 6);
  const littleEndian = tiff.getUint8(0) === 'I'.charCodeAt(0);
  const directory = tiff.getUint32(4, littleEndian);
  if (directory + 2 > tiff.byteLength) return undefined;
  const end = Math.min(tiff.byteLength, directory + 2 + ENTRY_BYTES * tiff.getUint16(directory, littleEndian));
  for (let entry = directory + 2; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    if (tiff.getUint16(entry, littleEndian) !== ORIENTATION_TAG) continue;
    const orientation = tiff.getUint16(entry + 8, littleEndian);
    return orientation >= 1 && orientation <= 8 ? orientation : undefined;
  }
  return undefined;
}

/** Turns and mirrors stored pixels as their orientation says, so that rows and columns are those that the user sees. */
export function turnUpright(stored: Pixels, orientation: number): Pixels {
  if (orientation === 1) return stored;
  const transposed = orientation >= 5;
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const across = fromRight ? -1 : 1;
  const down = fromBottom ? -stored.cols : stored.cols;
  const first = (fromRight ? stored.cols - 1 : 0) + (fromBottom ? (stored.rows - 1) * stored.cols : 0);

  const [rows, cols] = transposed ? [stored.cols, stored.rows] : [stored.rows, stored.cols];
  const [rowStep, colStep] = transposed ? [across, down] : [down, across];
  const source = new Int32Array(stored.rgba.buffer, stored.rgba.byteOffset, rows * cols);
  const upright = new Int32Array(rows * cols);
  for (let row = 0, i = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) upright[i++] = source[first + row * rowStep + col * colStep];
  }
  return { rows, cols, rgba: new Uint8Array(upright.buffer) };
}
