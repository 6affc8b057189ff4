import { type Board, makeBoard, OPEN, WALL } from '../board.js';
import { HARMLESS_WORK } from '../models/flood.js';
import { MOVES, type Move } from '../moves.js';
import type { Play } from '../problem.js';
import { RIGHT, type Rules, SIZE, START } from './rules.js';

/** Where the player can be in one turn: for each cell, where from, and by how many routes. */
type Layer = Map<number, { readonly from: number; routes: number }>;

/** A search that is still alive after so many turns is going round in circles. */
const ENDLESS = 32;

/** The textbook search, a turn at a time, with some of the rules changed. */
export function play(board: Board, changes: Partial<Rules> = {}): Play {
  const rules = { ...RIGHT, ...changes };
  const isCrushed = rules.checksStart && rules.isWall(board, SIZE - 1, 0, 0);
  const layers: Layer[] = [new Map(isCrushed ? [] : [[START, { from: START, routes: 1 }]])];
  const visited = new Set(typeof rules.visited === 'object' && rules.visited.from === 0 ? [START] : []);
  let winner: number | undefined;
  for (
    let turn = 0;
    winner === undefined && layers[turn].size > 0 && turn < Math.min(rules.lastTurn, ENDLESS);
    turn++
  ) {
    const next = advance(board, rules, layers[turn], turn, visited);
    layers.push(next);
    winner = [...next.keys()].find((cell) => rules.hasWon(cell, turn + 1));
  }
  const endless = layers.length > ENDLESS;
  const routesIn = (some: Layer[]): number =>
    some.flatMap((layer) => [...layer.values()]).reduce((sum, { routes }) => sum + routes, 0);
  return {
    output: winner === undefined ? '0' : '1',
    route: winner === undefined ? undefined : routeTo(winner, layers),
    layers: () => layers.slice(0, endless ? 2 * SIZE : undefined).map((layer) => [...layer.keys()]),
    boardAt: (turn) => boardAt(board, rules, turn),
    work: rules.visited === 'never' ? routesIn(layers.slice(0, -1)) : undefined,
    mayHang: endless || (rules.visited === 'never' && routesIn(layers) > HARMLESS_WORK),
  };
}

export function boardAt(board: Board, rules: Rules, turn: number): Board {
  return makeBoard(SIZE, SIZE, (row, col) => (rules.isWall(board, row, col, turn) ? WALL : OPEN));
}

/** The cell that a move leads to, if the rules allow it before the walls fall. */
export function target(board: Board, rules: Rules, cell: number, move: Move, turn: number): number | undefined {
  const [fromRow, fromCol] = [Math.floor(cell / SIZE), cell % SIZE];
  const [row, col] = [fromRow + MOVES[move][0], fromCol + MOVES[move][1]];
  if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) return undefined;
  if (rules.checksBefore && rules.isWall(board, row, col, turn)) return undefined;
  if (rules.sideWalls < 2 && row !== fromRow && col !== fromCol) {
    const sideWalls = Number(rules.isWall(board, fromRow, col, turn)) + Number(rules.isWall(board, row, fromCol, turn));
    if (sideWalls > rules.sideWalls) return undefined;
  }
  return row * SIZE + col;
}

function advance(board: Board, rules: Rules, layer: Layer, turn: number, visited: Set<number>): Layer {
  const shared = typeof rules.visited === 'object' && turn + 1 >= rules.visited.from ? rules.visited : undefined;
  const next: Layer = new Map();
  for (const [from, { routes }] of layer) {
    if (shared?.marks === 'left') visited.add(from);
    for (const move of rules.moves) {
      const cell = target(board, rules, from, move, turn);
      if (cell === undefined || (visited.has(cell) && !(move === 'wait' && shared?.letsWait))) continue;
      const crushed = rules.checksAfter && rules.isWall(board, Math.floor(cell / SIZE), cell % SIZE, turn + 1);
      if (shared?.marks === 'entered' || (shared?.marks === 'survived' && !crushed)) visited.add(cell);
      if (crushed) continue;
      const entry = next.get(cell);
      if (entry) entry.routes += routes;
      else next.set(cell, { from, routes });
    }
  }
  return next;
}

function routeTo(winner: number, layers: readonly Layer[]): number[] {
  const route = [winner];
  for (let turn = layers.length - 1; turn > 0; turn--) route.unshift(layers[turn].get(route[0])?.from as number);
  return route;
}
