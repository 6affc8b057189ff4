import { expect, test } from 'vitest';
import { checkMovement } from '../still/options.js';
import { allCells, anyCell, forManySeeds, pick } from '../testing/boards.js';
import { anyTown, JUMPING_MOVES } from '../testing/fast.js';
import { Board } from './board.js';
import { forgetRuns, scan, slotOf } from './scan.js';

test('a run that is still remembered after an edit is what a new scan finds', () => {
  forManySeeds(40, (draw) => {
    const size = pick(draw, [
      { rows: 4, cols: 140 },
      { rows: 140, cols: 4 },
      { rows: 12, cols: 12 },
    ]);
    const grid = anyTown(draw, size);
    if (draw(2) === 0) grid.walls.fill(0);
    const board = new Board(grid, checkMovement(pick(draw, JUMPING_MOVES)));
    const runs = new Uint8Array(4 * board.cells.length);
    const stale = [];
    for (let edits = 0; edits < 8; edits++) {
      for (const place of board.openPlaces(allCells(grid))) {
        [-board.stride, 1, board.stride, -1].forEach((ahead, quarter) => {
          const remembered = runs[slotOf(place, 2 * quarter)];
          const found = scan(board, runs, place, 2 * quarter, ahead);
          if (remembered !== 0 && remembered !== found) stale.push([board.cellOf(place), ahead]);
        });
      }
      const edited = board.placeOf(anyCell(draw, grid));
      board.cells[edited] ^= 1;
      forgetRuns(board, runs, edited);
    }
    expect(stale).toEqual([]);
  });
});
