// Remakes the README's animations with the built command:  node scripts/remake-images.mjs
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const bin = fileURLToPath(new URL('../apps/cli/dist/maze.js', import.meta.url));
const images = fileURLToPath(new URL('../docs/images', import.meta.url));

/** The maze to generate, and the command that draws it. */
const PICTURES = [
  ['generate wilson --rows 15 --cols 23 --braid 0.2 --seed 3 --to thin', 'solve --animate --out search.svg'],
  ['generate falling --rows 11 --cols 19 --density 0.3 --seed 15', 'escape --wrap --animate --shade --out escape.svg'],
];

mkdirSync(images, { recursive: true });
const maze = (line, input) => execFileSync(process.execPath, [bin, ...line.split(' ')], { cwd: images, input });
for (const [generate, draw] of PICTURES) maze(draw, maze(generate));
