// The one place where state lives. Actions change it, and the page, the worker and the saver each follow it.
import { classicScene, levelScene } from '../scene/examples.js';
import { type Desk, deskName, newDesk, type State } from './state.js';

const listeners = new Set<(state: State) => void>();

let state = initialState();

function initialState(): State {
  const [classic, level] = [classicScene(), levelScene('level1')];
  const start = { step: 0, moves: '' };
  return {
    page: 'still',
    still: { ...newDesk({ ...start, scene: classic, mode: 'watch' }), example: { name: 'classic', scene: classic } },
    moving: { ...newDesk({ ...start, scene: level, mode: 'play' }), example: { name: 'level1', scene: level } },
    problem: 'falling-walls',
    chosen: {},
    preferred: { language: 'en', theme: 'light' },
    playing: false,
    speed: 1,
    tool: 'wall',
    terrainCost: 5,
    blizzardDirection: 'right',
    frame: 0,
    hinted: false,
    working: false,
  };
}

export function getState(): State {
  return state;
}

export function setState(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener(state);
}

/** Changes the desk that is on show, and with it any other state. */
export function setDesk(changes: Partial<Desk>, others: Partial<State> = {}): void {
  const name = deskName(state);
  setState({ ...others, [name]: { ...state[name], ...changes } });
}

/** Calls `listener` after every change, until the returned function is called. */
export function subscribe(listener: (state: State) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
