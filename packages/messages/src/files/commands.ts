// The commands that write files: convert, generate, and --out.
import type { Catalog } from '../language.js';
import { number } from '../words.js';

type Examples = readonly (readonly [string, string])[];

const en = {
  to: (formats: readonly string[]): string => `write ${formats.join(', ')} (default: by the name of --out, or text)`,
  out: 'write to this file instead of standard output',
  scale: 'for PNG, the pixels along a cell (default: 1, which keeps the steps the same)',
  json: 'print one line of JSON that holds or names what was written',

  convert: {
    summary: 'Write a maze in another format.',
    details:
      'Reads whatever solve reads, and keeps the walls and the ends. If the new format cannot hold something, a note on standard error says so.',
    start: 'mark this row and column as the start; repeatable',
    goal: 'mark this row and column as the goal; repeatable',
    examples: [
      ['maze convert maze.txt --out maze.csv', 'open it in a spreadsheet'],
      ['maze convert maze.txt --to thin', 'print it with thin walls'],
      ['maze convert maze.csv --out maze.png --scale 20', 'make a picture to print'],
      ["maze convert map.txt --cost '~=5' --out map.json", 'keep terrain costs with the map'],
    ] as Examples,
  },

  generate: {
    summary: 'Make a random maze or board.',
    details:
      'backtracker (long corridors), prim (many short dead ends), kruskal and wilson (even mixes) make mazes with exactly one route between two gaps. scatter fills cells at random, and may leave no route. falling makes a board for escape. The same seed and options always give the same maze.',
    kind: 'backtracker (default), prim, kruskal, wilson, scatter or falling',
    group: 'The maze:',
    rows: 'the height in cells, walls included (odd suits mazes), or in rooms with --to thin (default: 21, or 8 for falling)',
    cols: 'the width in cells (default: the same as --rows)',
    seed: 'a whole number that fixes the maze (default: a random one, which is printed)',
    braid: 'the share of dead ends to open into loops, from 0 (default) to 1',
    density: 'for scatter and falling, the share of walls (default: 0.25)',
    noEscape: 'for falling, make a board that cannot be escaped',
    examples: [
      ['maze generate | maze solve', 'make a maze and solve it'],
      ['maze generate wilson --rows 10 --cols 16 --seed 7 --to thin', 'the same maze every time'],
      ['maze generate --braid 0.5 --out maze.png --scale 20', 'a picture of a maze with loops'],
      ['maze generate falling --no-escape | maze escape', 'a hopeless board'],
    ] as Examples,
  },

  aShare: 'a number from 0 to 1',
  pickedSeed: (seed: number): string => `To make this maze again, add --seed ${seed}.`,
  unknownKind: (found: string, kinds: readonly string[]): string =>
    `There is no kind of maze called "${found}". Use ${kinds.join(', ')}.`,
  mazeTooSmall: 'A maze needs at least 3 rows and 3 columns. Raise --rows or --cols.',
  oneRowEscapes: 'A board of one row can always be escaped. Raise --rows, or leave out --no-escape.',
  tooLarge: (cells: number, limit: number): string =>
    `That would be ${number(cells)} cells, and the limit is ${number(limit)}. Lower --rows or --cols.`,
  tooLongForWilson: 'wilson makes at most 12,000 cells along a side. Lower them, or use kruskal.',
  unknownEnding: (endings: readonly string[]): string =>
    `The name does not say which format to write. End it in ${endings.join(', ')}.`,
  orUseTo: 'Or name the format with --to.',
  animationIsSvg: 'Only an SVG can hold an animation. End the name in .svg, or leave out --animate.',
  pngNeedsFile: 'A PNG cannot be printed here. Save it with --out maze.png.',
  whichFormat: (formats: readonly string[]): string =>
    `Say what to write: --out with a file name, or --to with one of ${formats.join(', ')}.`,
  outForOneFile: '--out holds one maze, but several files were given. Run the command once for each.',
};

const ko: typeof en = {
  to: (formats) => `저장할 형식: ${formats.join(', ')} (기본값: --out의 확장자, 없으면 text)`,
  out: '표준 출력 대신 이 파일에 저장합니다',
  scale: 'PNG에서 한 칸의 픽셀 수 (기본값: 1, 이때 걸음 수가 그대로 유지됩니다)',
  json: '저장한 내용이나 파일 이름을 JSON 한 줄로 출력합니다',

  convert: {
    summary: '미로를 다른 형식으로 바꿉니다.',
    details:
      'solve가 읽는 파일은 모두 읽고, 벽과 출발점·도착점을 그대로 옮깁니다. 새 형식에 담을 수 없는 것이 있으면 표준 오류로 알려 줍니다.',
    start: '이 행과 열을 출발점으로 표시합니다. 여러 번 쓸 수 있습니다',
    goal: '이 행과 열을 도착점으로 표시합니다. 여러 번 쓸 수 있습니다',
    examples: [
      ['maze convert maze.txt --out maze.csv', '스프레드시트에서 열 수 있게 바꾸기'],
      ['maze convert maze.txt --to thin', '얇은 벽으로 출력하기'],
      ['maze convert maze.csv --out maze.png --scale 20', '인쇄할 그림 만들기'],
      ["maze convert map.txt --cost '~=5' --out map.json", '지형 비용을 지도와 함께 저장하기'],
    ],
  },

  generate: {
    summary: '무작위 미로나 보드를 만듭니다.',
    details:
      'backtracker(긴 통로), prim(짧은 막다른 길이 많음), kruskal과 wilson(고른 모양)은 두 출입구 사이의 경로가 하나뿐인 미로를 만듭니다. scatter는 칸을 무작위로 채우므로 경로가 없을 수도 있습니다. falling은 escape용 보드를 만듭니다. 시드와 옵션이 같으면 언제나 같은 미로가 나옵니다.',
    kind: 'backtracker(기본값), prim, kruskal, wilson, scatter, falling 중 하나',
    group: '미로:',
    rows: '벽을 포함한 행 수(미로에는 홀수가 알맞습니다). --to thin에서는 방의 수 (기본값: 21, falling은 8)',
    cols: '열 수 (기본값: --rows와 같음)',
    seed: '미로를 정하는 정수 (기본값: 무작위로 골라 알려 줍니다)',
    braid: '막다른 길을 뚫어 고리로 만드는 비율. 0(기본값)부터 1까지',
    density: 'scatter와 falling에서 벽의 비율 (기본값: 0.25)',
    noEscape: 'falling에서 탈출할 수 없는 보드를 만듭니다',
    examples: [
      ['maze generate | maze solve', '미로를 만들어 바로 풀기'],
      ['maze generate wilson --rows 10 --cols 16 --seed 7 --to thin', '언제나 같은 미로 만들기'],
      ['maze generate --braid 0.5 --out maze.png --scale 20', '고리가 있는 미로를 그림으로 저장하기'],
      ['maze generate falling --no-escape | maze escape', '탈출할 수 없는 보드 만들기'],
    ],
  },

  aShare: '0부터 1까지의 수',
  pickedSeed: (seed) => `같은 미로를 다시 만들려면 --seed ${seed} 옵션을 붙이세요.`,
  unknownKind: (found, kinds) => `"${found}" 종류의 미로는 없습니다. ${kinds.join(', ')} 중에서 고르세요.`,
  mazeTooSmall: '미로는 3행 3열 이상이어야 합니다. --rows나 --cols 값을 늘리세요.',
  oneRowEscapes: '한 행짜리 보드는 언제나 탈출할 수 있습니다. --rows 값을 늘리거나 --no-escape를 빼세요.',
  tooLarge: (cells, limit) =>
    `${number(cells)}칸이 되는데 한도는 ${number(limit)}칸입니다. --rows나 --cols 값을 줄이세요.`,
  tooLongForWilson: 'wilson은 한 변을 12,000칸까지 만듭니다. 크기를 줄이거나 kruskal을 쓰세요.',
  unknownEnding: (endings) => `파일 이름으로는 형식을 알 수 없습니다. 확장자를 ${endings.join(', ')} 중 하나로 하세요.`,
  orUseTo: '--to로 형식을 지정해도 됩니다.',
  animationIsSvg: '애니메이션은 SVG에만 담을 수 있습니다. 확장자를 .svg로 하거나 --animate를 빼세요.',
  pngNeedsFile: 'PNG는 여기에 출력할 수 없습니다. --out maze.png로 저장하세요.',
  whichFormat: (formats) => `--out으로 파일 이름을, 또는 --to로 형식(${formats.join(', ')})을 지정하세요.`,
  outForOneFile: '--out 파일에는 미로 하나만 담을 수 있습니다. 파일마다 따로 실행하세요.',
};

export const fileMessages: Catalog<typeof en> = { en, ko };
