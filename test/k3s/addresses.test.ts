// Dual stack, and a port in apiAddress.
import {expect, test} from 'vitest';
import {FILES, settingsText} from '../../src/providers/k3s/observe/config-files.ts';
import {folderHost, UNITS, unitWith} from './folder-host.ts';
import {blank, changesOf, foreign, member, planInputOf, taskPlanOf} from './observed-states.ts';

const DUAL = {'cluster-cidr': '10.42.0.0/16,fd00:42::/56', 'service-cidr': '10.43.0.0/16,fd00:43::/112'};
const BOTH = ['10.0.0.1', 'fd00::1'];
const server = (nodeIp: unknown) => ({servers: [{address: 's1', nodeIp}]});

test('gives k3s both addresses, and joins through the first', () => {
  const keys = {...server(BOTH), serverConfig: DUAL, pools: {work: {hosts: ['a1']}}};
  const hosts = [blank('s1', {addresses: BOTH}), blank('a1', {addresses: ['10.0.1.1', 'fd00::2']})];
  expect(taskPlanOf(keys, hosts)).toMatchObject({
    joins: [
      {work: {files: {node: {'node-ip': BOTH.join()}}}},
      {work: {files: {node: {server: 'https://10.0.0.1:6443'}}}},
    ],
    blockers: [],
  });
});

test('the file is refused with dual-stack ranges and one nodeIp', () => {
  expect(() => planInputOf({...server('10.0.0.1'), serverConfig: DUAL}, [])).toThrow(
    /nodepools.yaml:1:\d+: s1: its "nodeIp" has no IPv6 address/,
  );
});

test.each([
  ['a1', 'lab/work a1: it has no IPv6 address'],
  [{address: 'a1', nodeIp: '10.0.1.1'}, 'lab/work a1: its "nodeIp" has no IPv6 address'],
])("the host %j cannot join a cluster whose servers' own files make it dual stack", (host, message) => {
  const keys = {adopt: true, pools: {work: {hosts: [host]}}};
  expect(() => changesOf(keys, [foreign('s1', {own: DUAL}), blank('a1')])).toThrow(message);
});

test.each([undefined, 'fd00:43::/112,10.43.0.0/16'])('refuses dual-stack pods with the service-cidr %s', range => {
  const serverConfig = {...DUAL, 'service-cidr': range};
  expect(() => changesOf({serverConfig}, [blank('s1', {addresses: BOTH})])).toThrow('in the same order');
});

test('a host without an IPv6 default route needs its addresses as nodeIp', () => {
  const hosts = [blank('s1', {addresses: BOTH, lacksIpv6Route: true})];
  expect(() => changesOf({serverConfig: DUAL}, hosts)).toThrow('Give its addresses as "nodeIp"');
  expect(changesOf({serverConfig: DUAL, ...server(BOTH)}, hosts)).toEqual(['create s1']);
});

test('an IPv6 nodeIp needs no ranges, as k3s then chooses IPv6 ones', () => {
  expect(changesOf(server('fd00::1'), [blank('s1', {addresses: BOTH})])).toEqual(['create s1']);
});

test("each nodeIp must be one of the host's addresses", () => {
  expect(taskPlanOf(server(BOTH), [blank('s1')]).blockers).toEqual([
    expect.stringContaining('"nodeIp" fd00::1 is not'),
  ]);
});

test('a node is restarted for a second address only if it lacks it', () => {
  const adopted = foreign('s1', {own: {...DUAL, 'node-ip': BOTH}});
  expect(changesOf({adopt: true, ...server(BOTH)}, [adopted])).toEqual(['adopt s1']);
  expect(taskPlanOf(server(BOTH), [member('s1')]).updates).toMatchObject([{summary: 'change its nodeIp'}]);
});

test.each([
  [[], 'must list one address'],
  [['10.0.0.1', '10.0.0.2'], 'must list one address'],
  [[...BOTH, 'fd00::2'], 'must list one address'],
  [['10.0.0.1', 'gpu-1'], 'must be an IP address, not "gpu-1"'],
  [BOTH.join(), 'has a comma. For dual stack, write a list'],
])('refuses the nodeIp %j', (nodeIp, message) => {
  expect(() => planInputOf(server(nodeIp), [])).toThrow(message);
});

test.each([
  ['lb.example.com:8443', 'lb.example.com', 8443],
  ['[fd00::9]:8443', 'fd00::9', 8443],
  ['fd00::9', 'fd00::9', undefined],
])('with the apiAddress %s the certificate names %s, and nodes join through a server', (apiAddress, name, port) => {
  const world = [{apiAddress, pools: {work: {hosts: ['a1']}}}, [blank('s1'), blank('a1')]] as const;
  const [first, agent] = taskPlanOf(...world).joins.map(({work}) => work.files);
  expect(planInputOf(...world).cluster.apiPort).toBe(port);
  expect(first.settings).toEqual({'tls-san+': [name, 's1']});
  expect(agent.node?.server).toBe('https://10.0.0.1:6443');
});

test.each(['https://lb:8443', 'lb:0', 'lb:65536', 'lb:', 'ops@lb', 'lb:8443/api'])(
  'refuses the apiAddress %s',
  apiAddress => {
    expect(() => planInputOf({apiAddress}, [])).toThrow('with an optional :port and no scheme');
  },
);

test('a server that has been given its apiAddress is not updated again', async () => {
  const keys = {apiAddress: 'lb:8443', serverConfig: {'kubelet-arg+': ['v=2']}};
  const written = settingsText(taskPlanOf(keys, [blank('s1')]).joins[0].work.files.settings ?? {});
  const {facts} = await folderHost({[`${UNITS}/k3s.service`]: unitWith('server'), [FILES.settings]: written}).gather();
  expect(changesOf(keys, [member('s1', {k3s: {settings: facts.k3s?.settings}})])).toEqual([]);
});
