import { describe, expect, test } from 'vitest';
import { casesOf, findProblem, PROBLEMS, readInput, writeInput } from './index.js';
import { isValid } from './input.js';
import { isRightOutput } from './judge/verdict.js';
import { Random } from './random.js';
import { SLOW } from './testing/slow.js';

describe.each(PROBLEMS)('$name', (problem) => {
  const random = new Random(7);
  const small = [
    problem.sample,
    ...problem.pointedCases(),
    ...Array.from({ length: 200 }, () => problem.randomCase(random)),
  ];

  test('the answer is that of the slow, obvious solution', () => {
    for (const board of small) {
      expect(problem.solve(board).output.replace(/\n[LRUD]+$/, ''), board.join(' ')).toBe(SLOW[problem.name](board));
    }
  });

  test('the model that every mistake varies is right as it stands', () => {
    for (const board of small) {
      expect(isRightOutput(problem, board, problem.solve(board), problem.play(board).output), board.join(' ')).toBe(
        true,
      );
    }
  });

  test('every case is a valid input, and reads back as it was written', () => {
    for (const board of [...small, ...problem.largeCases(random)]) {
      expect(isValid(problem, board)).toBe(true);
      expect(readInput(problem, writeInput(problem, board))).toEqual(board);
    }
  });

  test('the cases reach both the least and the most rows and columns', () => {
    const boards = casesOf(problem).flatMap((group) => group.boards);
    for (const sizes of [boards.map((board) => board.length), boards.map((board) => board[0].length)]) {
      expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([problem.layout.least, problem.layout.most]);
    }
  });

  test('the seed decides the random cases, and leaves the pointed ones alone', () => {
    const [first, again, other] = [3, 3, 4].map((seed) => casesOf(problem, seed));
    expect(again).toEqual(first);
    expect(other[0]).toEqual(first[0]);
    expect(other[1]).not.toEqual(first[1]);
  });
});

test.each([
  ['fire', 'fire'],
  [' Falling-Walls ', 'falling-walls'],
  ['7576', 'spread'],
  ['CSES 1193', 'labyrinth'],
  ['757', undefined],
  ['', undefined],
])('%j names the problem %s', (text, name) => {
  expect(findProblem(text)?.name).toBe(name);
});
