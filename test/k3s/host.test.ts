import {expect, test} from 'vitest';
import {parseMembers} from '../../src/providers/k3s/api/members.ts';
import {settingsText} from '../../src/providers/k3s/observe/config-files.ts';
import {parseHostFacts} from '../../src/providers/k3s/observe/host-facts.ts';
import {parseConfigEntries} from '../../src/providers/k3s/observe/parse-config.ts';

const encoded = (text: string) => Buffer.from(text).toString('base64');
const gatherFacts = (...lines: string[]) =>
  parseHostFacts([...lines, 'hostname h1', 'machine x86_64', 'disk 10 4096', 'units ', 'end'].join('\n'), 'lab h1');

test("takes the address of the default route's interface, not the first", () => {
  const facts = gatherFacts(
    'default via 10.0.0.1 dev eth0',
    '2: wg0    inet 100.64.0.1/32 scope global',
    '3: eth0    inet 10.0.0.7/24 scope global',
  );
  expect(facts).toMatchObject({routeAddress: '10.0.0.7', addresses: ['100.64.0.1', '10.0.0.7'], freeBytes: 40_960});
});

test('reads settings as k3s does: variables, then files, then flags', () => {
  const {k3s} = gatherFacts(
    'units k3s',
    'variable node-name=box',
    `config config.yaml ${encoded('disable: traefik\ndebug: true')}`,
    `config 9 theirs.yaml ${encoded('disable+: [servicelb]')}`,
    `config 50-nodepool.yaml ${encoded('snapshotter: native')}`,
    ...'k3s server --debug=false --tls-san a --docker --tls-san=b'.split(' ').map(word => `argument ${word}`),
  );
  expect(k3s?.own).toEqual({
    'node-name': 'box',
    disable: ['traefik', 'servicelb'],
    debug: 'false',
    docker: true,
    'tls-san': ['a', 'b'],
  });
  expect(k3s?.settings).toEqual({snapshotter: 'native'});
});

test('truncated or garbled output is an error, never a blank host', () => {
  expect(() => parseHostFacts('hostname h1\nmachine x86_64\ndisk 1 1\nunits \n', 'lab h1')).toThrow(
    'lab h1: cannot parse the host fact "end"',
  );
  expect(() => gatherFacts(`mark ${encoded('{"formatVersion":1}')}`)).toThrow('mark.json is damaged');
  expect(() => gatherFacts('mark ')).toThrow('mark.json is damaged');
});

test('refuses records of a newer format, and addresses that a shell could read', () => {
  expect(() => gatherFacts(`mark ${encoded('{"formatVersion":2}')}`)).toThrow('written by a newer release of nodepool');
  const record = {formatVersion: 1, id: 'a'.repeat(32), pool: 'work', address: '-oProxyCommand=x'};
  expect(() => parseMembers({h1: JSON.stringify(record)}, 'lab')).toThrow('the entry "h1" of the ConfigMap');
});

test('settings survive a round trip through their file', () => {
  const settings = {'tls-san+': ['a'], quoted: 'no', odd: '"x": [\n# y', number: 7, flag: false};
  expect(parseConfigEntries(settingsText(settings))).toEqual(
    expect.arrayContaining(Object.entries(settings).map(([key, value]) => ({[key]: value}))),
  );
});
