// Which painting the state calls for.
import { add, cellAt, indexOf } from '../scene/cells.js';
import { stopsLeft } from '../scene/grids.js';
import { hasEnds } from '../scene/scene.js';
import { shownWorldOf } from '../scene/shown-world.js';
import { adviceOf, gameOf, MOVES, refusalOf, stepOfMove } from '../state/game.js';
import {
  type Desk,
  deskOf,
  lastStepOf,
  movingSolutionOf,
  type State,
  spreadOf,
  stepOf,
  stillSolutionOf,
} from '../state/state.js';
import { frameOf } from '../state/stroke.js';
import { markersOf, withoutStarts, withPlayer } from './paint-marks.js';
import { paintSearch } from './paint-search.js';
import { paintTiles, paintWorld } from './paint-world.js';
import type { Line, Marker, Painting } from './painting.js';

const TRACE_BACK_MS = 1200;
const TURN_MS = 190;

export function paintState(state: State): Painting {
  const desk = deskOf(state);
  if (desk.scene.kind === 'still') return paintStill(state, desk);
  if (desk.mode === 'edit' || !hasEnds(desk.scene)) return paintEditor(state, desk);
  return desk.mode === 'play' ? paintGame(state, desk) : paintEscape(desk);
}

function paintStill({ pointed }: State, desk: Desk): Painting {
  const solution = hasEnds(desk.scene) ? stillSolutionOf(desk) : undefined;
  if (desk.mode === 'edit') return { ...paintSearch(desk.scene, solution, stepOf(desk)), labelAt: undefined };
  const beat = solution && stepOf(desk) === lastStepOf(desk) ? 1 : 0;
  return { ...paintSearch(desk.scene, solution, stepOf(desk), pointed), entrance: { beat, ms: TRACE_BACK_MS } };
}

function paintEditor(state: State, desk: Desk): Painting {
  const route = movingSolutionOf(desk)?.route;
  return {
    ...paintTiles(desk.scene, frameOf(state)),
    lines: route ? [{ cells: route, ink: 'route', dotted: true }] : [],
  };
}

function paintEscape(desk: Desk): Painting {
  const { scene } = desk;
  const { turns = [], route } = movingSolutionOf(desk) ?? {};
  const step = stepOf(desk);
  const world = shownWorldOf(scene, spreadOf(desk));
  if (!route || step < turns.length) {
    const markers = step > 0 ? withoutStarts(markersOf(scene)) : markersOf(scene);
    return { ...paintWorld(scene, world, step, turns[step]?.cells), markers, entrance: { beat: step, ms: TURN_MS } };
  }
  const turn = step - turns.length;
  const player: Marker = {
    shape: 'player',
    cell: cellAt(scene, route[turn]),
    from: cellAt(scene, route[Math.max(turn - 1, 0)]),
  };
  return {
    ...paintWorld(scene, world, turn),
    lines: [
      { cells: route.subarray(turn), ink: 'route', dotted: true },
      { cells: route.subarray(0, turn + 1), ink: 'route' },
    ],
    markers: withPlayer(markersOf(scene), player),
    entrance: { beat: turn, ms: TURN_MS },
  };
}

function paintGame(state: State, desk: Desk): Painting {
  const { scene } = desk;
  const game = gameOf(desk);
  const { world, trail, status } = game;
  const turn = trail.length - 1;
  const player: Marker = {
    shape: status === 'crushed' ? 'crushed' : 'player',
    cell: trail[turn],
    from: trail[turn - 1],
  };
  const markers = withPlayer(markersOf(scene, scene.stops.length - stopsLeft(scene, trail).length), player);
  const lines: Line[] = [{ cells: trail.map((cell) => indexOf(scene, cell)), ink: 'route', dotted: true }];
  for (const move of status === 'playing' ? MOVES : []) {
    if (!refusalOf(scene, game, move)) markers.unshift({ shape: 'option', cell: add(trail[turn], stepOfMove(move)) });
  }

  const { route, lastChance } = (status === 'crushed' || state.hinted ? adviceOf(state) : undefined) ?? {};
  if (route && lastChance === turn) markers.push({ shape: 'hint', cell: cellAt(scene, route[1] ?? route[0]) });
  else if (route) markers.push({ shape: 'hint', cell: cellAt(scene, route[0]), text: `${lastChance}`, aside: true });
  return { ...paintWorld(scene, world, turn), lines, markers, entrance: { beat: turn, ms: TURN_MS } };
}
