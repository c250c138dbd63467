import {setTimeout} from 'node:timers/promises';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  sleep(ms: number): Promise<void>;
}

export const systemClock: Clock = {now: () => Date.now(), sleep: ms => setTimeout(ms)};

/** Asks until the answer is not undefined. Gives undefined once the time is up. */
export async function poll<T>(
  clock: Clock,
  {timeoutMs, intervalMs}: {timeoutMs: number; intervalMs: number},
  ask: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const deadline = clock.now() + timeoutMs;
  for (;;) {
    const answer = await ask();
    if (answer !== undefined || clock.now() >= deadline) return answer;
    await clock.sleep(Math.min(intervalMs, Math.max(0, deadline - clock.now())));
  }
}
