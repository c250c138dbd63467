// Plans the start and the end of a host's maintenance.
import {count, list} from '../../../base/text.ts';
import {jobWaitOf} from '../../../config/jobs.ts';
import {hasForeignCordon, holdOf, isHoldInForce, isQuarantined} from '../../../kubernetes/holds.ts';
import {isAlive} from '../../../kubernetes/nodes.ts';
import {DEFAULT_DRAIN} from '../config/cluster.ts';
import {etcdMembersOf, quorumOf} from './control-plane.ts';
import {hostsInMaintenance, type MaintenanceHost} from './maintenance-hosts.ts';
import {isHealthy, type ObservedNode} from './observed-nodes.ts';
import {refuse, skip, type PlanBuilder} from './plan-builder.ts';
import {gpuFaultOf} from './quarantine.ts';
import {maxUnavailableOf} from './rollout.ts';
import type {ClusterNodes} from './task-plan.ts';
import type {Hold, Task} from './tasks.ts';

export function maintenanceStarts(builder: PlanBuilder, clusterNodes: ClusterNodes): Task<Hold>[] {
  const {cluster, scope} = builder;
  const all = hostsInMaintenance(builder).filter(({name}) => !cluster.gone.includes(name));
  const tasks = all.filter(({pool}) => scope.includes(pool.name)).flatMap(host => startOf(builder, host) ?? []);
  checkQuorumWithout(builder, clusterNodes, all, tasks);
  return tasks;
}

function startOf({cluster, notes}: PlanBuilder, {pool, name, reason, node}: MaintenanceHost): Task<Hold> | undefined {
  const isStarted = node !== undefined && isHoldInForce(node, 'maintenance');
  const before = holdOf(node, 'maintenance') ?? null;
  if (!node || (isStarted && before === reason)) {
    const state = node ? 'It is cordoned, and may be switched off.' : 'The cluster has no Node for it.';
    notes.push(`${cluster.name}/${pool.name} ${name} is in maintenance (${reason}). ${state}`);
    return undefined;
  }
  // "drain: false" relies on pods outliving a restart of k3s. They do not outlive the power.
  const drain = !isStarted && isAlive(node) && (pool.rollout.drain || DEFAULT_DRAIN);
  const how = drain ? 'drain it, and leave it cordoned' : 'cordon it, with no drain, as it is down';
  return {
    pool: pool.name,
    resource: name,
    action: 'update',
    impact: drain ? 'disruptive' : 'none',
    summary: isStarted ? 'change the reason for its maintenance' : `start its maintenance (${reason}): ${how}`,
    values: [{key: 'maintenance', before: isStarted ? before : null, after: reason}],
    work: {
      name,
      kind: 'maintenance',
      reason,
      ...(drain && {drain, maxUnavailable: maxUnavailableOf(pool), waitsForJobsMs: jobWaitOf(pool.rollout)}),
    },
  };
}

/** A server in maintenance counts as down even while it runs, as it may be switched off at any moment. */
function checkQuorumWithout(
  builder: PlanBuilder,
  {nodes, missingNodes}: ClusterNodes,
  hosts: readonly MaintenanceHost[],
  starts: readonly Task<Hold>[],
): void {
  const {cluster} = builder;
  const names = etcdMembersOf(builder, missingNodes).map(({name}) => name);
  const away = hosts.map(({name}) => name).filter(name => names.includes(name));
  const members = names.length;
  const healthy = nodes.filter(node => node.kubeNode?.isEtcdMember && isHealthy(builder, node)).length;
  if (away.length === 0 || healthy >= quorumOf(members)) return;
  const state = `${cluster.name}: etcd needs ${quorumOf(members)} of its ${members} members, and has ${count(healthy, 'healthy one')} without ${list(away)}.`;
  if (starts.some(({work}) => work.drain && away.includes(work.name))) {
    refuse(builder, `${state} Repair the other servers before you set "maintenance".`);
  } else {
    builder.warnings.push(`${state} Do not switch off a server until the others are repaired.`);
  }
}

/** `staying` are the nodes in scope that keep their Node. One whose update is held back stays cordoned. */
export function maintenanceEnds(
  builder: PlanBuilder,
  staying: readonly ObservedNode[],
  quarantines: readonly Task<Hold>[],
): Task<Hold>[] {
  const heldBack = new Set(builder.skipped.map(({resource}) => resource));
  const hasOperator = typeof builder.observed.apiState?.operator === 'object';
  return staying.flatMap((node): Task<Hold> | [] => {
    const {pool, name, kubeNode, facts} = node;
    const before = holdOf(kubeNode, 'maintenance');
    if (!kubeNode || before === undefined) return [];
    if (heldBack.has(name)) {
      skip(builder, pool.name, name, 'it stays cordoned until it is up to date.', 'end its maintenance');
      return [];
    }
    const quarantine = quarantines.find(({work}) => work.name === name);
    const staysCordoned = quarantine ? quarantine.work.reason !== null : isQuarantined(kubeNode);
    const fault = kubeNode.unschedulable && !staysCordoned && gpuFaultOf(node);
    if (fault) {
      const hint = `Fix that, or accept it as it is with: kubectl uncordon ${name}`;
      skip(builder, pool.name, name, `it stays cordoned: ${fault}. ${hint}`, 'end its maintenance');
      return [];
    }
    const how = staysCordoned
      ? 'it stays cordoned, in quarantine'
      : hasForeignCordon(kubeNode)
        ? 'its cordon stays, as someone else set it'
        : 'uncordon it once it is up to date and Ready';
    return {
      pool: pool.name,
      resource: name,
      action: 'update',
      impact: 'none',
      summary: `end its maintenance: ${how}`,
      values: [{key: 'maintenance', before, after: null}],
      work: {
        name,
        kind: 'maintenance',
        reason: null,
        awaitsGpus: hasOperator && facts.gpus.length > 0 && !gpuFaultOf(node),
      },
    };
  });
}
