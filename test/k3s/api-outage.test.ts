// How long a plan waits for an API that does not answer. To call it down is to advise a restore.
import {expect, test} from 'vitest';
import {ApiUnavailable} from '../../src/providers/k3s/api/kubectl.ts';
import {apiOf} from '../../src/providers/k3s/observe/observe.ts';
import {fakeClock} from '../base/fake-clock.ts';
import {blank, member, planInputOf, unreachable} from './observed-states.ts';

const [s1, s2, s3] = ['s1', 's2', 's3'].map(name => member(name));
const stopped = (name: string) => member(name, {k3s: {active: false, stopped: true}});

function requestDuring(outageMs: number, hosts, hangMs = 0) {
  const clock = fakeClock();
  const run = async () => {
    if (clock.now() >= outageMs) return {exitCode: 0, stdout: 'ok', stderr: ''};
    await clock.sleep(hangMs);
    return {exitCode: 1, stdout: '', stderr: 'Error from server: etcdserver: request timed out'};
  };
  const input = planInputOf({servers: hosts.map(host => host.name)}, hosts);
  const context: any = {...input, clock, connect: ({address}) => ({where: address, run})};
  return {clock, answer: apiOf(context, input.observed.listed).kubectl(['get', 'nodes'])};
}

test.each([
  ['the only listed server runs', [s1]],
  ['the other listed servers are still blank', [s1, blank('s2'), blank('s3')]],
  ['two of three servers run', [s1, s2, unreachable(s3)]],
])('a request outlasts an election when %s', async (_, hosts) => {
  expect(await requestDuring(20_000, hosts).answer).toBe('ok');
});

test('a request that hangs until its own timeout is tried again', async () => {
  expect(await requestDuring(20_000, [s1], 60_000).answer).toBe('ok');
});

test('a running server that does not answer for 30 seconds is down', async () => {
  const {answer, clock} = requestDuring(Infinity, [s1]);
  await expect(answer).rejects.toThrow(ApiUnavailable);
  expect(clock.now()).toBe(30_000);
});

test('nothing is waited for when most servers are down', async () => {
  const {answer, clock} = requestDuring(Infinity, [s1, stopped('s2'), unreachable(s3)]);
  await expect(answer).rejects.toThrow(ApiUnavailable);
  expect(clock.now()).toBe(0);
});
