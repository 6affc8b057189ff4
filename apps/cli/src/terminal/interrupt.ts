import { EXIT } from '../command.js';

const SIGNALS = { SIGINT: EXIT.interrupted, SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 } as const;

/**
 * Runs `work`, then `tidyUp`, however the work ends: by returning, by throwing, by Ctrl-C or by another exit.
 * `tidyUp` must be synchronous, and the work must await now and then for a signal to be noticed.
 */
export async function withTidyUp<Result>(tidyUp: () => void, work: () => Promise<Result>): Promise<Result> {
  const quit = (signal: keyof typeof SIGNALS): void => process.exit(SIGNALS[signal]);
  process.on('exit', tidyUp);
  for (const signal of Object.keys(SIGNALS)) process.on(signal, quit);
  try {
    return await work();
  } finally {
    for (const signal of Object.keys(SIGNALS)) process.off(signal, quit);
    process.off('exit', tidyUp);
    tidyUp();
  }
}
