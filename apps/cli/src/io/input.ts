import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MAX_INPUT_BYTES } from '@maze/formats';
import { type Language, usageMessages } from '@maze/messages';
import { Failure } from '../failure.js';
import { STANDARD_INPUT } from './file-name.js';
import { codeOf, isTerminal, printNote, STDIN, whenReady } from './output.js';

const CHUNK = 1 << 20;

/** All the bytes of a file or of standard input. Throws a `Failure` if it cannot be read or is over the limit. */
export function readInput(file: string, lang: Language): Uint8Array {
  const say = usageMessages[lang];
  if (file === STANDARD_INPUT && isTerminal(STDIN)) printNote(say.waitingForKeyboard(process.platform === 'win32'));
  let fd: number | undefined;
  let bytes: Uint8Array | undefined;
  try {
    fd = file === STANDARD_INPUT ? STDIN : openSync(file, 'r');
    bytes = readAll(fd);
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new Failure('no-such-file', say.noSuchFile);
    if (code === 'EISDIR') throw new Failure('is-folder', say.isFolder);
    throw code ? new Failure('cannot-read', say.cannotRead(code)) : error;
  } finally {
    if (fd !== undefined && fd !== STDIN) closeSync(fd);
  }
  if (!bytes) throw new Failure('too-large', say.inputTooLarge(MAX_INPUT_BYTES));
  return bytes;
}

/** Returns `undefined` as soon as it is clear that there is too much: a pipe may never end. */
function readAll(fd: number): Uint8Array | undefined {
  const { size } = fstatSync(fd);
  if (size > MAX_INPUT_BYTES) return undefined;
  const chunks: Uint8Array[] = [];
  // With a byte to spare, a file's end is found within the first chunk, which then needs no copying.
  for (let length = size + 1, total = 0; total <= MAX_INPUT_BYTES; total += length, length = CHUNK) {
    const chunk = fill(fd, new Uint8Array(length));
    chunks.push(chunk);
    if (chunk.length < length) {
      if (total + chunk.length > MAX_INPUT_BYTES) break;
      return chunks.length === 1 ? chunk : join(chunks, total + chunk.length);
    }
  }
  return undefined;
}

/** Not `Buffer.concat`: the readers expect a plain array, whose `slice` makes a copy. */
function join(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const all = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    all.set(chunk, at);
    at += chunk.length;
  }
  return all;
}

/** Reads until the buffer is full or the input ends, and returns the part that was filled. */
function fill(fd: number, buffer: Uint8Array): Uint8Array {
  let filled = 0;
  for (let count = 1; count > 0 && filled < buffer.length; filled += count) {
    count = whenReady(() => readSome(fd, buffer.subarray(filled)));
  }
  return buffer.subarray(0, filled);
}

function readSome(fd: number, buffer: Uint8Array): number {
  try {
    return readSync(fd, buffer);
  } catch (error) {
    // This is how Windows ends a pipe.
    if (codeOf(error) === 'EOF') return 0;
    throw error;
  }
}
