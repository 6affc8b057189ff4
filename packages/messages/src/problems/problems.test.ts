import { findProblem, mistakeExamples, PROBLEMS, readInput } from '@maze/problems';
import { expect, test } from 'vitest';
import { describeInputError, describeMistake, describeMistakenOutput, describeProblem } from './index.js';
import { en } from './mistakes.en.js';

const mistakes = PROBLEMS.flatMap((problem) => problem.variants().map(({ mistake }) => mistake));

/** Text with nothing left unfilled, and with Hangul if and only if it is meant to be Korean. */
function expectWorded(texts, lang) {
  for (const text of texts) {
    expect(text).not.toMatch(/^$|undefined|NaN|\[object/);
    expect(/[가-힣]/.test(text), text).toBe(lang === 'ko');
  }
}

test.each(['en', 'ko'])('every form of every mistake has a title, a cause and a remedy in %s', (lang) => {
  for (const mistake of mistakes) {
    const { title, what, fix } = describeMistake(mistake, lang);
    expectWorded([title, what, fix], lang);
  }
});

test('there is no text for a mistake that no problem knows', () => {
  expect(new Set(Object.keys(en))).toEqual(new Set(mistakes.map(({ code }) => code)));
});

test('the values of a mistake are put into words', () => {
  const mistake = { code: 'missing-moves', moves: ['up', 'down-left'] };
  expect(describeMistake(mistake, 'en').what).toContain('these moves: up, down-left.');
  expect(describeMistake(mistake, 'ko').what).toContain('위, 왼쪽 아래.');
});

test.each(['en', 'ko'])('every problem has a statement in %s', (lang) => {
  for (const { name } of PROBLEMS) expectWorded(Object.values(describeProblem(name, lang)).flat(), lang);
});

test('a mistaken program that prints nothing is described instead', () => {
  const outputs = mistakeExamples(findProblem('grid-path')).map(({ mistaken }) =>
    describeMistakenOutput(mistaken, 'en'),
  );
  expect(outputs).toContain('finds no route');
  expect(outputs).toContainEqual(expect.stringMatching(/^out of time or memory \([\d,]+ queue entries\)$/));
});

test('bad input is told what was found and what to do', () => {
  const describe = (lang) => {
    try {
      return readInput(findProblem('spread'), '2 3\n1 0 0\n0 0 0');
    } catch (error) {
      return describeInputError(error, lang);
    }
  };
  expect(describe('en')).toBe('The two sizes are the wrong way round. Give the number of columns, then of rows.');
  expect(describe('ko')).toBe('두 크기의 순서가 바뀌었습니다. 열 수, 행 수 순서로 쓰세요.');
});
