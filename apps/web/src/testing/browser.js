// Finding and starting Chromium. The tests and the scripts share it, so it is plain JavaScript.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const HOW_TO_GET_ONE =
  'Install Chromium, Chrome or Edge (on Debian or Ubuntu: sudo apt-get install chromium), ' +
  'or set MAZE_BROWSER to the path of one.';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

/** The path of a browser, or `undefined`. A `MAZE_BROWSER` that names none is an error, not a reason to skip. */
export function findBrowser(env = process.env, places = usualPlaces(env)) {
  const onPath = (command) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
  if (!env.MAZE_BROWSER) return [...COMMANDS.flatMap(onPath), ...places].find(existsSync);
  const named = [env.MAZE_BROWSER, ...onPath(env.MAZE_BROWSER)].find(existsSync);
  if (!named) throw new Error(`MAZE_BROWSER is "${env.MAZE_BROWSER}", but there is no such program.`);
  return named;
}

export function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No browser was found. ${HOW_TO_GET_ONE}`);
  // The same software drawing on every machine, with or without a graphics card.
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

function usualPlaces(env) {
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
  return [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ...windowsFolders.flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
    chromium.executablePath(),
  ];
}
