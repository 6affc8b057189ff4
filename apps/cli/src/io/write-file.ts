import { fstatSync, realpathSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { type Language, usageMessages } from '@maze/messages';
import { Failure, InFile } from '../failure.js';
import { STANDARD_INPUT } from './file-name.js';
import { codeOf, STDIN } from './output.js';

/**
 * Writes a file whole or not at all, and never over one of `inputs` (where `-` is whatever standard input comes from).
 * What it throws names the file.
 */
export function writeFile(file: string, data: string | Uint8Array, inputs: readonly string[], lang: Language): void {
  const say = usageMessages[lang];
  let draft: string | undefined;
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // A device or a pipe cannot be replaced, only written to.
      writeFileSync(file, data);
      return;
    }
    if (existing && inputs.some((input) => isSameFile(existing, input))) throw new Failure('over-input', say.overInput);
    const target = existing ? realpathSync(file) : file;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, data, { mode: existing?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw new InFile(
      file,
      error instanceof Failure ? error : new Failure('cannot-write', say.cannotWrite(codeOf(error))),
    );
  }
}

/** By identity and not by name, so that a link or another spelling of the path is caught too. */
function isSameFile(file: Stats, input: string): boolean {
  const other = input === STANDARD_INPUT ? fstatSync(STDIN) : statSync(input, { throwIfNoEntry: false });
  return other?.dev === file.dev && other.ino === file.ino;
}
