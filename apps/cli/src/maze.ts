#!/usr/bin/env node
// Starts the bundle of `main.ts` from the bytecode that the build saved, since compiling it takes longer than solving a
// small maze. Under any other Node there is no such file, and it is compiled as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const MAIN = join(__dirname, 'main.js');
const BYTECODE = join(__dirname, `main.${process.versions.v8}-${process.platform}-${process.arch}.bytecode`);

const script = new Script(`(function (exports, require) {${readFileSync(MAIN, 'utf8')}\n})`, {
  filename: MAIN,
  cachedData: existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined,
});

// The parts that are loaded on demand require the bundle, and must get this very one.
const main = { exports: {}, loaded: true };
require.cache[MAIN] = main as NodeJS.Module;
script.runInThisContext()(main.exports, require);

/** For the build, which calls it after a typical run: it saves every function that has been compiled by then. */
export function saveBytecode(): void {
  writeFileSync(BYTECODE, script.createCachedData());
}
