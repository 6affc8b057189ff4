// Keeps the worker busy with whatever the state lacks: first the scene's solution, then advice for the player.
import { hasEnds, type Scene } from '../scene/scene.js';
import { Lane } from '../workers/calls.js';
import type { SearchJobs } from '../workers/search.worker.js';
import { adviceOf, gameOf } from './game.js';
import { warn } from './notices.js';
import { deskName, deskOf, type State, solutionOf } from './state.js';
import { getState, setDesk, setState, subscribe } from './store.js';

const lane = new Lane<SearchJobs>(
  () => new Worker(new URL('../workers/search.worker.ts', import.meta.url), { type: 'module' }),
);

/** What the worker was last asked about: a scene, and the player's moves if it was asked for advice. */
let asked: { readonly scene: Scene; readonly moves?: string } | undefined;

export function startSolving(): void {
  subscribe(follow);
  follow(getState());
}

export function isSearching(state: State): boolean {
  const desk = deskOf(state);
  const isSolved = desk.solved?.scene === desk.scene && solutionOf(desk) !== undefined;
  return state.page !== 'mistakes' && hasEnds(desk.scene) && !isSolved && state.abandoned !== desk.scene;
}

export function cancelSearch(): void {
  lane.cancel();
  asked = undefined;
  setDesk({ solved: undefined }, { abandoned: deskOf(getState()).scene, playing: false });
}

export function resumeSearch(): void {
  setState({ abandoned: undefined });
}

function follow(state: State): void {
  const { scene, moves } = deskOf(state);
  if (isSearching(state)) {
    if (asked?.scene !== scene || asked.moves !== undefined) void attempt({ scene }, () => solve(state));
  } else if (needsAdvice(state) && (asked?.scene !== scene || asked.moves !== moves)) {
    void attempt({ scene, moves }, () => advise(state));
  }
}

function needsAdvice(state: State): boolean {
  const desk = deskOf(state);
  const { scene, mode } = desk;
  if (mode !== 'play' || !hasEnds(scene) || state.abandoned === scene) return false;
  if (adviceOf(state)) return false;
  return state.hinted || gameOf(desk).status === 'crushed';
}

async function attempt(question: NonNullable<typeof asked>, work: () => Promise<void>): Promise<void> {
  asked = question;
  try {
    await work();
  } catch (error) {
    setState({ abandoned: question.scene });
    warn((t) => t.notices.searchFailed((error as Error).message));
  } finally {
    if (asked === question) {
      asked = undefined;
      // The mode may have changed meanwhile, and want more than was asked for.
      follow(getState());
    }
  }
}

async function solve(state: State): Promise<void> {
  const name = deskName(state);
  const { scene, mode } = state[name];
  const solution = await lane.call('solve', scene, mode === 'watch');
  if (solution) setState({ [name]: { ...getState()[name], solved: { scene, solution } } });
}

async function advise(state: State): Promise<void> {
  const desk = deskOf(state);
  const { scene, moves } = desk;
  const advice = await lane.call('advise', scene, gameOf(desk).trail);
  if (advice) setState({ advised: { scene, moves, advice } });
}
