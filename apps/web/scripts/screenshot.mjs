// Remakes the README's picture of the site. Build first: `npm run build`.
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../src/testing/browser.js';
import { serveSite } from '../src/testing/server.js';

const path = fileURLToPath(new URL('../../../docs/images/site.png', import.meta.url));
const STEP = '205';

const [browser, server] = await Promise.all([launchBrowser(), serveSite()]);
try {
  const page = await browser.newPage({ viewport: { width: 1140, height: 730 }, deviceScaleFactor: 1.5, locale: 'en' });
  await page.goto(server.url);
  await page.getByText('The start, ').waitFor();
  await page.getByRole('slider').fill(STEP);
  await page.getByRole('slider').blur();

  // Pointing at a cell shows the route to it.
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const side = Math.min(width, height) / 24;
  await page.mouse.move(x + width / 2 + (14.5 - 12) * side, y + height / 2 + (18.5 - 12) * side);
  await page.getByText('from the start.').waitFor();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await page.screenshot({ path });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
  server.close();
}
