import type { Remark } from '@maze/problems';
import type { Catalog, Language } from '../language.js';
import { count, number } from '../words.js';

type Texts = { readonly [Code in Remark['code']]: string | ((remark: Remark & { code: Code }) => string) };

/** What a failing run shows by itself, and what to do about it. */
export function describeRemark(remark: Remark, lang: Language): string {
  const text: string | ((remark: never) => string) = texts[lang][remark.code];
  return typeof text === 'function' ? text(remark as never) : text;
}

const en: Texts = {
  'no-output': 'The program printed nothing. Make sure that every path through it prints an answer to standard output.',
  'too-much-output':
    'The program was stopped for printing far more than any answer needs. Look for a print inside a loop.',
  'extra-output':
    'The program prints more than the answer, and a judge compares all of it. Remove prompts, and send debug text to standard error.',
  'wrong-spacing': 'The answer is right but for the spaces or line breaks inside it. Print it as one word.',
  'wrong-letter-case': 'The answer is right but for its letter case. Print it in capitals.',
  'wrong-spelling': 'The value is right but not its form. Print a whole number, not true, false or a decimal.',
  'route-missing': 'After YES, print the number of moves and then the route.',
  'route-bad-letter': ({ step }) => `Move ${number(step)} of the route is not one of L, R, U and D.`,
  'route-hits-wall': ({ step }) => `Move ${number(step)} of the route runs into a wall.`,
  'route-leaves-board': ({ step }) => `Move ${number(step)} of the route leaves the board.`,
  'route-misses-goal': 'The route does not end at B.',
  'route-length-differs': ({ found, expected }) =>
    `The length is given as ${number(expected)}, but the route has ${count(found, 'move')}.`,
  'route-too-long': ({ found, expected }) =>
    `The route reaches B in ${count(found, 'move')}, but ${number(expected)} would do.`,
  'same-output':
    'The program printed the same answer for every input. Check that it reads the board as you intend, by printing what it has read.',
  'never-finishes':
    'The program did not finish on any input. Look for an endless loop. If it is only slow to start, raise --timeout.',
  'out-of-memory': 'The program seems to have run out of memory. A queue that keeps duplicates is the usual cause.',
  'deep-recursion':
    'The recursion went too deep. A route can be as long as the board has cells, so use a loop and a queue.',
  'bad-index': 'An index was out of range. Check the bounds before you read a cell, and the sizes of your arrays.',
  'bad-memory-access':
    'The program touched memory that is not its own. The usual causes are an index out of range, an array that is too small, and recursion that goes too deep.',
  'reads-past-input': 'The program tried to read more than the input has. Compare how it reads with the input above.',
  'right-but-exit-code': 'The output is right, but a judge takes any exit code other than 0 for a crash.',
};

const ko: Texts = {
  'no-output': '아무것도 출력하지 않았습니다. 어떤 경우에도 표준 출력으로 답을 출력하는지 확인하세요.',
  'too-much-output': '출력이 지나치게 많아 프로그램을 중단했습니다. 반복문 안에 출력문이 있는지 확인하세요.',
  'extra-output':
    '답 말고 다른 내용도 출력합니다. 채점기는 출력 전체를 비교하므로 안내 문구는 지우고, 디버그 출력은 표준 오류로 보내세요.',
  'wrong-spacing': '답은 맞지만 중간에 공백이나 줄바꿈이 있습니다. 붙여서 출력하세요.',
  'wrong-letter-case': '답은 맞지만 대소문자가 다릅니다. 대문자로 출력하세요.',
  'wrong-spelling': '값은 맞지만 형식이 다릅니다. true, false나 소수가 아닌 정수로 출력하세요.',
  'route-missing': 'YES 다음에 걸음 수와 경로를 차례로 출력하세요.',
  'route-bad-letter': ({ step }) => `경로의 ${number(step)}번째 글자가 L, R, U, D 중 하나가 아닙니다.`,
  'route-hits-wall': ({ step }) => `경로의 ${number(step)}번째 걸음에서 벽에 부딪힙니다.`,
  'route-leaves-board': ({ step }) => `경로의 ${number(step)}번째 걸음에서 보드를 벗어납니다.`,
  'route-misses-goal': '경로가 B에서 끝나지 않습니다.',
  'route-length-differs': ({ found, expected }) =>
    `출력한 길이는 ${number(expected)}인데 경로는 ${number(found)}걸음입니다.`,
  'route-too-long': ({ found, expected }) => `B까지 ${number(found)}걸음에 가지만 ${number(expected)}걸음이면 됩니다.`,
  'same-output': '모든 입력에 같은 답을 출력했습니다. 읽은 보드를 출력해서 의도한 대로 읽고 있는지 확인하세요.',
  'never-finishes':
    '어떤 입력에서도 끝나지 않았습니다. 무한 루프가 있는지 확인하세요. 시작이 느릴 뿐이라면 --timeout을 늘리세요.',
  'out-of-memory': '메모리가 부족했던 것으로 보입니다. 대개 큐에 같은 칸이 중복해서 들어가는 것이 원인입니다.',
  'deep-recursion': '재귀가 너무 깊어졌습니다. 경로는 보드의 칸 수만큼 길어질 수 있으니 반복문과 큐를 쓰세요.',
  'bad-index': '인덱스가 범위를 벗어났습니다. 칸을 읽기 전에 범위를 확인하는지, 배열의 크기가 맞는지 살펴보세요.',
  'bad-memory-access':
    '잘못된 메모리에 접근했습니다. 대개 범위를 벗어난 인덱스, 너무 작은 배열, 너무 깊은 재귀가 원인입니다.',
  'reads-past-input': '입력에 있는 것보다 더 많이 읽으려 했습니다. 읽는 방식을 위의 입력과 비교해 보세요.',
  'right-but-exit-code': '출력은 맞지만, 채점기는 종료 코드가 0이 아니면 런타임 오류로 봅니다.',
};

const texts: Catalog<Texts> = { en, ko };
