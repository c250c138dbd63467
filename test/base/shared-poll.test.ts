import {setImmediate} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {SharedPoll} from '../../src/base/shared-poll.ts';

test('waiting callers share a read, and a later caller gets the next one', async () => {
  const finish: ((value: string) => void)[] = [];
  const shared = new SharedPoll(() => new Promise<string>(resolve => finish.push(resolve)));
  const early = [shared.next(), shared.next()];
  await setImmediate();
  const late = shared.next();
  await setImmediate();
  expect(finish).toHaveLength(1);
  finish[0]('first');
  await setImmediate();
  finish[1]('second');
  expect(await Promise.all([...early, late])).toEqual(['first', 'first', 'second']);
});

test('a failed read does not affect the next, and each read is delayed', async () => {
  const delay = vi.fn(async () => {});
  const shared = new SharedPoll(vi.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue('up'), delay);
  await expect(shared.next()).rejects.toThrow('down');
  expect(await shared.next()).toBe('up');
  expect(delay).toHaveBeenCalledTimes(2);
});
