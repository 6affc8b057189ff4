import type { Mode, Snapshot } from '../saving/link.js';
import type { Page } from '../saving/storage.js';
import { withHistory } from './history.js';
import type { Desk, State } from './state.js';
import { getState, setDesk, setState } from './store.js';

/** What belongs to the moment, and ends when the page, the mode or the board changes. */
export const AT_REST = {
  playing: false,
  pointed: undefined,
  hinted: false,
  refusal: undefined,
} satisfies Partial<State>;

export function goToPage(page: Page): void {
  const { notice } = getState();
  setState({ ...AT_REST, page, tool: 'wall', frame: 0, notice: notice?.tone === 'error' ? notice : undefined });
}

export function setMode(mode: Mode): void {
  setDesk({ mode }, AT_REST);
}

/** Puts a scene on its desk and turns to it. What was there is one undo away. */
export function show(snapshot: Snapshot, example?: Desk['example']): void {
  const page = snapshot.scene.kind === 'still' ? 'still' : 'moving';
  const desk: Desk = { ...withHistory(getState()[page], snapshot.scene), ...snapshot, example, solved: undefined };
  setState({ ...AT_REST, page, [page]: desk, tool: 'wall', frame: 0 });
}
