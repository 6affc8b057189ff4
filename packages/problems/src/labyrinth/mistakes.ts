import { type Board, findAll } from '../board.js';
import { wordsOf } from '../judge/run.js';
import type { PlainMistakeCode } from '../mistake.js';
import { Flood, RIGHT_SEARCH, type SearchRules } from '../models/flood.js';
import { depthFirstMistakes, permutations, searchMistakes } from '../models/search-mistakes.js';
import type { Play, Variant } from '../problem.js';
import { findFault, follow, writeOutput } from './output.js';

export function play(board: Board, rules: SearchRules = RIGHT_SEARCH): Play {
  const search = new Flood(board, rules).from(findAll(board, 'A')).playTo(findAll(board, 'B')[0]);
  return { ...search, output: writeOutput(board, search.route) };
}

export function variants(): Variant[] {
  const backwards = (letters: string): string => [...letters].reverse().join('');
  const relabel = (from: string, to: string) => (letters: string) =>
    letters.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter);
  const alphabets = permutations([...'LRUD'])
    .slice(1)
    .map((letters) => letters.join(''));
  // Four letters have no way to spell a diagonal.
  const searches = searchMistakes(play, 'AB').filter(({ mistake }) => mistake.code !== 'diagonal-moves');
  return [
    misspelt('route-backwards', backwards, backwards),
    ...alphabets.map((alphabet) => misspelt('wrong-letters', relabel('LRUD', alphabet), relabel(alphabet, 'LRUD'))),
    misspelt('counts-cells', String, String, 1),
    ...depthFirstMistakes(play),
    ...searches.map(byAnyRoute),
  ];
}

/** A right search whose route is written down wrongly. Since any shortest route will do, an output is undone and judged. */
function misspelt(
  code: PlainMistakeCode,
  spell: (letters: string) => string,
  undo: (letters: string) => string,
  surplus = 0,
): Variant {
  return {
    mistake: { code },
    play(board) {
      const right = play(board);
      const answer = { output: right.output as string };
      if (!right.route) return right;
      const [, length, letters] = wordsOf(answer.output);
      return {
        ...right,
        output: `YES\n${Number(length) + surplus}\n${spell(letters)}`,
        route: follow(board, spell(letters)),
        couldPrint(stdout) {
          const [verdict, claimed, written = '', ...rest] = wordsOf(stdout);
          return !findFault(board, [verdict, String(Number(claimed) - surplus), undo(written), ...rest], answer);
        },
      };
    },
  };
}

/** A wrong search may print any of the routes that are shortest by its own rules, so only their length is predicted. */
function byAnyRoute(variant: Variant): Variant {
  return {
    ...variant,
    play(board) {
      const model = variant.play(board);
      const claim = (output = ''): string => wordsOf(output).slice(0, 2).join(' ');
      return { couldPrint: (stdout) => claim(stdout) === claim(model.output), ...model };
    },
  };
}
