// Remakes the README's picture of the site. Run: npm run screenshot --prefix apps/web
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../src/testing/browser.js';
import { serveSite } from '../src/testing/server.js';

const path = fileURLToPath(new URL('../../../docs/images/site.png', import.meta.url));
const STEP = '205';
/** The side of the classic map, and a cell that the search has reached by then. */
const SIDE = 24;
const POINTED = { row: 19, col: 14 };

const [browser, server] = await Promise.all([launchBrowser(), serveSite()]);
try {
  const page = await browser.newPage({ viewport: { width: 1140, height: 730 }, deviceScaleFactor: 1, locale: 'en' });
  await page.goto(server.url);
  await page.getByText('The start, ').waitFor();
  await page.getByRole('slider').fill(STEP);
  await page.getByRole('slider').blur();

  // Pointing at a cell shows the route to it.
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const fromCentre = (line) => ((line + 0.5) / SIDE - 0.5) * Math.min(width, height);
  await page.mouse.move(x + width / 2 + fromCentre(POINTED.col), y + height / 2 + fromCentre(POINTED.row));
  await page.getByText('from the start.').waitFor();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.screenshot({ path });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
  server.close();
}
