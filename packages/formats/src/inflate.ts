import { Decompress } from 'fflate';

/** Deflate expands at most this many times. */
const MAX_EXPANSION = 1032;
/** A slice of this length never gives more than 34 MB. */
const LONGEST_SLICE = 2 ** 15;
/** The codec is fastest when each slice gives about this much, since its buffer need not grow. */
const PIECE_BYTES = 2 ** 16;

/**
 * Inflates the first `length` bytes of a zlib or gzip stream and leaves the rest alone, so that a small file cannot
 * fill the memory. Returns `undefined` if the stream is damaged or gives fewer.
 */
export function inflate(chunks: readonly Uint8Array[], length: number): Uint8Array | undefined {
  const expansion = length / chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  if (expansion > MAX_EXPANSION) return undefined;
  const slice = Math.min(Math.ceil(PIECE_BYTES / expansion), LONGEST_SLICE);
  const output = new Uint8Array(length);
  let filled = 0;
  const stream = new Decompress((piece) => {
    const wanted = piece.subarray(0, length - filled);
    output.set(wanted, filled);
    filled += wanted.length;
  });
  try {
    for (const chunk of chunks) {
      for (let at = 0; at < chunk.length && filled < length; at += slice) {
        stream.push(chunk.subarray(at, at + slice));
      }
    }
    if (filled < length) stream.push(new Uint8Array(0), true);
  } catch {
    return undefined;
  }
  return filled === length ? output : undefined;
}
