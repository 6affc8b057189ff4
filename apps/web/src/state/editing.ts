// The editor's buttons and fields. What a drag does is in stroke.ts.
import type { Size } from '@maze/core';
import { changeWorld, resize } from '../scene/reshape.js';
import { type Kind, MAX_SITE_CELLS, type Rules } from '../scene/scene.js';
import { edit } from './history.js';
import { warn } from './notices.js';
import { deskOf } from './state.js';
import { getState, setState } from './store.js';
import { frameOf } from './stroke.js';

export function setRules(rules: Partial<Rules>): void {
  edit((scene) => ({ ...scene, rules: { ...scene.rules, ...rules } }));
}

export function setWorld(kind: Kind): void {
  edit((scene) => changeWorld(scene, kind));
  setState({ tool: kind === 'blizzards' ? 'blizzard' : 'wall' });
}

/** `size` is in the user's unit. */
export function resizeTo(size: Size): void {
  const { unit, layers } = deskOf(getState()).scene;
  const cells = unit === 'room' ? (2 * size.rows + 1) * (2 * size.cols + 1) : size.rows * size.cols;
  if (fits(cells * layers.length)) edit((scene) => resize(scene, size));
}

/** Copies the frame being edited, and goes on to the copy. */
export function addFrame(): void {
  const frame = frameOf(getState());
  const { layers } = deskOf(getState()).scene;
  if (!fits((layers.length + 1) * layers[0].length)) return;
  edit((scene) => ({ ...scene, layers: layers.toSpliced(frame, 0, layers[frame]) }));
  setState({ frame: frame + 1 });
}

export function removeFrame(): void {
  const frame = frameOf(getState());
  edit((scene) => ({ ...scene, layers: scene.layers.toSpliced(frame, 1) }));
}

function fits(cells: number): boolean {
  if (cells > MAX_SITE_CELLS) warn((t) => t.notices.tooMany.cells(MAX_SITE_CELLS));
  return cells <= MAX_SITE_CELLS;
}
