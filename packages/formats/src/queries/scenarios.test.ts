import { expect, test } from 'vitest';
import { bytesOf, faultOf } from '../testing/reading.js';
import { readScenarios } from './scenarios.js';

const scenarios = (text: string) => readScenarios(bytesOf(text), { rows: 2, cols: 5 });

test('x comes before y, and the name may have spaces', () => {
  expect(scenarios('version 1.0\r\n\r\n0\tmy maps/a.map\t5\t2\t4\t0\t3\t1\t1.41421\r\n')).toEqual([
    { line: 3, start: { row: 0, col: 4 }, goal: { row: 1, col: 3 } },
  ]);
});

test.each([
  ['version 1\n0 a.map 5 2 0 0 1 1', { code: 'bad-scenario', line: 2 }],
  ['version 1\n0 a.map 2 5 0 0 1 1 1', { code: 'scenario-for-other-map', line: 2 }],
  ['version 1\n0 a.map 5 2 0 0 1 1 1\n0 a.map 5 2 0 0 1 2 1', { code: 'scenario-outside', line: 3 }],
  ['version 1\n', { code: 'no-scenarios' }],
  ['', { code: 'no-scenarios' }],
])('refuses %j', async (text, fault) => {
  expect(await faultOf(() => scenarios(text))).toMatchObject(fault);
});
