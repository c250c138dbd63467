import {setTimeout as sleep} from 'node:timers/promises';
import {messageOf} from '../../../src/base/errors.ts';
import {log} from './log.ts';

const LOG_EVERY_MS = 5000;

/** Retries until the attempt succeeds. Like k3s it never gives up, and periodically logs what it is waiting for. */
export async function retry<T>(waiting: string, intervalMs: number, attempt: () => T | Promise<T>): Promise<T> {
  // Quick polls are expected to fail at first.
  let logAt = intervalMs < 500 ? Date.now() + LOG_EVERY_MS : 0;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= logAt) {
        log('info', `${waiting}: ${messageOf(error)}`);
        logAt = Date.now() + LOG_EVERY_MS;
      }
      await sleep(intervalMs);
    }
  }
}

/** Runs `work` repeatedly in the background. */
export function repeat(what: string, intervalMs: number, work: () => unknown): void {
  void (async () => {
    for (;;) {
      await retry(what, intervalMs, work);
      await sleep(intervalMs);
    }
  })();
}
