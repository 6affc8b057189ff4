import type { Cell } from '@maze/core';
import type { VNode } from 'preact';
import type { StillSolution } from '../../workers/solve-still.js';
import { useMessages } from '../hooks.js';
import { Legend } from '../parts/lesson.js';

/** The strip has room for this many. A longer queue shows its two ends, and a count for the rest. */
const ROOM = 10;
const SHOWN_AT_FRONT = 5;

interface Props {
  readonly solution: StillSolution | undefined;
  readonly step: number;
  /** Whether the cells' names are long enough to need smaller type. */
  readonly isLarge: boolean;
  cellOf(rank: number): Cell;
}

export function QueueStrip({ solution, step, isLarge, cellOf }: Props): VNode {
  const { search } = useMessages();
  const end = solution?.queueEnds[step] ?? 0;
  const firstNew = step > 0 ? (solution?.queueEnds[step - 1] ?? 0) : 0;
  const hidden = end - step > ROOM ? end - step - ROOM + 1 : 0;
  const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i) => from + i);
  const chip = (rank: number): VNode => {
    const { row, col } = cellOf(rank);
    const change = rank < step ? 'leaves' : rank >= firstNew ? 'enters' : undefined;
    return (
      <li key={rank} class={`chip ${change ?? ''}`}>
        <b>{`${row},${col}`}</b> <small>{search.distance(solution?.distances[rank] ?? 0)}</small>
        {change && <span class="unseen"> {search[change]}</span>}
      </li>
    );
  };
  return (
    <div>
      <h2>
        {search.queue} <span>{search.waiting(end - step)}</span>
      </h2>
      <div class={isLarge ? 'queue large' : 'queue'}>
        <span class="heading" aria-hidden="true">
          {search.leaves}
        </span>
        <div class="heading" aria-hidden="true">
          ← {search.front} <Legend of={['entered']} />
        </div>
        <ol class="exit">{step > 0 && chip(step - 1)}</ol>
        <ol class="waiting">
          {range(step, hidden ? step + SHOWN_AT_FRONT : end).map(chip)}
          {hidden > 0 && <li class="chip gap">{search.more(hidden)}</li>}
          {hidden > 0 && range(step + SHOWN_AT_FRONT + hidden, end).map(chip)}
          {end === step && <li class="chip gap">{search.empty}</li>}
        </ol>
      </div>
    </div>
  );
}
