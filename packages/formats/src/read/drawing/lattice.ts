import { FormatError } from '../../errors.js';
import { BLANK } from '../rows.js';
import type { Canvas } from './canvas.js';
import { LEVEL, POST, UPRIGHT } from './strokes.js';

/** The lines and the columns of a drawing on which walls may stand. Rooms lie between them. */
export interface Lattice {
  readonly ys: readonly number[];
  readonly xs: readonly number[];
}

/** What stands on a line or a column, as evidence that it is one of the lattice's. */
const HAS_POST = 1;
const HAS_WALL = 2;
/** The loose end of a wall that crosses it. */
const HAS_TIP = 4;

/** Throws a `FormatError` if there is no room in the drawing, or if its walls do not line up. */
export function findLattice(canvas: Canvas): Lattice {
  const { height, width, arms, at } = canvas;
  const [lines, columns] = [new Uint8Array(height), new Uint8Array(width)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const stroke = arms[at(y, x)];
      if (stroke === LEVEL) columns[x] |= at(y, x - 1) === BLANK || at(y, x + 1) === BLANK ? HAS_TIP : 0;
      else if (stroke) columns[x] |= stroke === POST ? HAS_POST : HAS_WALL;
    }
  }
  const xs = positions(columns);
  // An arrow such as `->` beside the drawing is no wall, and the rule under a title has nothing standing on it.
  for (let y = 0; y < height; y++) {
    for (let x = xs[0]; x <= xs[xs.length - 1]; x++) {
      const stroke = arms[at(y, x)];
      if (stroke === UPRIGHT) lines[y] |= at(y - 1, x) === BLANK || at(y + 1, x) === BLANK ? HAS_TIP : 0;
      else if (stroke) lines[y] |= stroke === POST ? HAS_POST : HAS_WALL;
    }
  }
  if (lines[0] === HAS_WALL && lines[1] & ~HAS_TIP && isPlainRule(canvas, 0)) lines[0] = 0;
  const ys = positions(lines);
  if (xs.length < 2 || ys.length < 2) throw new FormatError({ code: 'no-maze', format: 'thin' });

  // Only box-drawing characters have arms enough to show a wall with no room for it between two posts.
  const hasPosts = columns.some((evidence) => evidence & HAS_POST);
  const crowdedY = ys.find((y, i) => y === ys[i - 1] + 1);
  const crowdedX = xs.find((x, i) => x === xs[i - 1] + 1);
  if (crowdedX !== undefined && (hasPosts || crowdedY === undefined)) throw misplacedIn(canvas, crowdedX, columns);
  if (crowdedY !== undefined && hasPosts)
    throw new FormatError({ code: 'broken-wall' }, { line: canvas.placeOf(crowdedY, 0).line });
  return { ys, xs };
}

/** Posts say most surely where the lattice is. A line of it may have nothing on it, and is found by the even pitch. */
function positions(evidence: Uint8Array): number[] {
  const having = (bits: number): number[] => [...evidence.keys()].filter((position) => evidence[position] & bits);
  const posts = having(HAS_POST);
  const anchors = posts.length > 2 ? posts : having(HAS_POST | HAS_WALL);
  if (anchors.length < 2) return anchors;
  const [first, last] = [anchors[0], anchors[anchors.length - 1]];
  let pitch = pitchOf(anchors);
  if (posts.length > 0) {
    if (!anchors.some((position, i) => position - anchors[i - 1] === pitch) || pitch === 1) return anchors;
  } else {
    const withTips = pitchOf(having(HAS_WALL | HAS_TIP).filter((position) => position >= first && position <= last));
    if (withTips > 1) pitch = withTips;
  }
  return Array.from({ length: (last - first) / pitch + 1 }, (_, i) => first + i * pitch);
}

function pitchOf(sorted: readonly number[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return sorted.reduce((pitch, position) => divisor(pitch, position - sorted[0]), 0);
}

function isPlainRule({ width, arms, at }: Canvas, y: number): boolean {
  for (let x = 0; x < width; x++) if (at(y, x) !== BLANK && arms[at(y, x)] !== LEVEL) return false;
  return true;
}

/** Of two columns of walls side by side, the one with fewer is the slip. */
function misplacedIn({ height, symbols, arms, at, placeOf }: Canvas, right: number, columns: Uint8Array): FormatError {
  const standing = (x: number): number[] =>
    [...Array(height).keys()].filter((y) => arms[at(y, x)] && arms[at(y, x)] !== LEVEL);
  const x = [right, right - 1]
    .filter((column) => columns[column] & ~HAS_TIP)
    .sort((a, b) => standing(a).length - standing(b).length)[0];
  if (x === undefined) return new FormatError({ code: 'broken-wall' });
  const [y] = standing(x);
  return new FormatError({ code: 'misplaced-symbol', symbol: symbols[at(y, x)] }, placeOf(y, x));
}
