import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Language, problemMessages, usageMessages } from '@maze/messages';
import type { Run } from '@maze/problems';
import { Failure, InFile } from '../../failure.js';
import { codeOf } from '../../io/output.js';
import { killGroup, killTree, memoryOf } from './process-tree.js';

/** The longest right output has 1 MB. */
const MAX_OUTPUT_BYTES = 4e6;
export const MAX_MEMORY_BYTES = 1e9;
const KEPT_STDERR_BYTES = 4096;
const MEMORY_POLL_MS = 200;
/** How long the output may stay open after the program has ended, held by a child that got away. */
const LINGER_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Someone's program, started directly, with no shell. */
export class Program {
  private readonly running = new Set<number>();

  constructor(
    private readonly command: readonly string[],
    private readonly lang: Language,
  ) {}

  /** Runs it on one input. Rejects with a `Failure` only if it cannot be started. */
  async run(input: string, timeout: number): Promise<Run> {
    const stdin = this.openInput(input);
    try {
      const [file, ...args] = this.command;
      // Detached, it leads a process group that can be ended as one, and has no terminal to write to behind our back.
      const detached = process.platform !== 'win32';
      return await this.watch(
        spawn(file, args, { stdio: [stdin, 'pipe', 'pipe'], detached, windowsHide: true }),
        timeout,
      );
    } catch (error) {
      throw this.explain(error);
    } finally {
      closeSync(stdin);
    }
  }

  /** Ends every run that is still going, with its children, before it returns. */
  stopAll(): void {
    for (const pid of this.running) killTree(pid);
  }

  private watch(child: ChildProcess, timeout: number): Promise<Run> {
    const { pid } = child;
    if (pid === undefined) return new Promise((_, reject) => child.once('error', reject));
    this.running.add(pid);
    const started = performance.now();
    let stoppedFor: Run['end'] | undefined;
    const stop = (reason: Run['end']): void => {
      if (!this.running.has(pid) || stoppedFor) return;
      stoppedFor = reason;
      killTree(pid);
    };
    const output = collect(child, () => stop('flooded'));
    let timer = afterEvents(timeout * 1000, () => stop('timed-out'));
    const meter = setInterval(async () => (await memoryOf(pid)) > MAX_MEMORY_BYTES && stop('bloated'), MEMORY_POLL_MS);

    child.once('exit', () => {
      this.running.delete(pid);
      killGroup(pid);
      clearInterval(meter);
      clearTimeout(timer);
      timer = afterEvents(LINGER_MS, () => [child.stdout?.destroy(), child.stderr?.destroy()]);
    });
    return new Promise((resolve) => {
      child.once('close', (code, signal) => {
        clearTimeout(timer);
        const { stdout, stderr, flooded } = output();
        const end = stoppedFor ?? (flooded ? 'flooded' : code === 0 ? 'finished' : 'crashed');
        const how = stoppedFor ? {} : { exitCode: code ?? undefined, signal: signal ?? undefined };
        resolve({ end, stdout, stderr, ...how, seconds: (performance.now() - started) / 1000 });
      });
    });
  }

  /**
   * The input as an open file that has no name left. Node's pipes are sockets, on which the common
   * `readFileSync('/dev/stdin')` fails; and a file does not mind a program that never reads it.
   */
  private openInput(input: string): number {
    const file = join(tmpdir(), `maze-${randomUUID()}.in`);
    try {
      writeFileSync(file, input, { flag: 'wx', mode: 0o600 });
      const fd = openSync(file, 'r');
      unlinkSync(file);
      return fd;
    } catch (error) {
      throw new InFile(file, new Failure('cannot-write', usageMessages[this.lang].cannotWrite(codeOf(error))));
    }
  }

  private explain(error: unknown): unknown {
    const say = problemMessages[this.lang];
    const [file] = this.command;
    const code = codeOf(error);
    if (!code) return error;
    if (existsSync(file)) return new Failure('cannot-start', say.notAProgram(file));
    if (code !== 'ENOENT') return new Failure('cannot-start', say.cannotStart(file, code));
    return new Failure('no-such-program', /\s/.test(file) ? say.noShell(file) : say.noSuchProgram(file));
  }
}

/** Keeps the start of standard output and the end of standard error. Returns a function that gives what it has. */
function collect(child: ChildProcess, onFlood: () => void): () => { stdout: string; stderr: string; flooded: boolean } {
  const chunks: Buffer[] = [];
  let bytes = 0;
  let tail = Buffer.alloc(0);
  child.stdout?.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
    else onFlood();
  });
  child.stderr?.on('data', (chunk: Buffer) => {
    tail = Buffer.concat([tail, chunk]).subarray(-KEPT_STDERR_BYTES);
  });
  return () => ({
    stdout: Buffer.concat(chunks).toString(),
    stderr: tail.toString(),
    flooded: bytes > MAX_OUTPUT_BYTES,
  });
}

/** A timer that lets waiting events go first: if we were busy meanwhile, the program may have ended in good time. */
function afterEvents(ms: number, act: () => void): NodeJS.Timeout {
  return setTimeout(() => setImmediate(act), Math.min(ms, LONGEST_TIMER_MS));
}
