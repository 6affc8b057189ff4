// Prints the size of the site's first load, and its longest task on a large maze. Run: npm run measure --prefix apps/web
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../src/testing/browser.js';
import { serveSite } from '../src/testing/server.js';

const SIDE = 2000;
const VIEWPORT = { width: 1440, height: 900 };
const CLI = fileURLToPath(new URL('../../cli/dist/maze.js', import.meta.url));

const folder = mkdtempSync(join(tmpdir(), 'maze-site-'));
const [browser, server] = await Promise.all([launchBrowser(), serveSite()]);
try {
  console.log(`Chromium ${browser.version()}, software drawing, ${cpus().length} × ${cpus()[0].model}\n`);
  await measureFirstLoad();
  for (const kind of ['backtracker', 'scatter', 'falling']) await measureMaze(kind);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}

async function measureFirstLoad() {
  const page = await openSite();
  const total = [...server.served.values()].reduce((sum, size) => sum + size);
  console.log(`First load: ${(total / 1000).toFixed(1)} kB gzipped`);
  for (const [file, size] of server.served) console.log(`  ${(size / 1000).toFixed(1).padStart(5)} kB  ${file}`);
  await page.close();
}

async function measureMaze(kind) {
  const file = join(folder, `${kind}.txt`);
  execFileSync(process.execPath, [CLI, 'generate', kind, '--rows', `${SIDE}`, '--seed', '1', '--out', file], {
    stdio: 'pipe',
  });
  const page = await openSite();
  if (kind === 'falling') {
    for (const name of ['Moving walls', 'Watch']) await page.getByRole('button', { name }).click();
  }
  console.log(`\n${SIDE} × ${SIDE}, ${kind}: the longest task on the page's thread`);
  for (const [name, act] of Object.entries({ load, scrub, point, zoom, pan, draw, reload })) {
    const { clock, processor } = await longestTask(page, () => act(page, file));
    console.log(
      `  ${name.padEnd(6)} ${clock.toFixed(0).padStart(4)} ms (${processor.toFixed(0)} ms of processor time)`,
    );
  }
  await page.close();
}

async function openSite() {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en' });
  page.setDefaultTimeout(120_000);
  await page.goto(server.url);
  await page.getByText('The start, ').waitFor();
  return page;
}

/** Chromium's own trace has every task, where the page's observer sees only those of 50 ms and more. */
async function longestTask(page, act) {
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await act();
  // Saving and the tracing back of the route come a little after the act.
  await page.waitForTimeout(2000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const pageThreads = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.dur && pageThreads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  const longest = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: longest('dur'), processor: longest('tdur') };
}

async function load(page, file) {
  await page.getByRole('button', { name: 'Open' }).click();
  await page.locator('input[type=file]').setInputFiles(file);
  await solved(page);
}

async function scrub(page) {
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await drag(page, [x + width - 5, y + height / 2], [x + 5, y + height / 2], [x + width, y + height / 2]);
}

async function point(page) {
  await page.mouse.move(300, 300);
  await page.mouse.move(750, 650, { steps: 20 });
}

/** From the whole maze to numbered cells, and half of the way back. */
async function zoom(page) {
  await page.mouse.move(520, 420);
  for (const direction of [...Array(20).fill(-1), ...Array(7).fill(1)]) {
    await page.mouse.wheel(0, 100 * direction);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

function pan(page) {
  return drag(page, [300, 300], [800, 600], [300, 500]);
}

async function draw(page) {
  await page.getByRole('button', { name: 'Edit' }).click();
  await drag(page, [300, 300], [500, 320]);
  await page.locator('.busy').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Watch' }).click();
}

async function reload(page) {
  await page.reload();
  await solved(page);
}

async function solved(page) {
  await page.getByRole('application', { name: /2,000/ }).waitFor();
  await page.getByText(/^The (goal|queue is empty|best route)/).waitFor();
}

async function drag(page, from, ...stops) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const stop of stops) await page.mouse.move(...stop, { steps: 20 });
  await page.mouse.up();
}
