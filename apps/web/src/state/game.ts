// Playing a moving board. The state holds only the moves; the library's replay says what came of them.
import { type Cell, type ReplayFault, replayEscape, type World } from '@maze/core';
import { add } from '../scene/cells.js';
import { tripOf } from '../scene/grids.js';
import { hasEnds, type Scene } from '../scene/scene.js';
import { shownWorldOf } from '../scene/shown-world.js';
import type { Advice } from '../workers/solve-moving.js';
import { type Desk, deskOf, type State, spreadOf } from './state.js';
import { getState, setDesk, setState } from './store.js';

/** The nine moves in reading order, each named by its digit on a number pad. */
export const MOVES = ['7', '8', '9', '4', '5', '6', '1', '2', '3'] as const;

export type Move = (typeof MOVES)[number];

export interface Game {
  readonly world: World;
  /** The player's cell in each turn so far. */
  readonly trail: readonly Cell[];
  readonly status: 'playing' | 'escaped' | 'crushed';
}

export function stepOfMove(move: Move): Cell {
  const position = MOVES.indexOf(move);
  return { row: Math.floor(position / 3) - 1, col: (position % 3) - 1 };
}

/** The move between two cells, if they are neighbours or the same. */
export function moveBetween(from: Cell, to: Cell): Move | undefined {
  const [down, across] = [to.row - from.row, to.col - from.col];
  return Math.abs(down) <= 1 && Math.abs(across) <= 1 ? MOVES[(down + 1) * 3 + across + 1] : undefined;
}

/** The game on a desk that has ends. A link may hold any digits, so it stops short of a move that is not allowed. */
export function gameOf(desk: Desk): Game {
  const { scene } = desk;
  const world = shownWorldOf(scene, spreadOf(desk));
  const moves = canBePlayed(desk) ? desk.moves : '';
  const trail = [scene.starts.find((start) => !world.isWall(start, 0)) ?? scene.starts[0]];
  for (const move of moves) trail.push(add(trail[trail.length - 1], stepOfMove(move as Move)));
  const verdict = replayEscape(world, trail, tripOf(scene));
  if (verdict.valid) return { world, trail, status: 'escaped' };
  if (verdict.reason === 'unfinished' || verdict.reason === 'missed-stop') return { world, trail, status: 'playing' };
  const isFatal = verdict.reason === 'crushed' || verdict.step === 0;
  return { world, trail: trail.slice(0, verdict.step + (isFatal ? 1 : 0)), status: isFatal ? 'crushed' : 'playing' };
}

/** Why a move cannot be made at all. One that gets the player crushed can. */
export function refusalOf(scene: Scene, { world, trail }: Game, move: Move): State['refusal'] {
  const [here, turn] = [trail[trail.length - 1], trail.length - 1];
  const options = { ...tripOf(scene), start: here, startTurn: turn };
  const verdict = replayEscape(world, [here, add(here, stepOfMove(move))], options);
  const reason: ReplayFault | undefined = verdict.valid ? undefined : verdict.reason;
  return reason === 'outside-grid' || reason === 'illegal-move' || reason === 'blocked' ? reason : undefined;
}

/** The worker's advice, if it is about the game as it stands. */
export function adviceOf(state: State): Advice | undefined {
  const { scene, moves } = deskOf(state);
  return state.advised?.scene === scene && state.advised.moves === moves ? state.advised.advice : undefined;
}

export function play(move: Move): void {
  const desk = deskOf(getState());
  const { scene, moves } = desk;
  const game = canBePlayed(desk) ? gameOf(desk) : undefined;
  if (game?.status !== 'playing') return;
  const refusal = refusalOf(scene, game, move);
  if (refusal) setState({ refusal });
  else setMoves(moves.slice(0, game.trail.length - 1) + move);
}

/** A tap on the player waits, and a tap anywhere else steps that way. */
export function playToward(target: Cell): void {
  const desk = deskOf(getState());
  if (!canBePlayed(desk)) return;
  const here = gameOf(desk).trail.at(-1) as Cell;
  const [down, across] = [target.row - here.row, target.col - here.col];
  // With 4 moves the longer leg wins; with 8, a leg counts if it is at least half of the other.
  const least = Math.max(Math.abs(down), Math.abs(across)) / (desk.scene.rules.moves === 4 ? 1 : 2);
  const along = (leg: number): number => (Math.abs(leg) >= least ? Math.sign(leg) : 0);
  play(moveBetween(here, add(here, { row: along(down), col: along(across) })) as Move);
}

export function goBackTo(turn: number): void {
  setMoves(deskOf(getState()).moves.slice(0, Math.max(turn, 0)));
}

export function takeBackMove(): void {
  goBackTo(deskOf(getState()).moves.length - 1);
}

export function askForHint(): void {
  setState({ hinted: true, refusal: undefined });
}

/** No move can be judged until it is known how the fire spreads. */
function canBePlayed(desk: Desk): boolean {
  return hasEnds(desk.scene) && (desk.scene.kind !== 'fire' || spreadOf(desk) !== undefined);
}

function setMoves(moves: string): void {
  setDesk({ moves }, { hinted: false, refusal: undefined });
}
