// What the keys do while the board has the focus.
import type { Cell } from '@maze/core';
import { add, nearestInside, nearestPlace } from '../../scene/cells.js';
import { HEADINGS } from '../../scene/scene.js';
import { deskOf } from '../../state/state.js';
import { getState } from '../../state/store.js';
import { beginStroke, type Stroke } from '../../state/stroke.js';
import { pointAt } from './pointer.js';
import type { CameraControl } from './use-camera.js';

export const ZOOM_STEP = 1.6;

const ARROWS: Record<string, Cell> = {
  ArrowUp: HEADINGS.up,
  ArrowLeft: HEADINGS.left,
  ArrowRight: HEADINGS.right,
  ArrowDown: HEADINGS.down,
};

/** The keyboard's own pointer. Holding Shift is its button. */
export interface Cursor {
  readonly cell: Cell;
  readonly stroke?: Stroke | undefined;
}

/** Returns the cursor after the key, or `undefined` if the key is not the board's. */
export function onBoardKey(event: KeyboardEvent, cursor: Cursor, view: CameraControl): Cursor | undefined {
  const { mode } = deskOf(getState());
  const { key } = event;
  if (event.metaKey || event.altKey || (event.ctrlKey && !ARROWS[key])) return undefined;
  if (key === '+' || key === '=' || key === '-') {
    view.zoomBy(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    view.reveal(cursor.cell);
  } else if (key === '0') view.fit();
  else if (ARROWS[key] && mode !== 'play') return moveCursor(event, cursor, view);
  else if ((key === 'Enter' || key === ' ') && mode === 'edit') beginStroke(cursor.cell)?.end();
  else return undefined;
  return { cell: cursor.cell };
}

function moveCursor({ key, shiftKey, ctrlKey }: KeyboardEvent, cursor: Cursor, view: CameraControl): Cursor {
  const { scene, mode } = deskOf(getState());
  const byRooms = scene.unit === 'room' && mode === 'watch';
  const stride = ctrlKey ? 10 : byRooms ? 2 : 1;
  const target = nearestInside(
    scene,
    add(cursor.cell, { row: ARROWS[key].row * stride, col: ARROWS[key].col * stride }),
  );
  const cell = byRooms ? nearestPlace(scene, target) : target;
  const stroke = shiftKey && mode === 'edit' ? (cursor.stroke ?? beginStroke(cursor.cell)) : undefined;
  stroke?.moveTo(cell);
  pointAt(cell);
  view.reveal(cell);
  return { cell, stroke };
}
