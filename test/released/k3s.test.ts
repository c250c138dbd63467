// What the release left on k3s hosts and printed about them. Only the lab has hosts, so these go through the source.
import {load} from 'js-yaml';
import {expect, test} from 'vitest';
import {EVERYTHING} from '../../src/plan/scope.ts';
import {membersMap, memberText, parseMembers} from '../../src/providers/k3s/api/members.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {parseMark} from '../../src/providers/k3s/observe/mark.ts';
import {statusOf} from '../../src/providers/k3s/status.ts';
import {taskPlanOf, blank, changesOf, member} from '../k3s/observed-states.ts';
import {pools} from '../support/files.ts';
import {fixture, jsonFixture, outputPattern} from './fixtures.ts';

const KEYS = (load(fixture('k3s/nodepools.yaml')) as any).clusters.lab;

const readMembers = () => parseMembers(membersMap.parse(jsonFixture('k3s/members.json')).data, 'lab');

/** Two healthy hosts, with the released marks and members. */
function installedHosts() {
  return ['server', 'agent'].map(role => {
    const mark = parseMark(fixture(`k3s/${role}-mark.json`), role);
    const record = readMembers().find(({id}) => id === mark.id);
    const {address} = record.ssh;
    const node = {'node-name': mark.name, ...(role === 'agent' && {server: 'https://10.77.0.11:6443'})};
    const host = member(mark.name, {
      facts: {mark, routeAddress: address, addresses: [address]},
      k3s: {ca: mark.ca, node, settings: {}},
      node: {address},
    });
    return {...host, record, at: address};
  });
}

test.each(['server', 'agent'])("every field of the %s's mark is read", role => {
  const path = `k3s/${role}-mark.json`;
  expect(parseMark(fixture(path), role)).toMatchObject(jsonFixture(path));
});

test('every field of the members ConfigMap is read, and written back', () => {
  const entries = Object.entries<string>(jsonFixture('k3s/members.json').data);
  expect(readMembers().map(each => [each.name, JSON.parse(memberText(each))])).toMatchObject(
    entries.map(([name, text]) => [name, JSON.parse(text)]),
  );
});

test('the hosts are ours: they need no change, and one taken out of the file is reached as it was recorded', () => {
  expect(changesOf(KEYS, installedHosts())).toEqual([]);
  const {removals} = taskPlanOf({...KEYS, pools: {work: {hosts: []}}}, installedHosts());
  expect(removals.map(({work}) => work.machine.ssh)).toEqual([
    {address: '10.77.0.12', user: 'ops', port: 22, jump: 'ops@10.77.0.11'},
  ]);
});

test('blank hosts get the changes of the released plan --json and apply --json', () => {
  const taskPlan = taskPlanOf(
    KEYS,
    installedHosts().map(({name, at}) => ({...blank(name), at})),
  );
  const essentials = ({pool, resource, action, impact}) => ({pool, resource, action, impact});
  const [plan, outcome] = [jsonFixture('k3s/plan.json'), jsonFixture('k3s/apply.json')];
  expect(allTasks(taskPlan)).toMatchObject(plan.changes.map(essentials));
  expect(allTasks(taskPlan)).toMatchObject(outcome.changes.map(essentials));
  expect(taskPlan).toMatchObject({pools: plan.pools, skipped: plan.skipped});
});

test('the cluster has the status of the released status --json', () => {
  const hosts = installedHosts();
  const file = pools(fixture('k3s/nodepools.yaml'));
  const cluster: any = file.clusters[0];
  const listed = cluster.pools.map((pool, index) => ({pool, host: pool.hosts[0], facts: hosts[index].facts}));
  const apiState = {
    nodes: new Map(hosts.map(({name, node}) => [name, node])),
    members: readMembers(),
    operator: 'none',
  };
  const observed: any = {listed, apiState, departed: new Map(), now: 0};
  const status = statusOf({...file, cluster, observed, scope: EVERYTHING, channels: new Map()});
  expect([status]).toMatchObject(outputPattern('k3s/status.json').clusters);
});

test("an adopted server is not restarted for settings that the release wrote because it missed the host's own", () => {
  const serverConfig = {'write-kubeconfig-mode': '644', disable: ['traefik', 'servicelb']};
  const own = {...serverConfig, 'tls-san': ['lb', 'other']};
  const server = member('s1', {mark: {adopted: true}, k3s: {own, settings: {...serverConfig, 'tls-san+': ['lb']}}});
  expect(changesOf({serverConfig, apiAddress: 'lb'}, [server])).toEqual([]);
  expect(changesOf({apiAddress: 'lb'}, [server])).toEqual(['update s1']);
});
