import type { Cell } from '@maze/core';
import type { WebMessages } from '@maze/messages';
import type { VNode } from 'preact';
import { rankAt } from '../../drawing/paint-search.js';
import { cellAt, inUserUnit, userSize } from '../../scene/cells.js';
import { hasEnds, type Scene } from '../../scene/scene.js';
import { deskOf, stepOf, stillSolutionOf } from '../../state/state.js';
import type { StillSolution } from '../../workers/solve-still.js';
import { useAppState, useMessages } from '../hooks.js';
import { Legend, Pseudocode, Sentence, searchLegend } from '../parts/lesson.js';
import { Outcome } from './outcome.js';
import { QueueStrip } from './queue-strip.js';

const DEPTHS = { start: 0, loop: 0, take: 1, arrive: 1, neighbours: 1, add: 2, fail: 0 };

interface Account {
  readonly sentence: string;
  readonly ran: readonly (keyof typeof DEPTHS)[];
}

/** The search through still walls in words: what just happened, the queue and the code. */
export function SearchPanel(): VNode {
  const state = useAppState();
  const { search } = useMessages();
  const desk = deskOf(state);
  const { scene } = desk;
  const [solution, step] = [stillSolutionOf(desk), stepOf(desk)];
  if (!hasEnds(scene)) return <Outcome />;

  const cellOf = (rank: number): Cell => inUserUnit(scene, cellAt(scene, solution?.order[rank] ?? 0));
  const { sentence, ran } = solution ? account(scene, solution, step, cellOf, search) : { sentence: '', ran: [] };
  const isOver = step === solution?.lastStep;
  const { rows, cols } = userSize(scene);
  const pointed = solution && state.pointed && rankAt(scene, solution, step, state.pointed);
  return (
    <>
      <div class={isOver ? 'story over' : 'story'}>
        <Sentence>{sentence}</Sentence>
        {isOver && <Outcome brief />}
      </div>
      <QueueStrip solution={solution} step={step} isLarge={`${rows - 1}${cols - 1}`.length > 5} cellOf={cellOf} />
      <Pseudocode title={search.code} lines={search.lines} depths={DEPTHS} ran={ran} />
      <div class="footnotes">
        <Legend of={['current', ...searchLegend(scene, isOver)]} />
        <p aria-live="polite">
          {solution && pointed !== undefined
            ? search.pointed(cellOf(pointed), solution.distances[pointed])
            : search.pointHelp}
        </p>
      </div>
    </>
  );
}

function account(
  scene: Scene,
  solution: StillSolution,
  step: number,
  cellOf: (rank: number) => Cell,
  t: WebMessages['search'],
): Account {
  const { queueEnds, distances, lastStep, reason } = solution;
  if (step === lastStep && reason === 'unreachable')
    return { sentence: t.exhausted(lastStep, scene.unit), ran: ['loop', 'fail'] };
  if (step === lastStep && reason) return { sentence: t.onWall[reason as keyof typeof t.onWall], ran: ['fail'] };
  if (step === 0) return { sentence: t.begins(queueEnds[0], cellOf(0)), ran: ['start'] };
  const left = cellOf(step - 1);
  if (step === lastStep) return { sentence: t.arrives(left, distances[step - 1]), ran: ['take', 'arrive'] };
  const entered = Array.from({ length: queueEnds[step] - queueEnds[step - 1] }, (_, i) =>
    cellOf(queueEnds[step - 1] + i),
  );
  if (entered.length === 0) return { sentence: t.noneEnter(left), ran: ['take', 'neighbours'] };
  return { sentence: t.enter(left, entered, distances[step - 1] + 1), ran: ['take', 'neighbours', 'add'] };
}
