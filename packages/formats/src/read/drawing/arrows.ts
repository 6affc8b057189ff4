import { BLANK, type Rows } from '../rows.js';

const [DASH, EQUALS, LEFT_HEAD, RIGHT_HEAD, POST] = /* @__PURE__ */ new TextEncoder().encode('-=<>+');

/** Rubs out arrows such as `->` and `<==`, whose shafts would pass for walls. The rows that are given stay as they are. */
export function withoutArrows(rows: Rows): Rows {
  let { cells } = rows;
  for (const [head, back] of [
    [RIGHT_HEAD, -1],
    [LEFT_HEAD, 1],
  ]) {
    for (let at = cells.indexOf(head); at >= 0; at = cells.indexOf(head, at + 1)) {
      let tail = at;
      while (cells[tail + back] === DASH || cells[tail + back] === EQUALS) tail += back;
      if (tail === at || cells[tail + back] === POST) continue;
      if (cells === rows.cells) cells = Uint8Array.from(cells);
      cells.fill(BLANK, Math.min(at, tail), Math.max(at, tail) + 1);
    }
  }
  return { ...rows, cells };
}
