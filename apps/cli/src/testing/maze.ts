import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command. Turbo builds it before the tests run. */
export const BIN = fileURLToPath(new URL('../../dist/maze.js', import.meta.url));

/** Runs the real command, in English unless `env` says otherwise. `args` is a list, or words parted by spaces. */
export function maze(args, { input = '', cwd, env } = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const options = { input, cwd, encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...process.env, LC_ALL: 'C', ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], options);
  return {
    status,
    stdout,
    stderr,
    /** Each line of standard output, parsed. */
    get json() {
      return stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
    },
  };
}

/** A folder that holds `files` and is removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'maze-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
