import {expect, test, vi} from 'vitest';
import {noDelays, poll, retry} from '../../src/base/retry.ts';
import {fakeClock} from './fake-clock.ts';

const succeedsOn = (last: number) => async (attempt: number) => {
  if (attempt < last) throw new Error(`attempt ${attempt}`);
  return attempt;
};

test('retry waits between attempts and returns the first success', async () => {
  const [clock, onRetry] = [fakeClock(), vi.fn()];
  expect(await retry(clock, {delaysMs: [10, 20, 30], onRetry}, succeedsOn(3))).toBe(3);
  expect(clock.sleeps).toEqual([10, 20]);
  expect(onRetry).toHaveBeenCalledTimes(2);
});

test('retry throws the last error when the delays run out', async () => {
  const clock = fakeClock();
  await expect(retry(clock, {delaysMs: noDelays(2)}, succeedsOn(9))).rejects.toThrow('attempt 3');
  expect(clock.sleeps).toEqual([]);
});

test('retry stops at an error that the policy rejects', async () => {
  const clock = fakeClock();
  const policy = {delaysMs: [10, 20, 30], retryIf: (_error, attempt) => attempt < 2};
  await expect(retry(clock, policy, succeedsOn(9))).rejects.toThrow('attempt 2');
  expect(clock.sleeps).toEqual([10]);
});

test('poll returns the first defined value, even a falsy one', async () => {
  const results = [undefined, undefined, false];
  expect(await poll(fakeClock(), {timeoutMs: 100, intervalMs: 10}, async () => results.shift())).toBe(false);
});

test('poll checks once more at the deadline, and never sleeps past it', async () => {
  const [clock, check] = [fakeClock(), vi.fn(async () => undefined)];
  expect(await poll(clock, {timeoutMs: 25, intervalMs: 10}, check)).toBeUndefined();
  expect(clock.sleeps).toEqual([10, 10, 5]);
  expect(check).toHaveBeenCalledTimes(4);
});
