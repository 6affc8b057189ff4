import type { ProblemName } from '@maze/problems';
import type { Catalog, Language } from '../language.js';

export interface ProblemText {
  readonly title: string;
  /** One line, for a list. */
  readonly summary: string;
  /** Paragraphs. */
  readonly statement: readonly string[];
  readonly input: string;
  readonly output: string;
}

export function describeProblem(name: ProblemName, lang: Language): ProblemText {
  return statements[lang][name];
}

const en: Record<ProblemName, ProblemText> = {
  'falling-walls': {
    title: 'Falling walls',
    summary: 'Cross an 8×8 board while its walls fall',
    statement: [
      'You stand in the bottom-left corner of an 8×8 board and want to reach the top-right corner alive.',
      'In each turn you first move to one of the 8 neighbouring cells, or wait. The cell must be on the board and hold no wall; a diagonal may pass between two walls.',
      'Then every wall falls one row. Walls on the bottom row vanish, and nothing new enters at the top. If a wall lands on you, you are crushed.',
    ],
    input: '8 rows of 8 characters: . is open and # is a wall. The bottom-left cell is open.',
    output: '1 if you can reach the top-right corner, or else 0.',
  },
  'grid-path': {
    title: 'Corner to corner',
    summary: 'Count the cells on a shortest route',
    statement: [
      'Walk from the top-left cell of a maze to the bottom-right one, a cell up, down, left or right at a time, on open cells only. Such a route always exists.',
    ],
    input:
      'The number of rows and of columns (each 2 to 100), then the rows as digits with no spaces: 1 is open and 0 is a wall.',
    output: 'The number of cells on a shortest route, the first and the last included.',
  },
  fire: {
    title: 'Fire',
    summary: 'Get off the board ahead of a spreading fire',
    statement: [
      'In each turn the fire spreads from every burning cell to its 4 neighbours, and you move a cell up, down, left or right. Walls stop both of you.',
      'You cannot enter a cell that is burning, or that catches fire in the same turn. From any cell on the edge you can step off the board, which takes one turn.',
    ],
    input:
      'The number of rows and of columns (each 1 to 1,000), then the rows: # is a wall, . is open, J is you (exactly one) and F is fire (any number, or none).',
    output: 'The fewest turns that it takes to step off the board, or IMPOSSIBLE.',
  },
  spread: {
    title: 'Spread',
    summary: 'Spread from many sources to every cell',
    statement: [
      'Some cells of a grid are sources. In each turn, every open cell above, below, left or right of a source becomes a source too. Walls never change.',
    ],
    input:
      'The number of columns, then of rows (each 2 to 1,000), then the rows as numbers parted by spaces: 1 is a source (at least one), 0 is open and -1 is a wall.',
    output:
      'The number of turns until no open cell is left: 0 if there is none to begin with, and -1 if some cell is never reached.',
  },
  labyrinth: {
    title: 'Labyrinth',
    summary: 'Spell out a shortest route from A to B',
    statement: ['Walk from A to B, a cell up, down, left or right at a time, without entering a wall.'],
    input:
      'The number of rows and of columns (each 1 to 1,000), then the rows: # is a wall, . is open, and there is one A and one B.',
    output:
      'NO if there is no route. Otherwise three lines: YES, the number of moves on a shortest route, and the moves as letters L, R, U and D. Any shortest route is right.',
  },
};

const ko: typeof en = {
  'falling-walls': {
    title: '떨어지는 벽',
    summary: '벽이 떨어지는 8×8 보드 건너기',
    statement: [
      '8×8 보드의 왼쪽 아래 칸에서 출발해 오른쪽 위 칸까지 살아서 가야 합니다.',
      '턴마다 먼저 이웃한 8칸 중 하나로 움직이거나 제자리에서 기다립니다. 보드 밖이나 벽이 있는 칸으로는 갈 수 없지만, 두 벽 사이를 대각선으로 지나갈 수는 있습니다.',
      '그다음 모든 벽이 한 행씩 떨어집니다. 맨 아래 행의 벽은 사라지고, 위에서 새로 들어오는 벽은 없습니다. 서 있는 칸에 벽이 떨어지면 깔립니다.',
    ],
    input: '8글자씩 8행이 주어집니다. .은 빈칸, #은 벽이며 왼쪽 아래 칸은 항상 빈칸입니다.',
    output: '오른쪽 위 칸에 도착할 수 있으면 1, 없으면 0을 출력합니다.',
  },
  'grid-path': {
    title: '구석에서 구석까지',
    summary: '최단 경로의 칸 수 세기',
    statement: [
      '미로의 왼쪽 위 칸에서 오른쪽 아래 칸까지 빈칸만 밟으며 상하좌우로 한 칸씩 이동합니다. 경로는 항상 있습니다.',
    ],
    input: '행 수와 열 수(각각 2~100)에 이어, 각 행이 공백 없는 숫자로 주어집니다. 1은 빈칸, 0은 벽입니다.',
    output: '최단 경로에 있는 칸의 수를 출력합니다. 첫 칸과 마지막 칸도 셉니다.',
  },
  fire: {
    title: '번지는 불',
    summary: '불보다 먼저 보드 밖으로 탈출하기',
    statement: [
      '턴마다 불은 타고 있는 모든 칸에서 상하좌우로 번지고, 플레이어는 상하좌우로 한 칸 움직입니다. 둘 다 벽은 지나지 못합니다.',
      '이미 타고 있거나 같은 턴에 불이 붙는 칸에는 들어갈 수 없습니다. 가장자리 칸에서는 한 턴을 써서 보드 밖으로 나갈 수 있습니다.',
    ],
    input:
      '행 수와 열 수(각각 1~1,000)에 이어 각 행이 주어집니다. #은 벽, .은 빈칸, J는 플레이어(정확히 하나), F는 불(없거나 여러 개)입니다.',
    output: '보드 밖으로 나가는 데 필요한 최소 턴 수를 출력합니다. 나갈 수 없으면 IMPOSSIBLE을 출력합니다.',
  },
  spread: {
    title: '퍼뜨리기',
    summary: '여러 출발점에서 모든 칸으로 퍼뜨리기',
    statement: [
      '보드의 몇몇 칸이 출발점입니다. 턴마다 이미 퍼진 칸에서 상하좌우의 빈칸으로 한 칸씩 퍼집니다. 벽으로는 퍼지지 않습니다.',
    ],
    input:
      '열 수, 행 수(각각 2~1,000) 순서로 주어지고, 이어서 각 행이 공백으로 구분된 수로 주어집니다. 1은 출발점(하나 이상), 0은 빈칸, -1은 벽입니다.',
    output:
      '모든 빈칸에 퍼질 때까지 걸리는 턴 수를 출력합니다. 처음부터 빈칸이 없으면 0, 끝내 닿지 않는 칸이 있으면 -1을 출력합니다.',
  },
  labyrinth: {
    title: '미궁',
    summary: 'A에서 B까지의 최단 경로 적기',
    statement: ['벽을 피해 상하좌우로 한 칸씩 움직여 A에서 B까지 갑니다.'],
    input: '행 수와 열 수(각각 1~1,000)에 이어 각 행이 주어집니다. #은 벽, .은 빈칸이며 A와 B가 하나씩 있습니다.',
    output:
      '경로가 없으면 NO를 출력합니다. 있으면 YES, 최단 경로의 걸음 수, L·R·U·D로 적은 경로를 한 줄씩 출력합니다. 최단 경로라면 어느 것이든 정답입니다.',
  },
};

const statements: Catalog<typeof en> = { en, ko };
