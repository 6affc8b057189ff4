import type { EscapeResult, PathResult } from '@maze/core';
import type { EscapeTask } from '../escape/task.js';
import type { SolveTask } from '../solve/task.js';

/** `maze solve --out`. The result is in cells of `task.maze.grid`. */
export async function saveSolution(_file: string, _task: SolveTask, _result: PathResult): Promise<void> {}

/** `maze escape --out`. */
export async function saveEscape(_file: string, _task: EscapeTask, _result: EscapeResult): Promise<void> {}
