import type { Size } from '@maze/core';
import { checkLimit, FormatError } from '../../errors.js';
import { inflate } from '../../inflate.js';
import type { Span } from '../code/list-rows.js';
import { RowBuilder, type Rows } from '../rows.js';
import type { Text } from '../text.js';

/** A layer's tiles in Base64: four bytes for each, lowest first, and perhaps compressed. */
export interface PackedTiles extends Size, Span {
  readonly compression: string | undefined;
}

/** Throws a `FormatError` for damaged data, and for a compression other than zlib and gzip. */
export function unpackTiles(text: Text, layer: PackedTiles, spell: (tile: string) => string): Rows {
  const { rows, cols, compression } = layer;
  if (compression && compression !== 'zlib' && compression !== 'gzip') throw new FormatError({ code: 'packed-layer' });
  checkLimit('cells', rows * cols);
  const place = text.placeOfOffset(layer.begin);
  const stored = fromBase64(text.string(layer.begin, layer.end, Infinity));
  const bytes = compression ? inflate([stored], 4 * rows * cols) : stored;
  if (bytes?.length !== 4 * rows * cols) throw new FormatError({ code: 'bad-field', name: 'data' }, place);

  const tiles = new DataView(bytes.buffer);
  const builder = new RowBuilder(text, { rows, bytes: rows * cols }, spell);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, at += 4) builder.addNumber(tiles.getUint32(at, true));
    builder.endRow();
  }
  return builder.finish('matrix', () => place);
}

/** Gives no bytes for text that is not Base64. Tiled's JSON writes each slash as `\/`. */
function fromBase64(encoded: string): Uint8Array {
  try {
    const characters = atob(encoded.replaceAll('\\/', '/'));
    return new Uint8Array(characters.length).map((_, at) => characters.charCodeAt(at));
  } catch {
    return new Uint8Array(0);
  }
}
