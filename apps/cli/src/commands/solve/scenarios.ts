import { Finder } from '@maze/core';
import { readScenarios, toGridCell, toMazeRoute } from '@maze/formats';
import { describeReading, resultMessages } from '@maze/messages';
import { EXIT, type ExitCode } from '../../command.js';
import { print } from '../../io/output.js';
import { withProgress } from '../../terminal/progress.js';
import { printOpening, printVerdict, readSideFile } from '../search-report.js';
import { figuresOf } from './report.js';
import type { MazeJob } from './task.js';

const LINES_TO_A_WRITE = 512;

/** Answers every query of a scenario file, a line each. */
export async function runScenarios(job: MazeJob, file: string): Promise<ExitCode> {
  const { input, maze, lang, json } = job;
  const { closest, fewestBends } = job.flags;
  const say = resultMessages[lang];
  const scenarios = readSideFile(file, input, lang, (bytes) => readScenarios(bytes, maze));
  const finder = new Finder(maze.grid, job.moves);
  if (!json) printOpening(input, describeReading(maze, undefined, lang));

  let found = 0;
  await withProgress(async (progress) => {
    const lines: string[] = [];
    for (const [done, { line, start, goal }] of scenarios.entries()) {
      const result = finder.findPath({
        start: toGridCell(maze, start),
        goal: toGridCell(maze, goal),
        closest,
        fewestBends,
      });
      const route = result.found ? result : result.closest;
      const figures = route && figuresOf(job, toMazeRoute(maze, route));
      const reason = result.found ? undefined : result.reason;
      if (result.found) found++;
      if (json) lines.push(JSON.stringify({ found: result.found, reason, ...figures, line }));
      else
        lines.push(
          say.scenario(
            line,
            reason || !figures
              ? say.noRoute[reason ?? 'unreachable']
              : say.route({ ...figures, from: start, to: goal }),
          ),
        );
      if (lines.length === LINES_TO_A_WRITE || done === scenarios.length - 1) {
        progress.clear();
        print(lines.splice(0).join('\n'));
      }
      await progress.update(() => say.scenarioProgress(done + 1, scenarios.length));
    }
  });
  if (!json) printVerdict(found === scenarios.length, say.scenarioTotal(found, scenarios.length));
  return found === scenarios.length ? EXIT.ok : EXIT.failed;
}
