// The examples on the menu. Those here are at hand from the first load; the rest are in workers/example-files.ts.
import { Grid } from '@maze/core';
import { EXAMPLES } from '@maze/formats';
import { blankScene, type Kind, type Scene } from './scene.js';

export const STILL_EXAMPLES = ['classic', 'small', 'field', 'cutOff', 'terrain', 'rooms'] as const;
export const LEVELS = ['level1', 'level2', 'level3', 'level4', 'level5', 'level6'] as const;
export const WORLD_EXAMPLES = ['wrap', 'sideways', 'frames', 'blizzards', 'stops', 'fire'] as const;

export type Level = (typeof LEVELS)[number];
export type ExampleName = Level | (typeof STILL_EXAMPLES)[number] | (typeof WORLD_EXAMPLES)[number];

/** Falling walls, with spaces between the rows. On each, fewer games of random moves survive than on the one before. */
const LEVEL_ROWS: Record<Level, string> = {
  level1: '..... ...#. ##... ..... .....',
  level2: '....... ####.## ....... ....... .#..... ....... .......',
  level3: '#..###. #.##... .##.#.. ......# .#..### #..#... ...#...',
  level4: '........ ..####.. .....#.. ........ ###.#... ...#.##. #....#.# .##.#.##',
  level5:
    '..####.#.. .#.###...# #.#...###. .#.#...... ......#### ......##.. #.#..#..#. .#.#.##### .#.##...#. ..#......#',
  level6:
    '#####.###.#. ...#..#..#.# ..#.#.#..... ........#... #....##..... .#.###....#. ' +
    '..##.#.....# .#..#...##.. #.###..#...# .......##... ....#....##. .#.##.#..#.#',
};

export function isLevel(name: string): name is Level {
  return name in LEVEL_ROWS;
}

export function classicScene(): Scene {
  return sceneOfRows('still', EXAMPLES.classic.text.trim().split('\n'));
}

export function levelScene(level: Level): Scene {
  return sceneOfRows('sliding', LEVEL_ROWS[level].split(' '));
}

function sceneOfRows(kind: Kind, rows: readonly string[]): Scene {
  const grid = Grid.from(rows);
  return { ...blankScene(kind, grid), layers: [grid.walls] };
}
