/** What came of running a program on one input. */
export interface Run {
  /** `crashed` is any exit but with code 0; the last two mean that it was stopped for printing, or holding, too much. */
  readonly end: 'finished' | 'crashed' | 'timed-out' | 'flooded' | 'bloated';
  readonly stdout: string;
  /** The end of its standard error. */
  readonly stderr: string;
  readonly exitCode?: number | undefined;
  readonly signal?: string | undefined;
  readonly seconds: number;
}

/** Runs the program under test on an input, and ends it after `timeout` seconds. It may be called many times at once. */
export type RunProgram = (input: string, timeout: number) => Promise<Run>;

/** The run of a program that prints `stdout` and ends well. */
export function printing(stdout: string): Run {
  return { end: 'finished', stdout, stderr: '', exitCode: 0, seconds: 0 };
}

/** An output as a judge reads it: words, however they are spaced. */
export function wordsOf(output: string): string[] {
  return output.match(/\S+/g) ?? [];
}

export function ranOutOfMemory({ end, stderr, signal }: Run): boolean {
  if (end === 'bloated') return true;
  return (
    end === 'crashed' &&
    (signal === 'SIGKILL' || /MemoryError|bad_alloc|out of memory|allocation.* failed/i.test(stderr))
  );
}
