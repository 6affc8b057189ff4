import type { Grid } from '@maze/core';
import {
  type Board,
  type BoardOptions,
  createWorld,
  type Ends,
  FormatError,
  findBoardEnds,
  findEnds,
  MAX_INPUT_BYTES,
  type Maze,
  type Picture,
  readBoard,
  readMaze,
  toGridCell,
} from '@maze/formats';
import { type Catalog, describeFormatError, describeReading } from '@maze/messages';
import { indexOf } from '../scene/cells.js';
import {
  BLIZZARD,
  blankScene,
  DIRECTIONS,
  FIRE,
  MARGIN,
  MAX_ENDS,
  MAX_SITE_CELLS,
  MAX_TERRAINS,
  type Scene,
  TERRAIN,
} from '../scene/scene.js';
import { EXAMPLE_FILES, type FileExample } from './example-files.js';
import { inBoth } from './in-both.js';

export interface ReadRequest extends BoardOptions {
  /** Whether the walls are meant to move. */
  readonly moving: boolean;
}

export type Reading =
  | { readonly scene: Scene; readonly picture?: Picture | undefined; readonly said: Catalog<string> }
  /** The reader refused it, in the words that the command would use. */
  | { readonly refused: Catalog<string> }
  | { readonly tooMany: TooMany['what']; readonly limit: number };

/** A maze that the readers take, but that is beyond the site. */
class TooMany extends Error {
  constructor(
    readonly what: 'cells' | 'costs' | 'ends',
    readonly limit: number,
  ) {
    super(what);
  }
}

export async function readScene(file: Blob, request: ReadRequest): Promise<Reading> {
  try {
    if (file.size > MAX_INPUT_BYTES)
      throw new FormatError({ code: 'too-large', what: 'bytes', limit: MAX_INPUT_BYTES });
    const bytes = new Uint8Array(await file.arrayBuffer());
    return await (request.moving ? readMoving(bytes, request) : readStill(bytes, request).catch(orBlizzards(bytes)));
  } catch (error) {
    if (error instanceof TooMany) return { tooMany: error.what, limit: error.limit };
    if (error instanceof FormatError) return { refused: inBoth((language) => describeFormatError(error, language)) };
    throw error;
  }
}

export async function readExample(name: FileExample): Promise<Scene> {
  const { command, text, options, stops = [] } = EXAMPLE_FILES[name];
  const read = command === 'solve' ? readStill : readMoving;
  return { ...(await read(new TextEncoder().encode(text), options)).scene, stops };
}

async function readStill(bytes: Uint8Array, options: BoardOptions): Promise<Extract<Reading, { scene: Scene }>> {
  const maze = await readMaze(bytes, options);
  ensureAtMost('cells', maze.grid.walls.length, MAX_SITE_CELLS);
  const ends = endsIfAny(maze);
  const [starts, goals] = [(ends ?? maze).starts, (ends ?? maze).goals].map((cells) =>
    cells.map((cell) => toGridCell(maze, cell)),
  );
  ensureAtMost('ends', starts.length + goals.length, MAX_ENDS);
  const scene = {
    ...blankScene('still', maze.grid),
    ...tilesOf(maze.grid, maze.picture),
    unit: maze.unit,
    starts,
    goals,
  };
  return { scene, picture: maze.picture, said: inBoth((language) => describeReading(maze, ends, language)) };
}

async function readMoving(bytes: Uint8Array, options: BoardOptions): Promise<Extract<Reading, { scene: Scene }>> {
  const board = await readBoard(bytes, options);
  const grids = board.kind === 'frames' ? board.frames : [board.grid];
  ensureAtMost('cells', grids.length * grids[0].walls.length, MAX_SITE_CELLS);
  const ends = findBoardEnds(board, createWorld(board));
  const goals = ends.goalsFrom === 'edge' ? [] : ends.goals;
  ensureAtMost('ends', ends.starts.length + goals.length, MAX_ENDS);
  const blank = blankScene(board.kind, grids[0]);
  const layers = grids.map((grid) => grid.walls.slice());
  if (board.kind === 'fire') for (const fire of board.fires) layers[0][indexOf(blank, fire)] = FIRE;
  for (const blizzard of board.kind === 'blizzards' ? board.blizzards : []) {
    layers[0][indexOf(blank, blizzard)] = BLIZZARD + DIRECTIONS.indexOf(blizzard.direction);
  }
  const scene = { ...blank, layers, starts: ends.starts, goals, rules: { ...blank.rules, ...rulesOf(board) } };
  return { scene, said: inBoth((language) => describeReading(board, ends, language)) };
}

/** A valley of blizzards is no still maze and can be nothing else, so it is opened wherever it is dropped. */
function orBlizzards(bytes: Uint8Array): (error: unknown) => Promise<Reading> {
  return async (error) => {
    const hasStrangeSymbol = error instanceof FormatError && error.detail.code === 'unknown-symbol';
    const reading = hasStrangeSymbol ? await readMoving(bytes, {}).catch(() => undefined) : undefined;
    if (reading?.scene.kind !== 'blizzards') throw error;
    return reading;
  };
}

/** Where the command would ask for `--start` and `--goal`, the site asks for two clicks. */
function endsIfAny(maze: Maze): Ends | undefined {
  try {
    return findEnds(maze);
  } catch (error) {
    if (error instanceof FormatError && error.detail.code === 'no-ends') return undefined;
    throw error;
  }
}

function tilesOf({ walls, costs }: Grid, picture: Picture | undefined): Pick<Scene, 'layers' | 'costs'> {
  const tiles = walls.slice();
  const terrains = new Map<number, number>();
  for (let i = 0; costs && i < tiles.length; i++) {
    if (walls[i] || costs[i] === 1) continue;
    tiles[i] = terrains.get(costs[i]) ?? TERRAIN + terrains.size;
    ensureAtMost('costs', terrains.set(costs[i], tiles[i]).size, MAX_TERRAINS);
  }
  for (let i = 0; picture?.margin && i < tiles.length; i++) if (picture.margin[i]) tiles[i] = MARGIN;
  return { layers: [tiles], costs: [...terrains.keys()] };
}

function rulesOf(board: Board): Partial<Scene['rules']> {
  if (board.kind === 'sliding') return { direction: board.direction, wrap: board.wrap };
  return board.kind === 'frames' ? { hold: board.hold } : {};
}

function ensureAtMost(what: TooMany['what'], amount: number, limit: number): void {
  if (amount > limit) throw new TooMany(what, limit);
}
