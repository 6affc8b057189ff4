import { expect, test } from 'vitest';
import { boardOf } from './board.js';
import { findProblem, illustrate, mistakeExamples, PROBLEMS } from './index.js';

test.each(PROBLEMS)('each mistake of $name has an example on which it goes wrong', (problem) => {
  const examples = mistakeExamples(problem);
  expect(examples.map(({ mistake }) => mistake.code)).toEqual([
    ...new Set(problem.variants().map(({ mistake }) => mistake.code)),
  ]);
  for (const { mistake, right, mistaken } of examples) expect(mistaken.output, mistake.code).not.toBe(right.output);
});

test('each frame has the board of its turn, and the player', () => {
  const { output, frames } = illustrate(findProblem('fire'), boardOf('#### FJ.. ####'));
  expect(output).toBe('3');
  expect(frames.map(({ board, player }) => [board[1], player.col])).toEqual([
    ['FJ..', 1],
    ['FF..', 2],
    ['FFF.', 3],
  ]);
});

test('with no route, the frames show the search dying out', () => {
  const problem = findProblem('falling-walls');
  const { route, frames } = illustrate(problem, problem.pointedCases()[0]);
  expect(route).toBeUndefined();
  expect(frames.map(({ reached }) => reached.length)).toEqual([1, 0]);
});
