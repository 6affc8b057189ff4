import fc from 'fast-check';
import { nearestInside } from '../scene/cells.js';
import { paint, placeMark, withTerrain } from '../scene/edit.js';
import { changeWorld, clear, resize } from '../scene/reshape.js';
import { BLIZZARD, blankScene, DIRECTIONS, FIRE, FLOOR, WALL, WORLDS } from '../scene/scene.js';

export const SEEDED = { seed: 1, numRuns: 200 };

const side = fc.integer({ min: 1, max: 9 });
const cell = fc.record({ row: fc.nat(8), col: fc.nat(8) });

const edit = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(fc.array(cell, { maxLength: 8 }), fc.nat(6)).map(([cells, pick]) => (scene) => {
      const [known, terrain] = scene.kind === 'still' ? withTerrain(scene, 2.5 + pick) : [scene, FLOOR];
      const own = { still: terrain, fire: FIRE, blizzards: BLIZZARD + (pick % 4) }[scene.kind] ?? WALL;
      const inside = cells.map((other) => nearestInside(scene, other));
      return paint(known, pick % scene.layers.length, inside, [WALL, own, own, FLOOR][pick % 4]);
    }),
  },
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constantFrom('starts', 'goals', 'stops'), cell).map(([marks, to]) => (scene) => {
      if (scene.kind === 'still' && marks === 'stops') return scene;
      return placeMark(scene, marks, marks === 'stops' ? scene.stops.length : 0, nearestInside(scene, to));
    }),
  },
  fc.record({ rows: side, cols: side }).map((size) => (scene) => resize(scene, size)),
  fc
    .constantFrom(...WORLDS)
    .map((kind) => (scene) => (scene.kind === 'still' ? clear(scene) : changeWorld(scene, kind))),
  fc.constant((scene) => (scene.kind === 'frames' ? { ...scene, layers: [...scene.layers, scene.layers[0]] } : scene)),
  fc
    .record({
      moves: fc.constantFrom(4, 8),
      direction: fc.constantFrom(...DIRECTIONS),
      wrap: fc.boolean(),
      hold: fc.boolean(),
      closest: fc.boolean(),
      fewestBends: fc.boolean(),
      shade: fc.boolean(),
      range: fc.option(fc.nat(8), { nil: undefined }),
    })
    .map((rules) => (scene) => ({ ...scene, rules: { ...scene.rules, ...rules } })),
);

/** Whatever a user can make in the editor, starting from one of these kinds. */
export function editedScenes(...kinds) {
  return fc
    .tuple(
      fc.constantFrom(...kinds),
      fc.record({ rows: side, cols: side }),
      fc.array(edit, { maxLength: 14, size: 'max' }),
    )
    .map(([kind, size, edits]) => edits.reduce((scene, change) => change(scene), firstScene(kind, size)));
}

/** The editor comes to fire and blizzards from another world, which gives them their fire, border and ends. */
function firstScene(kind, size) {
  const blank = blankScene(kind, size);
  return kind === 'fire' || kind === 'blizzards' ? changeWorld(blank, kind) : blank;
}

/** A scene's tiles as digits, a string a row. */
export function tileRows({ layers, cols }) {
  return layers.map((tiles) => tiles.join('').match(new RegExp(`.{${cols}}`, 'g')));
}
