import { areaOf, type Board } from '../board.js';
import { Flood, RIGHT_SEARCH, type SearchRules } from '../models/flood.js';
import { depthFirstMistakes, searchMistakes } from '../models/search-mistakes.js';
import type { Play, Variant } from '../problem.js';

export function play(board: Board, rules: SearchRules = RIGHT_SEARCH): Play {
  const search = new Flood(board, rules).from([0]).playTo(areaOf(board) - 1);
  return { ...search, output: search.route && String(search.route.length) };
}

export function variants(): Variant[] {
  return [
    { mistake: { code: 'counts-moves' }, play: countMoves },
    ...depthFirstMistakes(play),
    { mistake: { code: 'counts-dequeues' }, play: countDequeues },
    ...searchMistakes(play, ''),
  ];
}

function countMoves(board: Board): Play {
  const right = play(board);
  return { ...right, output: String(Number(right.output) - 1) };
}

/** The goal leaves the queue after every nearer cell, and at some point among the cells as far away as itself. */
function countDequeues(board: Board): Play {
  const right = play(board);
  const layers = right.layers();
  const most = layers.flat().length;
  const least = most - layers[layers.length - 1].length + 1;
  return { ...right, output: String(most), couldPrint: (stdout) => Number(stdout) >= least && Number(stdout) <= most };
}
