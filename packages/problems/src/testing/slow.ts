// The five problems solved the slow, obvious way: a turn at a time, straight from their statements.

const STRAIGHT = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

const cellsOf = (board, symbols) =>
  board.flatMap((line, row) => [...line].flatMap((symbol, col) => (symbols.includes(symbol) ? [[row, col]] : [])));

/** The board a turn later: `symbol` has spread to each neighbour that holds one of `into`. */
function grow(board, symbol, into) {
  const touches = (row, col) => STRAIGHT.some(([down, across]) => board[row + down]?.[col + across] === symbol);
  return board.map((line, row) =>
    line.replace(/./g, (old, col) => (into.includes(old) && touches(row, col) ? symbol : old)),
  );
}

/** The turns that `step` takes to make `isDone` true, or `undefined` if the board stops changing first. */
function turnsUntil(first, step, isDone) {
  let [board, turns] = [first, 0];
  for (; !isDone(board); turns++) {
    const next = step(board);
    if (next.join() === board.join()) return undefined;
    board = next;
  }
  return turns;
}

function fallingWalls(first) {
  let [board, players] = [first, [[7, 0]]];
  for (let turn = 0; turn < 20; turn++) {
    const moved = cellsOf(board, '.').filter(([row, col]) =>
      players.some(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - col) <= 1),
    );
    board = ['........', ...board.slice(0, 7)];
    players = moved.filter(([row, col]) => board[row][col] === '.');
  }
  return players.some(([row, col]) => row === 0 && col === 7) ? '1' : '0';
}

function gridPath([top, ...rest]) {
  const step = (board) => grow(board, 'A', '.');
  return String(1 + turnsUntil([`A${top.slice(1)}`, ...rest], step, (board) => board.at(-1).endsWith('A')));
}

function fire(first) {
  const step = (board) => grow(grow(board, 'J', '.'), 'F', '.J');
  const isAtEdge = (board) =>
    cellsOf(board, 'J').some(([row, col]) => !STRAIGHT.every(([down, across]) => board[row + down]?.[col + across]));
  const turns = turnsUntil(first, step, isAtEdge);
  return turns === undefined ? 'IMPOSSIBLE' : String(turns + 1);
}

function spread(first) {
  const step = (board) => grow(board, 'S', '.');
  return String(turnsUntil(first, step, (board) => !board.join().includes('.')) ?? -1);
}

/** Without the letters, of which there are many right ones. */
function labyrinth(first) {
  const step = (board) => grow(board, 'A', '.B');
  const turns = turnsUntil(first, step, (board) => !board.join().includes('B'));
  return turns === undefined ? 'NO' : `YES\n${turns}`;
}

export const SLOW = { 'falling-walls': fallingWalls, 'grid-path': gridPath, fire, spread, labyrinth };
