import { findBrowser, HOW_TO_GET_ONE } from './browser.js';

/** Runs once before the tests, so that skipping the browser never goes unsaid. */
export function setup() {
  if (findBrowser()) return;
  if (process.env.MAZE_REQUIRE_BROWSER === '1') {
    throw new Error(`No browser was found, and MAZE_REQUIRE_BROWSER=1 requires one. ${HOW_TO_GET_ONE}`);
  }
  console.warn(`\nSKIPPED: the site's browser tests, because no browser was found.\n${HOW_TO_GET_ONE}\n`);
}
