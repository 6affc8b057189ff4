import type { Scene } from '../scene/scene.js';
import { type Desk, deskOf } from './state.js';
import { getState, setDesk } from './store.js';

const MAX_UNDOS = 200;
/** Large boards get fewer undos, so that their copies stay within this many bytes. */
const MAX_HISTORY_BYTES = 2 ** 27;

/** The desk with a new scene, and the old one remembered. A game under way starts again. */
export function withHistory(desk: Desk, scene: Scene): Desk {
  const bytes = desk.scene.layers.length * desk.scene.rows * desk.scene.cols;
  const undos = Math.min(MAX_UNDOS, Math.ceil(MAX_HISTORY_BYTES / bytes));
  return { ...desk, scene, moves: '', past: [...desk.past, desk.scene].slice(-undos), future: [] };
}

/** Makes one edit, which one undo takes back. */
export function edit(change: (scene: Scene) => Scene): void {
  const desk = deskOf(getState());
  const scene = change(desk.scene);
  if (scene !== desk.scene) setDesk(withHistory(desk, scene));
}

export function undo(): void {
  const { scene, past, future } = deskOf(getState());
  const previous = past.at(-1);
  if (previous) setDesk({ scene: previous, past: past.slice(0, -1), future: [scene, ...future], moves: '' });
}

export function redo(): void {
  const { scene, past, future } = deskOf(getState());
  if (future[0]) setDesk({ scene: future[0], past: [...past, scene], future: future.slice(1), moves: '' });
}
