import { blankScene, type Scene } from '../scene/scene.js';
import type { Recipe } from '../workers/generate-scene.js';
import { withHistory } from './history.js';
import { AT_REST } from './navigation.js';
import { inform, warn } from './notices.js';
import { deskName, deskOf } from './state.js';
import { getState, setState } from './store.js';
import { work } from './work.js';

export type Method = Recipe['method'];

/** The share of cells filled at random. Blizzards pass through each other and leave more room than walls do. */
const DENSITIES = { still: 0.27, sliding: 0.3, frames: 0.2, blizzards: 0.6, fire: 0.25 };

export function methodsFor({ kind }: Scene): readonly Method[] {
  return kind === 'still'
    ? ['backtracker', 'prim', 'kruskal', 'wilson', 'scatter']
    : ['escapable', 'hopeless', 'scatter'];
}

export function anySeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export async function generate(recipe: Recipe): Promise<void> {
  if (await replaceBoard(deskOf(getState()).scene, recipe)) inform((t) => t.notices.generated(recipe.seed));
}

export async function fillAtRandom(): Promise<void> {
  const { scene } = deskOf(getState());
  await replaceBoard(scene, { method: 'scatter', seed: anySeed(), share: DENSITIES[scene.kind] });
}

/** Another board of this world and size, which can be escaped. */
export async function playRandomBoard(): Promise<void> {
  const { scene } = deskOf(getState());
  const isTooSmall = scene.kind === 'sliding' && scene.rows < 8 && scene.cols < 8;
  const model = isTooSmall ? { ...blankScene('sliding', { rows: 8, cols: 8 }), rules: scene.rules } : scene;
  await replaceBoard(model, { method: 'escapable', seed: anySeed(), share: DENSITIES[scene.kind] });
}

async function replaceBoard(model: Scene, recipe: Recipe): Promise<boolean> {
  const name = deskName(getState());
  const scene = await work('generateScene', model, recipe);
  if (scene === null) warn((t) => t.notices.cannotGenerate);
  if (scene) setState({ ...AT_REST, [name]: withHistory(getState()[name], scene) });
  return Boolean(scene);
}
