import { expect, test } from 'vitest';
import { bytesOf, faultOf } from '../testing/reading.js';
import { readRoute } from './route.js';

const route = (text: string) =>
  readRoute(bytesOf(text), { row: 1, col: 0 })
    .map(({ row, col }) => `${row},${col}`)
    .join(' ');

test.each([
  '{"found":true,"steps":2,"path":[[1,0],[0,0],[0,1]],"stops":[[5,5]]}',
  JSON.stringify(
    [
      [1, 0],
      [0, 0],
      [0, 1],
    ],
    null,
    2,
  ),
  '[{"row":1,"col":0},{"col":0,"row":0},{"row":0,"col":1}]',
  '1,0\r\n0,0\r\n0,1\r\n',
  '1 0\n0 0\n0 1',
  '1,0 0,0 0,1',
  '(1, 0) -> (0, 0) → (0, 1)',
  'U R',
  'u,r',
  'up\nright',
  '["U", "R"]',
  '↑→',
])('%j', (text) => {
  expect(route(text)).toBe('1,0 0,0 0,1');
});

test('a word is a diagonal only where every word is one move', () => {
  expect(route('UR W ld')).toBe('1,0 0,1 0,1 1,0');
  expect(route('UR,')).toBe('1,0 0,1');
  expect(route('URD')).toBe('1,0 0,0 0,1 1,1');
  expect(route('UR RR')).toBe('1,0 0,0 0,1 0,2 0,3');
});

test('leaving the board is for the replay to find', () => {
  expect(route('L')).toBe('1,0 1,-1');
  expect(route('0,0\n-1,0')).toBe('0,0 -1,0');
});

test.each([
  ['UR', { code: 'ambiguous-move', move: 'UR' }],
  ['U R\nRRX', { code: 'bad-route', found: 'X', line: 2, column: 3 }],
  ['1,0\n0\n0,1', { code: 'bad-route', line: 2 }],
  ['1,0,0\n0,0,1', { code: 'bad-route', line: 1 }],
  ['1,0.5', { code: 'bad-route' }],
  ['{"found":false}', { code: 'no-route-given' }],
  ['[]', { code: 'no-route-given' }],
  ['{"path":[[1,0],', { code: 'unclosed-bracket' }],
  [' \n', { code: 'no-route-given' }],
])('refuses %j', async (text, fault) => {
  expect(await faultOf(() => route(text))).toMatchObject(fault);
});
