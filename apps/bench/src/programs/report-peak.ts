// Loaded ahead of another program, this writes that process's peak memory, in bytes, to standard error.
import { existsSync, readFileSync, writeSync } from 'node:fs';

const STATUS = '/proc/self/status';

process.on('exit', () => {
  // On Linux, maxRSS starts from the parent's size, which here is large.
  const own = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined;
  writeSync(2, String(Number(own ?? process.resourceUsage().maxRSS) * 1024));
});
