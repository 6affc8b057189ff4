import { expect, test } from 'vitest';
import { faultOf, read, readSketch } from '../../testing/reading.js';

const HEADER = 'type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n';

test('its letters are terrain, not marks', async () => {
  expect(await readSketch(`${HEADER}.GS.\r\n@OTW\r\n`)).toBe('..../####');
});

test('options change the terrain', async () => {
  const maze = await read(`${HEADER}.GS.\n@OTW`, { costs: new Map([['W', 3]]) });
  expect([maze.grid.walls[7], maze.grid.costs?.[7]]).toEqual([0, 3]);
});

test.each([
  ['missing rows', `${HEADER}....\n`, { code: 'wrong-size' }],
  ['an unknown symbol', `${HEADER}....\n..?.`, { code: 'unknown-symbol', line: 6, column: 3 }],
  ['a header with no width', 'type octile\nheight 1\nmap\n..', { code: 'bad-field', name: 'width' }],
  ['a header alone', HEADER, { code: 'no-maze' }],
])('refuses %s', async (_, text, fault) => {
  expect(await faultOf(() => read(text))).toMatchObject(fault);
});
