// node l1-scenarios.js MAP SCEN: answers a scenario file with l1-path-finder, a length a line.
import { readFileSync } from 'node:fs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);
const map = linesOf(process.argv[2]).slice(4);
const [rows, cols] = [map.length, map[0].length];
const walls = new Uint8Array(rows * cols).map((_, i) => ('.GS'.includes(map[Math.floor(i / cols)][i % cols]) ? 0 : 1));
const planner = createPlanner(ndarray(walls, [rows, cols]));

const lengths = linesOf(process.argv[3])
  .slice(1)
  .map((line) => {
    const [startCol, startRow, goalCol, goalRow] = line.trim().split(/\s+/).slice(-5).map(Number);
    return planner.search(startRow, startCol, goalRow, goalCol, []);
  });
console.log(lengths.join('\n'));
