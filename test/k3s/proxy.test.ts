import {expect, test} from 'vitest';
import {parseProxyFile, proxyText, proxyVariablesOf} from '../../src/providers/k3s/observe/proxy-file.ts';
import {folderHost} from './folder-host.ts';
import {blank, changesOf, foreign, member, planInputOf, taskPlanOf} from './observed-states.ts';

const URL = 'http://proxy.example.com:3128';
const proxy = {https: URL, noProxy: ['.example.com']};
const RANGES = ['.cluster.local', '.svc', '10.42.0.0/16', '10.43.0.0/16', '127.0.0.0/8', '::1', 'localhost'];
const at = (address: string) => ({routeAddress: address, addresses: [address]});
const file = (agents: string[], keys: object = {proxy}) => ({...keys, pools: {work: {hosts: agents}}});
const proxiesOf = (tasks): any[] => tasks.map(({work}) => work.files.proxy);
const summariesOf = (...world: Parameters<typeof taskPlanOf>) =>
  taskPlanOf(...world).updates.map(({resource, summary}) => `${resource}: ${summary}`);

/** The members that an install of these blank hosts leaves, with their proxy files read back. */
function installed(keys: object, hosts) {
  return proxiesOf(taskPlanOf(keys, hosts).joins).map((written, index) => {
    const {name, facts} = hosts[index];
    const kept = {...at(facts.routeAddress), systemProxy: facts.systemProxy, proxy: parseProxyFile(proxyText(written))};
    return member(name, {facts: kept, node: {address: facts.routeAddress}});
  });
}

test("exempts the cluster's ranges, a private peer's whole range and a public peer's address", () => {
  const hosts = [blank('s1'), blank('a1', at('192.0.2.1')), blank('a2', at('192.168.1.2'))];
  const [server, agent] = proxiesOf(taskPlanOf(file(['a1', 'a2']), hosts).joins);
  expect(server).toEqual({...proxy, exempt: [...RANGES, '10.0.0.0/8', '192.0.2.1', '192.168.0.0/16'].sort()});
  expect(agent.exempt).toEqual([...RANGES, '10.0.0.0/8', '192.0.2.1'].sort());
  expect(proxyVariablesOf(agent)).toEqual(expect.arrayContaining([`https_proxy=${URL}`, 'HTTP_PROXY=']));
});

test("exempts the cluster's own domain and ranges, and an adopted node's load balancer", () => {
  const own = {'cluster-domain': 'lab.internal', 'service-cidr': '198.51.100.0/24'};
  const hosts = [foreign('s1', {own}), foreign('a1', {own: {server: 'https://lb.example.org:6443'}})];
  const [, agent] = proxiesOf(taskPlanOf(file(['a1'], {proxy, adopt: true}), hosts).updates);
  expect(agent.exempt).toEqual(expect.arrayContaining(['.lab.internal', '198.51.100.0/24', 'lb.example.org']));
});

test('a host that joins in the same private range, or one that leaves, restarts no node', () => {
  const members = installed(file(['a1', 'a2']), [blank('s1'), blank('a1'), blank('a2', at('192.0.2.2'))]);
  expect(changesOf(file(['a1', 'a2']), members)).toEqual([]);
  expect(changesOf(file(['a1', 'a2', 'a3']), [...members, blank('a3', at('10.200.0.3'))])).toEqual(['create a3']);
  expect(changesOf(file(['a1']), members.slice(0, 2))).toEqual([]);
});

test('an agent with a public address restarts only the servers, and none if noProxy has its range', () => {
  const summariesWith = (keys: object) => {
    const members = installed(file(['a1'], keys), [blank('s1'), blank('a1')]);
    return summariesOf(file(['a1', 'a2'], keys), [...members, blank('a2', at('192.0.2.2'))]);
  };
  expect(summariesWith({proxy})).toEqual(['s1: exempt 192.0.2.2 from its proxy']);
  expect(summariesWith({proxy: {https: URL, noProxy: ['192.0.2.0/24', '.svc']}})).toEqual([]);
});

test.each([
  [
    {proxy: {...proxy, https: 'http://other:8080'}},
    'change its proxy',
    {key: 'proxy.https', after: 'http://other:8080'},
  ],
  [{proxy: {https: URL}}, 'change its proxy', {key: 'proxy.noProxy', before: '.example.com', after: null}],
  [{}, 'remove its proxy', {key: 'proxy.https', before: URL, after: null}],
])('the change to %j is a rolling update', (keys, summary, value) => {
  const [update] = taskPlanOf(keys, installed({proxy}, [blank('s1')])).updates;
  expect(update).toMatchObject({summary, impact: 'disruptive', work: {restart: 'rolling'}});
  expect(update.values?.[0]).toMatchObject(value);
});

test.each([
  ['flannel-iface', {otherInterfaces: {'192.168.1.1': 'eth1'}}, {'flannel-iface': 'eth1'}],
  ["the host's own config.yaml", {config: {'node-ip': '192.168.1.1'}}, {}],
])('exempts the address that a new agent will get from %s', (_source, facts, config) => {
  const keys = {proxy, pools: {work: {hosts: ['a1'], config}}};
  const [server] = proxiesOf(taskPlanOf(keys, [blank('s1'), blank('a1', facts)]).joins);
  expect(server.exempt).toContain('192.168.0.0/16');
});

test('a password that someone added to the proxy file stays on the host', async () => {
  const text = '# was ops:hunter2@proxy\nHTTPS_PROXY=http://ops:hunter2@proxy:3128\n';
  const {facts, sent} = await folderHost({'/etc/rancher/k3s/nodepool-proxy.env': text}).gather();
  expect(sent).not.toContain('hunter2');
  const edited = member('s1', {facts: {proxy: facts.proxy}});
  expect(taskPlanOf({proxy}, [edited]).updates[0].values?.[0]).toEqual({
    key: 'proxy.https',
    before: '(hidden)',
    after: URL,
  });
});

test('of /etc/environment, only the exemptions leave the host', async () => {
  const environment = 'https_proxy="http://ops:hunter2@proxy:3128"\nno_proxy="localhost, .corp"\nNO_PROXY=.corp,$HOME';
  const {facts, sent} = await folderHost({'/etc/environment': environment}).gather();
  expect(facts.systemProxy).toEqual({noProxy: ['localhost', '.corp']});
  expect(sent).not.toContain('hunter2');
  expect((await folderHost({'/etc/environment': 'https_proxy=""\n'}).gather()).facts.systemProxy).toBeUndefined();
});

const systemProxy = {noProxy: ['.corp']};

test("a proxy in /etc/environment keeps its exemptions and gets the cluster's", () => {
  const [written] = proxiesOf(taskPlanOf({}, [blank('s1', {systemProxy})]).joins);
  const entries = ['.corp', ...[...RANGES, '10.0.0.0/8'].sort()].join();
  expect(proxyVariablesOf(written)).toEqual([`NO_PROXY=${entries}`, `no_proxy=${entries}`]);
  expect(changesOf({}, installed({}, [blank('s1', {systemProxy})]))).toEqual([]);
});

test("without the cluster's proxy, the one in /etc/environment is back in force, with the exemptions", () => {
  const {updates} = taskPlanOf({}, installed({proxy}, [blank('s1', {systemProxy})]));
  expect(proxiesOf(updates)).toEqual([{...systemProxy, exempt: expect.arrayContaining(['10.0.0.0/8'])}]);
});

test('a running node is not restarted for /etc/environment, but a plan that adds servers warns', () => {
  const running = member('s1', {facts: {systemProxy}});
  expect(taskPlanOf({}, [running])).toMatchObject({updates: [], warnings: []});
  expect(taskPlanOf({servers: ['s1', 's2', 's3']}, [running, blank('s2'), blank('s3')]).warnings).toContainEqual(
    expect.stringContaining('does not exempt 10.0.0.2 and 10.0.0.3'),
  );
});

test.each([
  [{https: 'http://ops:hunter2@proxy:3128'}, 'has a user or password'],
  [{http: 'ops:hunter2@proxy:3128'}, 'has a user or password'],
  [{http: 'http://ops:hunter2'}, 'must be a URL'],
  [{http: 'http://proxy/?key=hunter2'}, 'must be a URL'],
  [{http: 'http://proxy\nA=hunter2'}, 'must be a URL'],
  ['http://ops:hunter2@proxy:3128', 'must be a mapping'],
  [{https: URL, noProxy: 'hunter2'}, 'must be a list'],
  [{https: URL, noProxy: ['http://ops:hunter2@proxy']}, 'must be a name'],
  [{https: URL, noProxy: ['a,hunter2']}, 'must be a name'],
  [{https: URL, noProxy: ['10.0.0.0/33']}, 'must be a name'],
  [{noProxy: ['hunter2']}, 'needs "http", "https" or both'],
])('refuses the proxy %j, and does not quote it', (value, message) => {
  const parse = () => planInputOf({proxy: value}, []);
  expect(parse).toThrow(message);
  expect(parse).not.toThrow('hunter2');
});
