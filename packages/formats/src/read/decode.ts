import { FormatError } from '../errors.js';

/** Text as UTF-8. Most mazes are ASCII, where a byte is a cell and nothing needs decoding. */
export interface Utf8 {
  readonly bytes: Uint8Array;
  readonly ascii: boolean;
}

const CHUNK = 2 ** 20;
const HEAD = 4096;
const END_OF_FILE = 0x1a;

/**
 * Turns UTF-8, UTF-16 or Korean Windows (CP949) text into tidy UTF-8. ASCII is passed on without a copy.
 * Throws a `FormatError` if the bytes are not text.
 */
export function decode(input: Uint8Array): Utf8 {
  const [a, b, c, d] = input;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return checkText(transcode(input, 'utf-16le'));
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return checkText(transcode(input, 'utf-16be'));
  const bom = a === 0xef && b === 0xbb && c === 0xbf ? 3 : 0;
  const bytes = input.subarray(bom, input.at(-1) === END_OF_FILE ? -1 : undefined);
  const text = checkText({ bytes, ascii: isAscii(bytes) });
  if (text.ascii) return text;
  try {
    return transcode(bytes, 'utf-8', true);
  } catch {
    return transcode(bytes, bom ? 'utf-8' : 'euc-kr');
  }
}

/** Undoes what word processors, web pages and input methods do to plain characters. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u0085\u2028\u2029]/g, '\n')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[！-～]/g, (fullWidth) => String.fromCharCode(fullWidth.charCodeAt(0) - 0xfee0));
}

export function encode(text: string): Utf8 {
  const bytes = new TextEncoder().encode(text);
  return { bytes, ascii: bytes.length === text.length };
}

/** Works a chunk at a time, since a large file would not fit in one string. */
function transcode(input: Uint8Array, encoding: string, fatal = false): Utf8 {
  const decoder = new TextDecoder(encoding, { fatal });
  const encoder = new TextEncoder();
  const output = new Uint8Array(input.length * (fatal ? 1 : 3));
  let length = 0;
  let ascii = true;
  for (let at = 0; at < input.length; at += CHUNK) {
    const chunk = tidy(decoder.decode(input.subarray(at, at + CHUNK), { stream: at + CHUNK < input.length }));
    const { written } = encoder.encodeInto(chunk, output.subarray(length));
    length += written;
    ascii &&= written === chunk.length;
  }
  return { bytes: output.subarray(0, length), ascii };
}

function checkText(text: Utf8): Utf8 {
  const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < END_OF_FILE);
  if (text.bytes.subarray(0, HEAD).some(isControl)) throw new FormatError({ code: 'binary' });
  return text;
}

/** Looks at four bytes at a time, from the first address at which that is allowed. */
function isAscii(bytes: Uint8Array): boolean {
  const lead = -bytes.byteOffset & 3;
  const count = Math.max(bytes.length - lead, 0) >> 2;
  let bits = 0;
  if (count > 0) {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + lead, count);
    for (let i = 0; i < count; i++) bits |= words[i];
  }
  const ends = [...bytes.subarray(0, 3), ...bytes.subarray(-3)];
  return (bits & 0x80808080) === 0 && ends.every((byte) => byte < 0x80);
}
