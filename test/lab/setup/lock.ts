import {once} from 'node:events';
import {execa} from 'execa';

/** Runs `work` under a file lock. The kernel releases the lock if this process dies, so it is never stale. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const holder = execa('flock', [file, 'sh', '-c', 'echo held && cat']);
  await Promise.race([once(holder.stdout, 'data'), holder]);
  try {
    return await work();
  } finally {
    holder.stdin.end();
    await holder;
  }
}
