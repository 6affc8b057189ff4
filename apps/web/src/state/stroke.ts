import type { Cell } from '@maze/core';
import { indexOf, isInside, isSame, lineBetween } from '../scene/cells.js';
import { type Marks, markAt, paint, placeMark, removeMark, withTerrain } from '../scene/edit.js';
import { BLIZZARD, DIRECTIONS, FIRE, FLOOR, type Kind, type Scene, WALL } from '../scene/scene.js';
import { edit } from './history.js';
import { deskOf, type State, type Tool } from './state.js';
import { getState, setDesk, setState } from './store.js';

/** One press, drag and release on the board. All of it is a single edit. */
export interface Stroke {
  /** The cell may lie off the board, where nothing happens. */
  moveTo(cell: Cell): void;
  end(): void;
  /** Takes the stroke back without a trace, as when it turns out to be the first finger of a pinch. */
  cancel(): void;
}

/** What a stroke does to the scene as it goes from one cell to the next. */
type Effect = (scene: Scene, from: Cell, to: Cell) => Scene;

const TOOLS: Record<Kind, readonly Tool[]> = {
  still: ['wall', 'erase', 'terrain', 'start', 'goal', 'pan'],
  sliding: ['wall', 'erase', 'stop', 'start', 'goal', 'pan'],
  frames: ['wall', 'erase', 'stop', 'start', 'goal', 'pan'],
  blizzards: ['blizzard', 'wall', 'erase', 'stop', 'start', 'goal', 'pan'],
  fire: ['wall', 'fire', 'erase', 'stop', 'start', 'goal', 'pan'],
};

const MARKS: Partial<Record<Tool, Marks>> = { start: 'starts', goal: 'goals', stop: 'stops' };

export function toolsFor(scene: Scene): readonly Tool[] {
  // Only the walls between rooms can be drawn on, and a cost belongs to a room.
  return TOOLS[scene.kind].filter((tool) => tool !== 'terrain' || scene.unit !== 'room');
}

/** The chosen tool, unless an undo has since brought back a world that has no use for it. */
export function toolOf(state: State): Tool {
  return toolsFor(deskOf(state).scene).includes(state.tool) ? state.tool : 'wall';
}

export function frameOf(state: State): number {
  return Math.min(state.frame, deskOf(state).scene.layers.length - 1);
}

/**
 * Starts a stroke with the current tool, or returns `undefined` if the press should pan instead.
 * `reach` is how many cells a press may miss a mark by, which matters when cells are smaller than a fingertip.
 */
export function beginStroke(cell: Cell, reach = 0): Stroke | undefined {
  const before = deskOf(getState());
  const effect = isInside(before.scene, cell) ? effectOf(getState(), cell, reach) : undefined;
  if (!effect) return undefined;
  let last: Cell | undefined;
  const moveTo = (to: Cell): void => {
    const { scene } = deskOf(getState());
    const from = last ?? to;
    last = isInside(scene, to) ? to : undefined;
    const changed = last ? effect(scene, from, to) : scene;
    if (scene === before.scene) edit(() => changed);
    else if (changed !== scene) setDesk({ scene: changed });
  };
  moveTo(cell);
  return { moveTo, end: () => askForMissingEnd(before.scene), cancel: () => setDesk(before) };
}

function effectOf(state: State, cell: Cell, reach: number): Effect | undefined {
  const { scene } = deskOf(state);
  const tool = toolOf(state);
  const held = markAt(scene, cell, reach);
  if (held && tool === 'erase' && canRemove(scene, held.marks)) {
    return (now) => (now === scene ? removeMark(now, held.marks, held.position) : now);
  }
  const marks = MARKS[tool];
  if (held && tool !== 'erase' && (!marks || marks === held.marks)) {
    return (now, from, to) => (isSame(from, to) ? now : placeMark(now, held.marks, held.position, to, reach));
  }
  if (marks) {
    const position = marks === 'stops' ? scene.stops.length : 0;
    return (now, _, to) => placeMark(now, marks, position, to, reach);
  }
  return tool === 'pan' ? undefined : brush(state, cell);
}

/** A stroke that starts on the brush's own tile rubs out, so one tool both draws and erases. */
function brush(state: State, cell: Cell): Effect {
  const { scene } = deskOf(state);
  const layer = frameOf(state);
  const [{ costs }, terrain] = toolOf(state) === 'terrain' ? withTerrain(scene, state.terrainCost) : [scene, FLOOR];
  const blizzard = BLIZZARD + DIRECTIONS.indexOf(state.blizzardDirection);
  const tiles: Partial<Record<Tool, number>> = { wall: WALL, fire: FIRE, terrain, blizzard };
  const own = tiles[toolOf(state)] ?? FLOOR;
  // In a thin-wall maze a stroke may start on a post, which is always a wall and says nothing of the intent.
  const onPost = scene.unit === 'room' && cell.row % 2 === 0 && cell.col % 2 === 0;
  const tile = scene.layers[layer][indexOf(scene, cell)] === own && !onPost ? FLOOR : own;
  return (now, from, to) => {
    const painted = paint(now, layer, lineBetween(from, to), tile);
    return painted === now ? now : { ...painted, costs };
  };
}

function canRemove(scene: Scene, marks: Marks): boolean {
  return marks === 'stops' || scene[marks].length > 1 || (marks === 'goals' && scene.kind === 'fire');
}

/** For a maze that came without ends: the first click gives the start, the second the goal. */
function askForMissingEnd(before: Scene): void {
  const { scene } = deskOf(getState());
  if (scene.kind !== 'still' || (before.starts.length > 0 && before.goals.length > 0)) return;
  setState({ tool: scene.starts.length === 0 ? 'start' : scene.goals.length === 0 ? 'goal' : 'pan' });
}
