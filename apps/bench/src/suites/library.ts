// The library's own targets: one search, a short query on a large map, and its size in a bundle.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Finder, Grid } from '@maze/core';
import { build, type Rolldown } from 'vite';
import { asMatrix, fill, maze } from '../boards.js';
import { compare, perItem } from '../measure.js';
import { oneShot, pathFindingJs } from '../peers/contenders.js';
import { atLeast, atMost, figure, ms, printTable } from '../report.js';
import type { Suite } from '../suite.js';

export const run: Suite = async ({ scratch }) => {
  await oneSearch();
  await shortQueries();
  const sizeOf = (names: string): Promise<number> => bundleSize(names, scratch);
  printTable('A program that imports only these, minified and gzipped', [
    ['imports', 'size'],
    ['Grid, findPath', atMost(await sizeOf('{ Grid, findPath }'), 4, ' kB')],
    ['Grid, Finder', `${figure(await sizeOf('{ Grid, Finder }'))} kB`],
    ['everything', `${figure(await sizeOf('*'))} kB`],
  ]);
};

async function oneSearch(): Promise<void> {
  const matrix = asMatrix(maze(512));
  const query = { start: { row: 1, col: 1 }, goal: { row: 509, col: 509 } };
  const [mine, peer] = [oneShot(matrix, 4), pathFindingJs('BreadthFirstFinder')(matrix, 4)];
  const steps = mine.search(query);
  const cloneAndSearch = (): void => {
    peer.reset?.();
    assert.equal(peer.search(query), steps);
  };
  const { ours, theirs } = await compare(
    { ours: () => mine.search(query), theirs: cloneAndSearch },
    { rounds: 21, warmUps: 10 },
  );
  printTable(`One search through a 512² maze, corner to corner, ${steps} steps`, [
    ['findPath', 'PathFinding.js BFS with its clone', 'speed-up'],
    [ms(ours), ms(theirs), atLeast(theirs.median / ours.median, 50)],
  ]);
}

async function shortQueries(): Promise<void> {
  const repeats = 5000;
  const contender = (side: number, isPrepared: boolean): (() => void) => {
    // A wall stands between the ends, so that the route is no straight line.
    const middle = side / 2;
    const grid = new Grid({ rows: side, cols: side });
    fill(grid, { row: middle - 1, col: middle }, 3, 1, 1);
    const finder = new Finder(grid);
    if (isPrepared) finder.prepare();
    const query = { start: { row: middle, col: middle - 3 }, goal: { row: middle, col: middle + 3 } };
    const result = finder.findPath(query);
    assert(result.found && result.steps === 10);
    return () => {
      for (let i = 0; i < repeats; i++) finder.findPath(query);
    };
  };
  const rows = [['finder', '64²', '4,096²', 'ratio']];
  for (const isPrepared of [false, true]) {
    const { small, large } = await compare({ small: contender(64, isPrepared), large: contender(4096, isPrepared) });
    const [each64, each4096] = [small, large].map((timing) => ms(perItem(timing, repeats)));
    rows.push([isPrepared ? 'prepared' : 'not prepared', each64, each4096, atMost(large.median / small.median, 2)]);
  }
  printTable('A 10-step query with a reused finder', rows);
}

/** In kilobytes, bundled from the built package as a user's Vite would. */
async function bundleSize(names: string, scratch: string): Promise<number> {
  const input = join(scratch, 'entry.js');
  writeFileSync(input, `export ${names} from ${JSON.stringify(createRequire(import.meta.url).resolve('@maze/core'))};`);
  const { output } = (await build({
    root: scratch,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, modulePreload: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  return gzipSync(output[0].code, { level: 9 }).length / 1000;
}
