// Plans the removal of nodes.
import {list} from '../../../base/text.ts';
import {jobWaitOf} from '../../../config/jobs.ts';
import type {K3sNode} from '../api/nodes.ts';
import {DEFAULT_DRAIN, SERVERS, type Drain} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {NodeHost, Removal, Task} from './tasks.ts';
import {removesTargets, skip, type PlanBuilder} from './plan-builder.ts';
import {maxUnavailableOf} from './rollout.ts';
import {hostsInMaintenance} from './maintenance-hosts.ts';
import type {MissingNode} from './missing-nodes.ts';
import {isHealthy, type ObservedNode} from './observed-nodes.ts';

/** When the whole cluster is destroyed, pods have nowhere to move, so they only get time to terminate. */
const LAST_DRAIN: Drain = {timeoutMs: 120_000, emptyDir: 'delete', unmanaged: 'delete', onTimeout: 'continue'};

function modeOf({scope, observed}: PlanBuilder): Removal['mode'] {
  if (!observed.apiState) return 'alone';
  return removesTargets(scope) && scope.includes(SERVERS) ? 'with-cluster' : 'member';
}

function removalOf(builder: PlanBuilder, machine: NodeHost, facts: HostFacts, kubeNode: K3sNode | undefined): Removal {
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
        ? !removesTargets(builder.scope)
        : machine.role === 'server' && !isHealthy(builder, {facts, kubeNode}),
    maxUnavailable: mode === 'member' ? maxUnavailableOf(pool) : 50,
    waitsForJobsMs: jobWaitOf(pool?.rollout),
  };
}

/** Removes a listed host under its current name and role. */
export function removalOfListedNode(builder: PlanBuilder, {machine, facts, name, kubeNode}: ObservedNode): Removal {
  return removalOf(builder, {...machine, name, role: facts.mark?.role ?? machine.role}, facts, kubeNode);
}

/** Removes only the Node and its member record. */
export function removalWithoutContact({name, pool, node}: Pick<MissingNode, 'name' | 'pool' | 'node'>): Removal {
  const role = node?.isServer || pool === SERVERS ? 'server' : 'agent';
  return {name, role, mode: 'member', drain: false, removeFirst: true, maxUnavailable: 1};
}

function taskOf(pool: string, work: Removal, summary: string, facts?: HostFacts): Task<Removal> {
  return {pool, resource: work.name, action: 'delete', impact: 'destructive', summary, work, facts};
}

export function uninstallTask(pool: string, work: Removal, facts: HostFacts): Task<Removal> {
  const summary = `${work.drain ? 'drain, then ' : ''}uninstall k3s from ${work.machine?.ssh.address}`;
  return taskOf(pool, work, summary, facts);
}

/** `unknown` are unreachable listed addresses. Any of them may be the new address of a node that seems to be leaving. */
export function removalTasks(
  builder: PlanBuilder,
  missingNodes: readonly MissingNode[],
  unknown: readonly string[] = [],
): Task<Removal>[] {
  const unmatched = hostsInMaintenance(builder).flatMap(({isKnown, host}) => (isKnown ? [] : host.address));
  return missingNodes.flatMap(missingNode => {
    const {name, pool, node} = missingNode;
    if (missingNode.state === 'unreachable' || missingNode.state === 'maintenance' || !builder.scope.includes(pool))
      return [];
    if (missingNode.state !== 'leaving') {
      const why =
        missingNode.state === 'gone' ? 'it is in "gone"' : `${missingNode.ssh?.address} no longer carries its mark`;
      return taskOf(pool, removalWithoutContact(missingNode), `remove it without contact: ${why}`);
    }
    if (unknown.length > 0) {
      const doubt = `it may be the same machine as ${list(unknown, {max: 3})}, which cannot be reached`;
      skip(
        builder,
        pool,
        name,
        `not deleted, as ${doubt}. Fix that address, or remove it from the file.`,
        `uninstall k3s from ${missingNode.ssh.address}`,
      );
      return [];
    }
    const {ssh, facts} = missingNode;
    if (unmatched.length > 0) {
      const hosts = list(unmatched, {max: 3});
      builder.warnings.push(
        `${builder.cluster.name}/${pool} ${name} is deleted, as the file no longer lists ${ssh.address}. If it is the same machine as ${hosts}, give that host "name: ${name}".`,
      );
    }
    const machine = {name, pool, role: facts.mark?.role ?? 'agent', ssh, hostKey: facts.hostKey};
    const work = removalOf(builder, machine, facts, node);
    return uninstallTask(pool, work, facts);
  });
}
