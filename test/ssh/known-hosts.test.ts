import {createHmac} from 'node:crypto';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {destinationsOf} from '../../src/ssh/destination.ts';
import {KnownHosts, withoutHost} from '../../src/ssh/known-hosts.ts';
import {scratch} from '../support/scratch.ts';

const blob = (fill: number) => Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), Buffer.alloc(32, fill)]);
const key = (fill: number) => `ssh-ed25519 ${blob(fill).toString('base64')}`;
const keysOf = (text: string, name: string) =>
  new KnownHosts(text).keysOf(name).map(({type, base64}) => `${type} ${base64}`);
const hashed = (name: string) => `|1|c2FsdA==|${createHmac('sha1', 'salt').update(name).digest('base64')}`;

const name = fc.constantFrom('a', 'ab', 'b.example', '10.0.0.1', '10.0.0.11', '[10.0.0.1]:2222', '::1');
const entry = fc.record({
  names: fc.uniqueArray(name, {minLength: 1, maxLength: 3}),
  style: fc.constantFrom('plain', 'upper', 'hashed'),
  gap: fc.constantFrom(' ', '\t', '   '),
  end: fc.constantFrom('\n', '\r\n', ' a comment\n', '\n\n# a b c\n', '\nnot a key\n'),
});
const file = fc.array(entry).map(entries => ({
  keysFor: (wanted: string) => entries.flatMap(({names}, index) => (names.includes(wanted) ? key(index) : [])).sort(),
  text: entries
    .flatMap(({names, style, gap, end}, index) => {
      const fields =
        style === 'hashed' ? names.map(hashed) : [style === 'upper' ? names.join().toUpperCase() : names.join()];
      return fields.map(field => field + gap + key(index) + end);
    })
    .join(''),
}));

test('finds exactly the keys that were written for a name', () => {
  const property = fc.property(file, name, ({text, keysFor}, wanted) => {
    expect(keysOf(text, wanted).sort()).toEqual(keysFor(wanted));
  });
  fc.assert(property, {seed: 1});
});

test("removing a host leaves every other host's keys", () => {
  const property = fc.property(file, name, name, ({text, keysFor}, removed, other) => {
    expect(keysOf(withoutHost(text, removed), other).sort()).toEqual(other === removed ? [] : keysFor(other));
  });
  fc.assert(property, {seed: 1});
});

test('finds no key in arbitrary text', () => {
  fc.assert(
    fc.property(fc.string({unit: 'binary'}), text => keysOf(text, 'a').length === 0),
    {seed: 1},
  );
});

test('honours patterns, negation and markers', () => {
  const text = `10.0.?.*,!10.0.0.9 ${key(1)}\n@cert-authority * ${key(2)}\n${'*a'.repeat(50)}b ${key(3)}\n`;
  expect(keysOf(text, '10.0.0.1')).toEqual([key(1)]);
  expect(keysOf(text, '10.0.0.9')).toEqual([]);
  expect(keysOf(text, '10.0.10.1')).toEqual([]);
  expect(keysOf(text, 'a'.repeat(200))).toEqual([]);
  expect(keysOf(withoutHost(text, '10.0.0.1'), '10.0.0.1')).toEqual([]);
  expect(keysOf(withoutHost(text, '10.0.0.1'), '10.0.0.2')).toEqual([key(1)]);
});

test('whatever changes who gets which sudo password changes the destination', async () => {
  const env = {HOME: scratch()};
  const credentials = {sudoPassword: 'for all', sudoPasswords: {'lab/gpu': 'for gpu', prod: 'for prod'}};
  const target = {address: '10.0.0.1', user: 'ops'};
  const of = async (change: object, scope = 'lab/cpu', knownHosts = `* ${key(1)}`) =>
    (await destinationsOf({...target, ...change}, scope, {credentials, knownHosts, env})).join();
  const all = [
    await of({}),
    await of({address: '10.0.0.2'}),
    await of({user: 'guest'}),
    await of({port: 2222}),
    await of({jump: 'ops@bastion'}),
    await of({}, 'lab/gpu'),
    await of({}, 'prod/cpu'),
    await of({}, 'lab/cpu', `* ${key(2)}`),
  ];
  expect(new Set(all).size).toBe(all.length);
  expect(all.join()).not.toContain('for ');
  expect(await of({port: 22}, 'lab/other')).toBe(all[0]);
  expect(await of({}, 'lab/cpu', '')).toBe('');
});
