import type {Clock} from './clock.ts';

export interface RetryPolicy {
  /** The delay before each retry. There is one attempt more than there are delays. */
  delaysMs: readonly number[];
  /** Whether the error of this attempt, counted from 1, is worth a retry. By default every error is. */
  retryIf?: (error: unknown, attempt: number) => boolean;
  onRetry?: (error: unknown) => void;
}

/** The delays for retrying at once, up to `retries` times. */
export function noDelays(retries: number): number[] {
  return Array.from({length: retries}, () => 0);
}

/** Runs `operation` until it succeeds or the policy gives up, and then throws its last error. */
export async function retry<T>(
  clock: Clock,
  {delaysMs, retryIf = () => true, onRetry}: RetryPolicy,
  operation: (attempt: number) => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await operation(attempt);
    } catch (error) {
      const delayMs = delaysMs[attempt - 1];
      if (delayMs === undefined || !retryIf(error, attempt)) throw error;
      onRetry?.(error);
      if (delayMs > 0) await clock.sleep(delayMs);
    }
  }
}

/** Calls `check` until it returns a value. Returns undefined on timeout. */
export async function poll<T>(
  clock: Clock,
  {timeoutMs, intervalMs}: {timeoutMs: number; intervalMs: number},
  check: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const deadline = clock.now() + timeoutMs;
  for (;;) {
    const result = await check();
    if (result !== undefined || clock.now() >= deadline) return result;
    await clock.sleep(Math.min(intervalMs, Math.max(0, deadline - clock.now())));
  }
}
