import type { BoardOptions } from './boards/read-board.js';

/** A maze or a board that needs no file. */
export interface Example {
  /** `'solve'` is a maze for `readMaze`, and `'escape'` a board for `readBoard`. */
  readonly command: 'solve' | 'escape';
  readonly text: string;
  /** The options that read it. */
  readonly options: BoardOptions;
}

export type ExampleName =
  'classic' | 'small' | 'rooms' | 'terrain' | 'falling' | 'wrap' | 'frames' | 'blizzards' | 'fire';

export const EXAMPLES: Readonly<Record<ExampleName, Example>> = {
  classic: {
    command: 'solve',
    options: {},
    text: `\
011110001111111111111111
000000100000000000000000
011110111111111111111110
010000000000101101010000
010101111110100101010111
010101000010110101010000
010101111010000101011110
000100000011110101000000
011110101011110101110101
000011101010000100000100
101010001010110111111111
001010101010100000100010
011010101010111010101010
001010100000000010101010
101000111111101010101010
101110100000001010101010
100000101011101010001000
101111101010000010101111
100000001011011110000101
111111101010000011111101
000000001011110001000001
011111111000000101011111
000010001011110100000000
101000101000000111111110
`,
  },
  small: {
    command: 'solve',
    options: {},
    text: `\
S..#....
.#.#.##.
.#....#.
.####.#.
....#..G
`,
  },
  rooms: {
    command: 'solve',
    options: {},
    text: `\
+  +--+--+--+--+--+
|     |           |
+--+  +  +--+--+  +
|     |     |     |
+  +--+--+  +  +--+
|           |     |
+  +--+--+--+--+  +
|           |     |
+--+--+--+--+--+  +
`,
  },
  terrain: {
    command: 'solve',
    options: { costs: /* @__PURE__ */ new Map([['~', 5]]) },
    text: `\
......#.........
..~~~~#..~~~....
..~~~~~~~~~~~...
S.~~~~~~~~~~~..G
..~~~~#~~~~~~...
...~~.#..~~~.#..
......#......#..
.........#......
`,
  },
  falling: {
    command: 'escape',
    options: {},
    text: `\
..#####.
##......
..#.....
........
........
........
........
........
`,
  },
  wrap: {
    command: 'escape',
    options: { wrap: true },
    text: `\
.....###.
...#.#...
.....#...
..#.#.##.
.#.##...#
.#.##.#.#
...#..#.#
`,
  },
  frames: {
    command: 'escape',
    options: { motion: 'frames' },
    text: `\
..#..#..G
..#..#...
.....#...
S.#..#...

..#..#...
..#..#...
.....#...
..#..#...

..#......
..#..#...
..#..#...
..#..#...

..#......
..#..#...
..#..#...
..#..#...
`,
  },
  blizzards: {
    command: 'escape',
    options: {},
    text: `\
#.#######
#..^<v^>#
#<.<.v.<#
#<^>.<v<#
#>.<..><#
#######.#
`,
  },
  fire: {
    command: 'escape',
    options: { motion: 'fire' },
    text: `\
###########
#F....#...#
..###.#.#.#
#...J...#.#
#.###.###.#
#.....#...#
#######.###
`,
  },
};
