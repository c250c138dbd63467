import {expect, test} from 'vitest';
import {taskPlanOf, blank, changesOf, foreign, member} from './observed-states.ts';

const OWN_CNI = {'flannel-backend': 'none'};
const node = {ready: false, lacksCni: true};

test.each([
  [{}, true],
  [{disable: ['traefik', 'coredns']}, false],
  [{'disable+': 'traefik,coredns'}, false],
  [OWN_CNI, false],
  [{'disable-kube-proxy': true}, false],
  [{'disable-cloud-controller': true}, true],
  [{'disable-cloud-controller': true, 'kubelet-arg': ['cloud-provider=external']}, false],
])('with %j, whether an install waits for CoreDNS is %s', (serverConfig, awaitsDns) => {
  expect(taskPlanOf({serverConfig}, [blank('s1')])).toMatchObject({awaitsDns, dns: []});
  expect(taskPlanOf({}, [blank('s1', {config: serverConfig})])).toMatchObject({awaitsDns});
});

test('CoreDNS is not waited for while every node has a taint that it does not tolerate', () => {
  const keys = (taint: string) => ({servers: {hosts: ['s1'], taints: [taint]}, pools: {work: {hosts: ['a1']}}});
  const hosts = [blank('s1'), blank('a1')];
  const alone = {targets: ['lab/servers']};
  expect(taskPlanOf(keys('a=b:NoSchedule'), hosts, alone)).toMatchObject({
    awaitsDns: false,
    warnings: [expect.stringContaining('keeps CoreDNS off')],
  });
  expect(taskPlanOf(keys('a=b:NoSchedule'), hosts).awaitsDns).toBe(true);
  expect(taskPlanOf(keys('CriticalAddonsOnly=true:NoExecute'), hosts, alone).awaitsDns).toBe(true);
});

test('a node without a CNI is repaired only where k3s provides the CNI', () => {
  expect(changesOf({}, [member('s1', {node})])).toEqual(['repair s1']);
  const adopted = foreign('s1', {own: OWN_CNI});
  expect(changesOf({adopt: true}, [{...adopted, node: {...adopted.node, ...node}}])).toEqual(['adopt s1']);
});

test('the GPU operator waits for the CNI', () => {
  expect(taskPlanOf({serverConfig: OWN_CNI}, [blank('s1', {gpus: ['Tesla T4']})])).toMatchObject({
    gpus: [],
    warnings: expect.arrayContaining([expect.stringContaining('the GPU operator needs the pod network')]),
  });
});

test.each([
  [[], 'ufw blocks'],
  [['10.42.0.0/16'], 'ufw allow from 10.50.0.0/16; ufw allow from 10.43.0.0/16'],
  [['10.50.0.0/24'], 'ufw blocks'],
  [undefined, 'ufw may block'],
  [['10.0.0.0/8'], undefined],
  [['cni0'], undefined],
  [['all'], undefined],
])("a firewall that allows %j is judged by the cluster's own pod range", (allows, warning) => {
  const host = blank('s1', {firewall: {name: 'ufw', allows}});
  expect(taskPlanOf({serverConfig: {'cluster-cidr': '10.50.0.0/16'}}, [host]).warnings).toEqual(
    warning ? [expect.stringContaining(warning)] : [],
  );
});

test('once the CNI is there, a new node must get it too, and one without it uses up maxUnavailable', () => {
  const keys = (pool = {}) => ({serverConfig: OWN_CNI, pools: {work: {hosts: ['a1', 'a2'], ...pool}}});
  const server = (state = {}) => member('s1', {k3s: {settings: {...OWN_CNI, 'tls-san+': ['s1']}}, node: state});
  expect(taskPlanOf(keys(), [server(node), blank('a1'), blank('a2')]).awaitsCni).toBe(true);
  expect(taskPlanOf(keys(), [server(), blank('a1'), blank('a2')]).awaitsCni).toBe(false);
  expect(taskPlanOf(keys({config: {debug: true}}), [server(), member('a1'), member('a2', {node})])).toMatchObject({
    updates: [{resource: 'a2'}],
    skipped: [{resource: 'a1', reason: expect.stringContaining('with 1 node out of service')}],
  });
});
