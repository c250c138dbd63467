import {endpointOf} from '../../config/host.ts';
import type {KubeNode} from '../../kubernetes/nodes.ts';
import type {ClusterStatus, ResourceStatus} from '../../plan/cluster-client.ts';
import {hostWarnings} from './diff/warnings.ts';
import {newPlanBuilder, type PlanBuilder, type PlanInput} from './diff/plan-builder.ts';
import {describeGpus} from './diff/gpus.ts';
import {missingNodesOf} from './diff/missing-nodes.ts';
import {isDown, observedNodesOf, type ObservedNode} from './diff/observed-nodes.ts';

/** Unlike a plan, it says what it can whatever is wrong. */
export function statusOf(input: PlanInput): ClusterStatus {
  const builder = newPlanBuilder(input);
  const {cluster, observed} = builder;
  const nodes = observedNodesOf(builder);
  const missingNodes = missingNodesOf(builder, nodes);
  const nodeAt = new Map(nodes.map(node => [node.host, node]));
  const missingNodeAt = new Map(missingNodes.map(each => [each.ssh ? endpointOf(each.ssh) : each.name, each]));

  const listed = observed.listed.map(({pool, host, facts, fault}): ResourceStatus => {
    const node = nodeAt.get(host);
    const missingNode = missingNodeAt.get(endpointOf(host));
    missingNodeAt.delete(endpointOf(host));
    const state = node
      ? stateOf(builder, node)
      : fault
        ? isDown(fault)
          ? 'unreachable'
          : 'cannot be read'
        : 'not ours';
    return {
      pool: pool.name,
      name: node?.name ?? missingNode?.name ?? host.name ?? host.address,
      state,
      healthy: state.startsWith('Ready'),
      version: node?.kubeNode?.version ?? facts?.k3s?.version ?? (fault && missingNode?.node?.version) ?? null,
      machine: host.address,
      nodes: facts ? Number(facts.k3s !== undefined) : null,
      accelerators: describeGpus(facts?.gpus ?? []) || null,
    };
  });
  const unlisted = [...missingNodeAt.values()].map(({pool, name, node, ssh}): ResourceStatus => ({
    pool,
    name,
    state: `${node ? readiness(node) : 'no Node'}, not in the file`,
    healthy: false,
    version: node?.version ?? null,
    machine: ssh?.address ?? '',
    nodes: 1,
    accelerators: null,
  }));
  const errors = [...builder.problems, ...(observed.apiError ? [observed.apiError] : [])].map(fault => fault.message);
  const warnings = [...errors, ...builder.warnings, ...hostWarnings(builder, nodes)];
  return {
    cluster: cluster.name,
    provider: 'k3s',
    resources: [...listed, ...unlisted],
    warnings: [...new Set(warnings)],
  };
}

function stateOf({observed}: PlanBuilder, {facts: {k3s, mark}, kubeNode}: ObservedNode): string {
  if (mark?.stage === 'pending') return 'half installed';
  if (mark?.stage === 'removing') return 'half removed';
  if (!k3s) return 'not installed';
  if (!k3s.active) return 'stopped';
  if (!observed.apiState) return 'unknown';
  return kubeNode ? readiness(kubeNode) : 'no Node';
}

function readiness({ready, lacksCni, unschedulable}: KubeNode): string {
  return `${ready ? 'Ready' : 'NotReady'}${lacksCni ? ', no CNI' : ''}${unschedulable ? ', cordoned' : ''}`;
}
