import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, folderWith } from './testing/maze.js';

test.each([
  ['is missing, as under another Node', false],
  ['is not bytecode', true],
])('the command runs when its saved bytecode %s', (_, isThere) => {
  const copy = folderWith();
  const bytecode = readdirSync(dirname(BIN)).find((name) => name.endsWith('.bytecode'));
  expect(bytecode).toContain(process.versions.v8);
  cpSync(dirname(BIN), copy, { recursive: true, filter: (path) => !path.endsWith(bytecode) });
  if (isThere) writeFileSync(join(copy, bytecode), 'nonsense');
  const output = execFileSync(process.execPath, [join(copy, 'maze.js'), 'escape', '--example', 'falling', '--json']);
  expect(JSON.parse(output).steps).toBe(13);
});
