import {beforeAll, expect, test} from 'vitest';
import {hashOfDestination, PasswordGate} from '../../src/chatops/request/password-gate.ts';
import {destinationsOf} from '../../src/ssh/destination.ts';
import {labYaml, pools} from '../support/files.ts';
import {change, planOf} from '../support/plans.ts';

const keyOf = (seed: number) => {
  const blob = Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), Buffer.alloc(32, seed)]);
  return `ssh-ed25519 ${blob.toString('base64')}`;
};
const knownHosts = [11, 21, 22, 31, 99].map(last => `10.0.0.${last} ${keyOf(last)}`).join('\n');
const runtime = {credentials: {sudoPassword: 'secret', sudoPasswords: {}}, env: {HOME: '/nonexistent'}};
const tip = {file: pools(labYaml()), knownHosts};
const proposed = {
  file: pools(labYaml('pools: {a: {hosts: [10.0.0.21, 10.0.0.22]}, b: {hosts: [10.0.0.31]}}')),
  knownHosts,
};

const destinations = new Map<number, string>();
const destinationOf = async (last: number, text = knownHosts) =>
  (await destinationsOf({address: `10.0.0.${last}`}, 'lab/a', {...runtime, knownHosts: text}))[0];
const allowed = (gate: PasswordGate) => [...destinations].filter(([, each]) => gate.allows(each)).map(([last]) => last);

beforeAll(async () => {
  for (const last of [11, 21, 22, 31, 99]) destinations.set(last, await destinationOf(last));
});

test("before an approval, only the default branch's hosts and those of claims get the password", async () => {
  const claims = [{destinations: [hashOfDestination(destinations.get(22))]}];
  expect(allowed(await PasswordGate.of(runtime, tip, claims, proposed))).toEqual([11, 22]);
});

test('a listed address with another host key is another destination', async () => {
  const swapped = `10.0.0.11 ${keyOf(1)}`;
  const gate = await PasswordGate.of(runtime, tip, [], {...tip, knownHosts: swapped});
  expect(gate.allows(await destinationOf(11, swapped))).toBe(false);
});

test('an approval admits the pools that its plan changes, without the hosts that it skipped', async () => {
  const gate = await PasswordGate.of(runtime, tip, [], proposed);
  gate.open(
    planOf([change('create lab/a h')], {skipped: [{cluster: 'lab', pool: 'a', resource: '10.0.0.22', reason: ''}]}),
  );
  expect(allowed(gate)).toEqual([11, 21]);
  expect(gate.admittedIn('lab')).toEqual([hashOfDestination(destinations.get(21))]);
});

test('an approved deletion admits hosts that no file lists any more, but none of another pool', async () => {
  const gate = await PasswordGate.of(runtime, tip, [], proposed);
  gate.open(planOf([change('delete lab/old h')]));
  expect(allowed(gate)).toEqual([11, 99]);
});
