import { cutShort, damaged } from './faults.js';

export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum take four bytes each. */
const OVERHEAD = 12;

/** The chunks of the wanted types, in order. Throws a `FormatError` if one fails its checksum or the file stops early. */
export function* readChunks(bytes: Uint8Array, wanted: readonly string[]): Generator<Chunk> {
  if (SIGNATURE.some((byte, i) => i < bytes.length && bytes[i] !== byte)) throw damaged('png');
  const view = viewOf(bytes);
  for (let at = SIGNATURE.length; at + 8 <= bytes.length; ) {
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (type === 'IEND') return;
    if (!/^[a-z]{4}$/i.test(type)) throw damaged('png');
    const end = at + OVERHEAD + view.getUint32(at);
    if (end > bytes.length) break;
    if (wanted.includes(type)) {
      if (crc32(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4)) throw damaged('png');
      yield { type, data: bytes.subarray(at + 8, end - 4) };
    }
    at = end;
  }
  throw cutShort('png');
}

/** A PNG file of these chunks and the closing one. Checksums can be left out for a reader that does not look at them. */
export function joinChunks(chunks: readonly Chunk[], { checksums = true } = {}): Uint8Array {
  const all = [...chunks, { type: 'IEND', data: new Uint8Array(0) }];
  const bytes = new Uint8Array(all.reduce((length, { data }) => length + OVERHEAD + data.length, SIGNATURE.length));
  const view = viewOf(bytes);
  bytes.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const { type, data } of all) {
    view.setUint32(at, data.length);
    bytes.set(new TextEncoder().encode(type), at + 4);
    bytes.set(data, at + 8);
    const end = at + OVERHEAD + data.length;
    if (checksums) view.setUint32(end - 4, crc32(bytes.subarray(at + 4, end - 4)));
    at = end;
  }
  return bytes;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

const CRC_TABLE = new Int32Array(256).map((_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
