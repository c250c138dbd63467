// The nodes that go.
import {list} from '../../../base/text.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import {DEFAULT_DRAIN, SERVERS, type Drain, type K3sPool} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {NodeHost, Removal, Task} from './tasks.ts';
import {refuse, skip, type PlanBuilder} from './plan-builder.ts';
import type {MissingNode} from './missing-nodes.ts';
import {isHealthy, type ObservedNode} from './observed-nodes.ts';

/** When everything goes, pods have nowhere to move: they only get their time to end. */
const LAST_DRAIN: Drain = {timeoutMs: 120_000, emptyDir: 'delete', unmanaged: 'delete', onTimeout: 'continue'};

export function maxUnavailableOf(pool: K3sPool | undefined): number {
  if (!pool || pool.name === SERVERS) return 1;
  const limit = pool.rollout.maxUnavailable;
  return 'count' in limit ? limit.count : Math.max(1, Math.floor((pool.hosts.length * limit.percent) / 100));
}

function modeOf({scope, observed}: PlanBuilder): Removal['mode'] {
  if (!observed.apiState) return 'alone';
  return isDestroy(scope) && scope.includes(SERVERS) ? 'with-cluster' : 'member';
}

function removalOf(builder: PlanBuilder, machine: NodeHost, facts: HostFacts, kubeNode: KubeNode | undefined): Removal {
  const pool = builder.cluster.pools.find(({name, renamedFrom}) => [name, renamedFrom].includes(machine.pool));
  const mode = modeOf(builder);
  const drain = pool?.rollout.drain ?? DEFAULT_DRAIN;
  return {
    name: machine.name,
    role: machine.role,
    machine,
    mode,
    drain: mode !== 'alone' && drain && (mode === 'member' ? drain : LAST_DRAIN),
    removeFirst:
      mode === 'alone'
        ? !isDestroy(builder.scope)
        : machine.role === 'server' && !isHealthy(builder, {facts, kubeNode}),
    maxUnavailable: mode === 'member' ? maxUnavailableOf(pool) : 50,
  };
}

/** Of the node that a listed host is now. */
export function removalOfListedNode(builder: PlanBuilder, {machine, facts, name, kubeNode}: ObservedNode): Removal {
  return removalOf(builder, {...machine, name, role: facts.mark?.role ?? machine.role}, facts, kubeNode);
}

/** Of a Node and its record alone. */
export function removalWithoutContact({name, pool, node}: Pick<MissingNode, 'name' | 'pool' | 'node'>): Removal {
  const role = (node?.isServer ?? pool === SERVERS) ? 'server' : 'agent';
  return {name, role, mode: 'member', drain: false, removeFirst: true, maxUnavailable: 1};
}

function taskOf(pool: string, work: Removal, summary: string, facts?: HostFacts): Task<Removal> {
  return {pool, resource: work.name, action: 'delete', impact: 'destructive', summary, work, facts};
}

function uninstallSummary({drain, machine}: Removal): string {
  return `${drain ? 'drain, then ' : ''}uninstall k3s from ${machine?.ssh.address}`;
}

/** `unknown` are listed addresses that do not answer. Any of them may be a new way to a node that seems to leave. */
export function removalTasks(
  builder: PlanBuilder,
  missingNodes: readonly MissingNode[],
  unknown: readonly string[] = [],
): Task<Removal>[] {
  return missingNodes.flatMap(missingNode => {
    const {name, pool, node} = missingNode;
    if (missingNode.state === 'unreachable' || !builder.scope.includes(pool)) return [];
    if (missingNode.state !== 'leaving') {
      const why =
        missingNode.state === 'gone' ? 'it is in "gone"' : `${missingNode.ssh?.address} no longer carries its mark`;
      return taskOf(pool, removalWithoutContact(missingNode), `remove it without contact: ${why}`);
    }
    if (unknown.length > 0) {
      const doubt = `it may be the same machine as ${list(unknown, {max: 3})}, which cannot be reached`;
      skip(builder, pool, name, `not deleted, as ${doubt}. Mend that address, or take it out.`);
      return [];
    }
    const {ssh, facts} = missingNode;
    const machine = {name, pool, role: facts.mark?.role ?? 'agent', ssh, hostKey: facts.hostKey};
    const work = removalOf(builder, machine, facts, node);
    return taskOf(pool, work, uninstallSummary(work), facts);
  });
}

export function destruction(
  builder: PlanBuilder,
  nodes: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
): Task<Removal>[] {
  const {cluster, scope, observed} = builder;
  const ours = nodes.filter(node => node.ownership === 'ours');
  // A host that the file has moved is still its old pool's, until an apply has moved it.
  const poolOf = ({member, pool}: ObservedNode) =>
    !member || member.pool === pool.renamedFrom ? pool.name : member.pool;
  const tasks = ours
    .filter(node => scope.includes(poolOf(node)))
    .map(node => {
      const work = removalOfListedNode(builder, node);
      return taskOf(poolOf(node), work, uninstallSummary(work), node.facts);
    });
  const all = [...tasks, ...removalTasks(builder, missingNodes)];
  if (!scope.includes(SERVERS)) {
    if (observed.apiError && all.length > 0) builder.problems.push(observed.apiError);
    return all;
  }

  const staying = [...new Set([...ours.map(poolOf), ...missingNodes.map(each => each.pool)])].filter(
    pool => !scope.includes(pool),
  );
  if (staying.length > 0) {
    const pools = list(staying.map(pool => `${cluster.name}/${pool}`));
    refuse(
      builder,
      `${cluster.name}: its servers cannot go while ${pools} has nodes. Destroy those too, or all of ${cluster.name}.`,
    );
  }
  if (observed.apiError && all.length > 0) {
    builder.warnings.push(
      `${cluster.name}: no API answers, so nothing is drained, and hosts that the file no longer lists are not found.`,
    );
  }
  if (!observed.apiState) return all;
  if (builder.skipped.length === 0) return withLastServer(all);
  // Only the servers know of the members that did not answer.
  for (const {work} of all.filter(task => task.work.role === 'server')) {
    skip(builder, SERVERS, work.name, 'the servers go last, once every other node has.');
  }
  return all.filter(task => task.work.role === 'agent');
}

/** One server, the best, serves the API until all else has gone, and then has nobody to tell. */
function withLastServer(tasks: readonly Task<Removal>[]): Task<Removal>[] {
  const servers = tasks.filter(({work, facts}) => work.role === 'server' && facts?.k3s?.active);
  const rank = ({work, facts}: Task<Removal>) => Number(work.removeFirst) * 2 + Number(facts?.mark?.stage !== 'ready');
  const [last] = servers.sort((a, b) => rank(a) - rank(b));
  return tasks.map(task => (task === last ? {...task, work: {...task.work, mode: 'alone', removeFirst: false}} : task));
}
