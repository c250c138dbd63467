import {endpointOf} from '../../config/host.ts';
import type {KubeNode} from '../../kubernetes/nodes.ts';
import type {ClusterStatus, ResourceStatus} from '../../plan/cluster-client.ts';
import {hostWarnings} from './diff/cautions.ts';
import type {PlanBuilder, PlanInput} from './diff/draft.ts';
import {describeGpus} from './diff/gpus.ts';
import {absenteesOf} from './diff/roster.ts';
import {isDown, observedNodesOf, type ObservedNode} from './diff/seats.ts';

/** Unlike a plan, it says what it can whatever is wrong. */
export function statusOf(question: PlanInput): ClusterStatus {
  const draft: PlanBuilder = {...question, problems: [], warnings: [], skipped: []};
  const {cluster, world} = draft;
  const seats = observedNodesOf(draft);
  const absentees = absenteesOf(draft, seats);
  const seatAt = new Map(seats.map(seat => [seat.host, seat]));
  const absenteeAt = new Map(absentees.map(each => [each.ssh ? endpointOf(each.ssh) : each.name, each]));

  const listed = world.listed.map(({pool, host, facts, fault}): ResourceStatus => {
    const seat = seatAt.get(host);
    const absentee = absenteeAt.get(endpointOf(host));
    absenteeAt.delete(endpointOf(host));
    const state = seat ? stateOf(draft, seat) : fault ? (isDown(fault) ? 'unreachable' : 'cannot be read') : 'not ours';
    return {
      pool: pool.name,
      name: seat?.name ?? absentee?.name ?? host.name ?? host.address,
      state,
      healthy: state.startsWith('Ready'),
      version: seat?.node?.version ?? facts?.k3s?.version ?? (fault && absentee?.node?.version) ?? null,
      machine: host.address,
      nodes: facts ? Number(facts.k3s !== undefined) : null,
      accelerators: describeGpus(facts?.gpus ?? []) || null,
    };
  });
  const unlisted = [...absenteeAt.values()].map(({pool, name, node, ssh}): ResourceStatus => ({
    pool,
    name,
    state: `${node ? readiness(node) : 'no Node'}, not in the file`,
    healthy: false,
    version: node?.version ?? null,
    machine: ssh?.address ?? '',
    nodes: 1,
    accelerators: null,
  }));
  const faults = [...draft.problems, ...(world.apiError ? [world.apiError] : [])].map(fault => fault.message);
  const warnings = [...faults, ...draft.warnings, ...hostWarnings(draft, seats)];
  return {
    cluster: cluster.name,
    provider: 'k3s',
    resources: [...listed, ...unlisted],
    warnings: [...new Set(warnings)],
  };
}

function stateOf({world}: PlanBuilder, {facts: {k3s, mark}, node}: ObservedNode): string {
  if (mark?.stage === 'pending') return 'half installed';
  if (mark?.stage === 'removing') return 'half removed';
  if (!k3s) return 'not installed';
  if (!k3s.active) return 'stopped';
  if (!world.apiState) return 'unknown';
  return node ? readiness(node) : 'no Node';
}

function readiness({ready, lacksCni, unschedulable}: KubeNode): string {
  return `${ready ? 'Ready' : 'NotReady'}${lacksCni ? ', no CNI' : ''}${unschedulable ? ', cordoned' : ''}`;
}
