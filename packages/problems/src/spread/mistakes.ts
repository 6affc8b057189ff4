import { type Board, findAll, OPEN, WALL } from '../board.js';
import type { PlainMistakeCode } from '../mistake.js';
import { Flood, RIGHT_SEARCH, type SearchRules, UNREACHED } from '../models/flood.js';
import { depthFirstMistakes, searchMistakes } from '../models/search-mistakes.js';
import { variantMaker } from '../models/variant.js';
import type { Play, Variant } from '../problem.js';

interface Rules extends SearchRules {
  /** The sources in groups. Each group spreads as far as it can before the next begins. */
  waves(sources: number[]): number[][];
  /** The number to print, given the last turn and whether every open cell was reached. */
  report(turns: number, complete: boolean, board: Board): number;
}

const RIGHT: Rules = {
  ...RIGHT_SEARCH,
  waves: (sources) => [sources],
  report: (turns, complete) => (complete ? turns : -1),
};

export function play(board: Board, changes: Partial<Rules> = {}): Play {
  const rules = { ...RIGHT, ...changes };
  const symbols = board.join('');
  const flood = new Flood(board, rules, (cell) => symbols[cell] !== 'S');
  for (const wave of rules.waves(findAll(board, 'S'))) flood.from(wave);
  const turns = flood.distances.reduce((most, distance) => Math.max(most, distance), 0);
  const complete = findAll(board, OPEN).every((cell) => flood.distances[cell] !== UNREACHED);
  return { ...flood.playTo(undefined), output: String(rules.report(turns, complete, board)) };
}

export function variants(): Variant[] {
  const variant = variantMaker<Rules>(play);
  const reporting = (code: PlainMistakeCode, report: Rules['report']): Variant => variant(code, { report });
  return [
    variant('one-source-only', { waves: (sources) => [sources.slice(0, 1)] }),
    variant('one-source-only', { waves: (sources) => [sources.slice(-1)] }),
    variant('sources-one-by-one', { waves: (sources) => sources.map((source) => [source]) }),
    variant('sources-one-by-one', { waves: (sources) => sources.map((source) => [source]).reverse() }),
    reporting('counts-extra-turn', (turns, complete) => (complete ? turns + 1 : -1)),
    reporting('counts-extra-turn', (turns, complete) => (complete ? turns && turns + 1 : -1)),
    reporting('sealed-cells-missed', (turns) => turns),
    reporting('walls-count-as-unreached', (turns, complete, board) =>
      complete && !board.join('').includes(WALL) ? turns : -1,
    ),
    reporting('nothing-to-do-missed', (turns, complete) => (complete && turns > 0 ? turns : -1)),
    reporting('nothing-to-do-missed', (turns, complete) => (complete ? Math.max(turns, 1) : -1)),
    ...depthFirstMistakes(play),
    ...searchMistakes(play, ''),
  ];
}
