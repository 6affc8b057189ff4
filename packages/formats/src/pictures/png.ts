import { MAX_CELLS, type Size } from '@maze/core';
import { type DecodedPng, decode } from 'fast-png';
import { inflate } from '../inflate.js';
import { checkClaimedSize, damaged, runCodec } from './faults.js';
import type { Decoded } from './picture.js';
import { PLAIN_GRID_NOTE } from './plain-grid.js';
import { joinChunks, readChunks, viewOf } from './png-chunks.js';
import { type ColorTables, toRgba } from './png-colors.js';

interface Header extends Size {
  readonly depth: number;
  readonly colorType: number;
  readonly bitsPerPixel: number;
  readonly interlaced: boolean;
}

/** The pixels at every `rowStep`th row from `top` and every `colStep`th column from `left`. */
interface Pass extends Size {
  readonly top: number;
  readonly left: number;
  readonly rowStep: number;
  readonly colStep: number;
  /** The length of its rows, each with its filter byte. */
  readonly bytes: number;
}

const GREY = 0;
const INDEXED = 3;
const COLOR_TYPES: Partial<Record<number, { channels: number; depths: number[] }>> = {
  [GREY]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** Top, left, row step and column step. */
const WHOLE = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [0, 4, 8, 8],
  [4, 0, 8, 4],
  [0, 2, 4, 4],
  [2, 0, 4, 2],
  [0, 1, 2, 2],
  [1, 0, 2, 1],
];

const STORED_BLOCK_BYTES = 0xffff;

/**
 * Decodes a PNG of any colour type and depth. Throws a `FormatError` if it is damaged or too large.
 *
 * The codec, left to itself, inflates pixel data and colour profiles without bound, and misplaces interlaced samples
 * of under 8 bits. So it is given only checked, inflated rows, one pass of the interlace at a time.
 */
export function decodePng(bytes: Uint8Array): Decoded {
  const compressed: Uint8Array[] = [];
  const tables = new Map<string, Uint8Array>();
  let header: Header | undefined;
  let isPlainGrid = false;
  for (const { type, data } of readChunks(bytes, ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'tEXt'])) {
    if (type === 'IHDR') header = readHeader(data);
    else if (type === 'IDAT') compressed.push(data);
    else if (type === 'tEXt') isPlainGrid ||= new TextDecoder().decode(data) === PLAIN_GRID_NOTE.join('\0');
    else tables.set(type, data);
  }
  if (!header || (header.colorType === INDEXED && !tables.has('PLTE'))) throw damaged('png');

  const passes = passesOf(header);
  const length = passes.reduce((total, pass) => total + pass.bytes, 0);
  const lines = inflate(compressed, length);
  if (!lines) throw damaged('png');
  const { rows, cols, colorType, depth } = header;
  const colors = { palette: colorType === INDEXED ? tables.get('PLTE') : undefined, transparency: tables.get('tRNS') };
  if (header.interlaced) return { rows, cols, rgba: weavePasses(header, passes, lines, colors), isPlainGrid };
  const png = decodePass(header, passes[0], lines);
  const greys = colorType === GREY && depth === 8 && !colors.transparency ? (png.data as Uint8Array) : undefined;
  let rgba: Uint8Array | undefined;
  return {
    rows,
    cols,
    greys,
    isPlainGrid,
    // Made when first asked for: solving a grey picture never asks.
    get rgba() {
      rgba ??= toRgba(png, colors);
      return rgba;
    },
  };
}

function readHeader(data: Uint8Array): Header {
  const [depth, colorType, compression, filter, interlace] = data.subarray(8);
  const type = COLOR_TYPES[colorType];
  if (data.length !== 13 || !type?.depths.includes(depth) || compression || filter || interlace > 1) {
    throw damaged('png');
  }
  const size = { cols: viewOf(data).getUint32(0), rows: viewOf(data).getUint32(4) };
  checkClaimedSize('png', size, depth === 16 ? MAX_CELLS / 2 : MAX_CELLS);
  return { ...size, depth, colorType, bitsPerPixel: depth * type.channels, interlaced: interlace === 1 };
}

function passesOf(header: Header): Pass[] {
  return (header.interlaced ? ADAM7 : WHOLE).flatMap(([top, left, rowStep, colStep]) => {
    const rows = Math.ceil((header.rows - top) / rowStep);
    const cols = Math.ceil((header.cols - left) / colStep);
    const bytes = rows * (1 + Math.ceil((cols * header.bitsPerPixel) / 8));
    return rows > 0 && cols > 0 ? [{ top, left, rowStep, colStep, rows, cols, bytes }] : [];
  });
}

function weavePasses(header: Header, passes: readonly Pass[], lines: Uint8Array, tables: ColorTables): Uint8Array {
  const pixels = new Int32Array(header.rows * header.cols);
  let at = 0;
  for (const pass of passes) {
    const part = new Int32Array(toRgba(decodePass(header, pass, lines.subarray(at, at + pass.bytes)), tables).buffer);
    for (let row = 0, from = 0; row < pass.rows; row++) {
      const first = (pass.top + row * pass.rowStep) * header.cols + pass.left;
      for (let col = 0; col < pass.cols; col++) pixels[first + col * pass.colStep] = part[from++];
    }
    at += pass.bytes;
  }
  return new Uint8Array(pixels.buffer);
}

function decodePass({ depth, colorType }: Header, pass: Pass, lines: Uint8Array): DecodedPng {
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, pass.cols);
  viewOf(header).setUint32(4, pass.rows);
  header.set([depth, colorType], 8);
  const chunks = [{ type: 'IHDR', data: header }, ...storedStream(lines).map((data) => ({ type: 'IDAT', data }))];
  return runCodec('png', () => decode(joinChunks(chunks, { checksums: false })));
}

/** The pieces of a zlib stream that holds `data` uncompressed. Its checksum is left at 0, since the codec skips it. */
function storedStream(data: Uint8Array): Uint8Array[] {
  const pieces: Uint8Array[] = [Uint8Array.of(0x78, 0x01)];
  for (let at = 0; at < data.length; at += STORED_BLOCK_BYTES) {
    const block = data.subarray(at, at + STORED_BLOCK_BYTES);
    const isLast = at + block.length === data.length;
    pieces.push(Uint8Array.of(+isLast, block.length, block.length >> 8, ~block.length, ~block.length >> 8), block);
  }
  return [...pieces, new Uint8Array(4)];
}
