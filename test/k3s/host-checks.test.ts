import {expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {failed, ok} from '../../src/providers/finding.ts';
import type {K3sCluster} from '../../src/providers/k3s/config/cluster.ts';
import {checkSystems} from '../../src/providers/k3s/doctor/hosts.ts';
import {blank, member, taskPlanOf} from './observed-states.ts';

const KEYS = {provider: 'k3s', version: '1.35.0', servers: ['s1']};
const CGROUP_V1 = {cgroups: {version: 1, memory: true}};

function doctorResults({facts}) {
  const text = JSON.stringify({name: 'acme', clusters: {lab: KEYS}});
  const cluster = parsePoolsFile('nodepools.yaml', text).clusters[0] as K3sCluster;
  const [pool] = cluster.pools;
  return checkSystems(cluster, [{pool, host: pool.hosts[0], facts, connection: {where: 'lab/servers s1'} as any}]);
}

/** Why the plan is refused, or why its apply would stop. */
function planProblems(host): string[] {
  try {
    return taskPlanOf(KEYS, [host]).blockers;
  } catch (error) {
    return [(error as Error).message];
  }
}

test.each([
  ['it has cgroup v1', blank('s1', CGROUP_V1)],
  ['it has cgroup v1', member('s1', {version: 'v1.34.3+k3s1', facts: CGROUP_V1})],
  ['no default route', blank('s1', {routeAddress: undefined})],
  ['0 MiB are free', blank('s1', {freeBytes: 0})],
  ['0 MiB are free', member('s1', {version: 'v1.34.3+k3s1', facts: {freeBytes: 0}})],
  ['does not run systemd', blank('s1', {systemd: false})],
  ['no memory cgroup', blank('s1', {cgroups: {version: 2, memory: false}})],
  ['no build for riscv64', blank('s1', {machine: 'riscv64'})],
])('doctor and the plan report the same problem: %s (%#)', (fragment, host) => {
  const problems = planProblems(host);
  expect(problems).toEqual([expect.stringContaining(fragment)]);
  expect(doctorResults(host)).toEqual(problems.map(problem => failed(problem)));
});

test('both accept a host that meets the requirements', () => {
  expect(planProblems(blank('s1'))).toEqual([]);
  expect(doctorResults(blank('s1'))).toEqual([ok('1 host can run k3s.')]);
});
