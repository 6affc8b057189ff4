// growth SEARCH SHAPE: prints the time and the memory of one search at ten times its usual size, then at that size.
import { SEARCHES, SHAPES } from '../growth-cases.js';
import { allocatedBy, time } from '../measure.js';

const search = SEARCHES[process.argv[2]];
// The large board goes first, and the least of a few runs counts, so that compiling does not hide growth.
for (const cells of [10 * search.cells, search.cells]) {
  const grid = SHAPES[process.argv[3]](cells);
  const once = (): unknown =>
    search.run(grid, { start: { row: 0, col: 0 }, goal: { row: grid.rows - 1, col: grid.cols - 1 } });
  const bytes = await allocatedBy(once);
  let least = Infinity;
  for (let spent = 0, runs = 0; runs < 30 && spent < 300; runs++) {
    const took = await time(once);
    least = Math.min(least, took);
    spent += took;
  }
  console.log(JSON.stringify({ ms: least, bytes }));
}
