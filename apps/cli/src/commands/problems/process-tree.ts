// A program together with the processes that it has started.
import { execFile, spawnSync } from 'node:child_process';

/** Each process with its parent and the kilobytes that it holds, as both Linux and macOS list them. */
const PS_ARGS = ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'rss='];

interface Process {
  readonly pid: number;
  readonly bytes: number;
}

/** Ends a running process that leads a group, with that group and, where `ps` can find them, descendants that left it. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  const family = familyOf(pid, spawnSync('ps', PS_ARGS, { encoding: 'utf8' }).stdout ?? '');
  killGroup(pid);
  for (const member of family) kill(member.pid);
}

/** Ends whatever is left of the group that `pid` leads or led. */
export function killGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid);
}

/** The bytes that a process and its descendants hold, or 0 where there is no `ps` to ask. */
export function memoryOf(pid: number): Promise<number> {
  if (process.platform === 'win32') return Promise.resolve(0);
  return new Promise((resolve) => {
    execFile('ps', PS_ARGS, (_, listing) => resolve(familyOf(pid, listing).reduce((sum, { bytes }) => sum + bytes, 0)));
  });
}

function familyOf(root: number, listing: string): Process[] {
  const all = listing.split('\n').map((line) => {
    const [pid, parent, kilobytes] = line.trim().split(/\s+/).map(Number);
    return { pid, parent, bytes: kilobytes * 1024 };
  });
  const family = new Set(all.filter(({ pid }) => pid === root));
  for (const { pid } of family) for (const other of all) if (other.parent === pid) family.add(other);
  return [...family];
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
