import { NONE } from '../moves.js';
import { arrivalBy, type Board, CORRIDOR } from './board.js';
import { onwards } from './corridor.js';
import { LONGEST_SCAN, type Runs, remember, scan, slotOf } from './scan.js';
import { ACROSSES, DOWNS, waysOn } from './ways-on.js';

/** A walk goes back on the frontier after so many steps, sooner if it leads away from the goal. */
const WALK_TOWARDS = 64;
const WALK_AWAY = 8;

/**
 * Where the last jumps ended, with three entries for each: the place, its arrival, and the length of the corridor if
 * they came by one. Four walks, of two scans a step, fill it at most.
 */
export const landings = /* @__PURE__ */ new Int32Array(3 * 8 * WALK_TOWARDS + 3);

/**
 * Finds the jump points that follow a place: those where a shortest route to one goal may have to turn.
 *
 * Of all the equal routes over open ground it follows just one: the diagonals first, then straight on. So it *walks*
 * along a diagonal, and *scans* straight ahead from each step. It lands where a scan stops past the end of a wall:
 *
 *     . . . ↗ → → → o .        With 4 moves it walks up and down,
 *     . . ↗ → → → # . .        and scans left and right.
 *     . S → → → → → o .
 *
 * Where no corner is cut, it follows a corridor one cell wide round its bends, and lands at the next fork.
 * Its arrivals are the directions of `ways-on.ts`, where the odd ones are the diagonals.
 */
export class Jumper {
  /** What a step in each direction adds to a place. */
  readonly offsets: number[];
  /** How many steps its walks have taken. Eight cells of a corridor count as one. */
  walked = 0;
  private readonly goalRow: number;
  private readonly goalCol: number;

  constructor(
    private readonly board: Board,
    private readonly goal: number,
    private readonly runs: Runs | undefined,
  ) {
    this.offsets = DOWNS.map((down, direction) => down * board.stride + ACROSSES[direction]);
    this.goalRow = board.rowOf(goal);
    this.goalCol = board.colOf(goal);
  }

  /** Fills `landings` from a place that has a mark, and returns where they end. */
  jump(place: number, row: number, col: number, mark: number): number {
    const { board, offsets, runs } = this;
    const { cells, movement } = board;
    const cutsCorners = movement.sideWalls > 0;
    const down = this.goalRow - row;
    const across = this.goalCol - col;
    let end = 0;
    for (let rest = waysOn(board, place, mark); rest !== 0; ) {
      const direction = 31 - Math.clz32(rest);
      rest ^= 1 << direction;
      const ahead = offsets[direction];
      const next = place + ahead;
      const side = offsets[(direction + 2) & 7];
      // How many steps this way lead to the goal's row, and to its column. They are above 0 only if any do.
      const toRow = Math.imul(down, DOWNS[direction]);
      const toCol = Math.imul(across, ACROSSES[direction]);
      if (!cutsCorners && !(direction & 1) && cells[next - side] & cells[next + side]) {
        end = this.follow(place, next, end);
      } else if (movement.moves === 4 ? !(direction & 2) : direction & 1) {
        // A walk ends in line with the goal, so its scans need not look out for it.
        const most = toRow > 0 && toCol >= 0 ? WALK_TOWARDS : WALK_AWAY;
        end = this.walk(next, direction, Math.min(most, toRow > 0 ? toRow : most, toCol > 0 ? toCol : most), end);
      } else {
        const slot = slotOf(place, direction);
        const run = runs?.[slot] || remember(runs, slot, scan(cells, place, ahead, side, cutsCorners));
        const toGoal = (direction & 2 ? down : across) === 0 ? toRow + toCol : 0;
        end = land(cells, end, place + ahead * (toGoal > 0 && toGoal < run ? toGoal : run), direction);
      }
    }
    return end;
  }

  /** Takes at most `most` steps, the first onto `first`. Like `follow`, it returns the new end of the landings. */
  private walk(first: number, direction: number, most: number, firstFree: number): number {
    const { board, offsets, runs } = this;
    const { cells, movement } = board;
    const { sideWalls } = movement;
    const cutsCorners = sideWalls > 0;
    const turn = 2 - (direction & 1);
    const right = (direction + turn) & 7;
    const left = (direction - turn) & 7;
    const ahead = offsets[direction];
    const toRight = offsets[right];
    const toLeft = offsets[left];
    const rightSide = offsets[(right + 2) & 7];
    const leftSide = offsets[(left + 2) & 7];
    for (let place = first, steps = 1, end = firstFree; ; place += ahead, steps++) {
      this.walked++;
      // Only a diagonal that cuts a corner can pass the end of a wall.
      const mayTurn = cutsCorners && (cells[place - toRight] | cells[place - toLeft]) !== 0;
      if (steps === most || mayTurn) return land(cells, end, place, direction);
      const rightSlot = slotOf(place, right);
      const leftSlot = slotOf(place, left);
      const rightRun =
        runs?.[rightSlot] || remember(runs, rightSlot, scan(cells, place, toRight, rightSide, cutsCorners));
      const leftRun = runs?.[leftSlot] || remember(runs, leftSlot, scan(cells, place, toLeft, leftSide, cutsCorners));
      end = land(cells, end, place + toRight * rightRun, right);
      end = land(cells, end, place + toLeft * leftRun, left);
      if (cells[place + ahead] || (turn === 1 && cells[place + toRight] + cells[place + toLeft] > sideWalls))
        return end;
    }
  }

  private follow(from: number, first: number, end: number): number {
    const { board, goal } = this;
    for (let back = from, place = first, length = 1; ; length++) {
      const next = place === goal || length === LONGEST_SCAN ? NONE : onwards(board, back, place);
      if (next === back) return end;
      if (next === NONE) {
        this.walked += length >> 3;
        const step = place - back;
        landings[end] = place;
        landings[end + 1] = CORRIDOR | arrivalBy(step > 0 ? (step === 1 ? 2 : 4) : step === -1 ? 6 : 0);
        landings[end + 2] = length;
        return end + 3;
      }
      back = place;
      place = next;
    }
  }
}

/** Writes a landing down, and keeps it only if the place is open: a branch here would be guessed wrong too often. */
function land(cells: Uint8Array, end: number, place: number, direction: number): number {
  landings[end] = place;
  landings[end + 1] = arrivalBy(direction);
  return end + 3 - 3 * cells[place];
}
