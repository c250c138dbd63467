import {list} from '../../base/text.ts';
import {endpointOf} from '../../config/host.ts';
import type {KubeNode} from '../../kubernetes/nodes.ts';
import {usageOf} from '../../kubernetes/usage.ts';
import {ageOf, createdAtOf} from '../../plan/backups.ts';
import type {ClusterStatus, ResourceStatus} from '../../plan/cluster-client.ts';
import {SshError} from '../../ssh/errors.ts';
import {storedBackupsOf} from './backups/stored.ts';
import {hostWarnings} from './diff/warnings.ts';
import {newPlanBuilder, type PlanBuilder, type PlanInput} from './diff/plan-builder.ts';
import {describeGpus} from './diff/gpus.ts';
import {healthOf} from './diff/health.ts';
import {missingNodesOf} from './diff/missing-nodes.ts';
import {isDown, observedNodesOf, type ObservedNode} from './diff/observed-nodes.ts';
import {maintenanceStatuses} from './maintenance-status.ts';
import type {AcceleratorPods} from './observe/accelerator-pods.ts';
import {driverOf} from './observe/gpu-facts.ts';

/** Unlike a plan, a status never refuses: problems are reported as warnings. */
export function statusOf(input: PlanInput, pods?: AcceleratorPods): ClusterStatus {
  const builder = newPlanBuilder(input);
  const {cluster, observed} = builder;
  const nodes = observedNodesOf(builder);
  const missingNodes = missingNodesOf(builder, nodes).filter(({state}) => state !== 'maintenance');
  const nodeAt = new Map(nodes.map(node => [node.host, node]));
  const missingNodeAt = new Map(missingNodes.map(each => [each.ssh ? endpointOf(each.ssh) : each.name, each]));

  const listed = observed.listed.map(({pool, host, facts, fault}): ResourceStatus => {
    const node = nodeAt.get(host);
    const missingNode = missingNodeAt.get(endpointOf(host));
    missingNodeAt.delete(endpointOf(host));
    const {state, healthy} = node ? stateOf(builder, node) : unhealthy(describeUnobserved(fault));
    const findings = node ? healthOf(node).map(({problem}) => problem) : [];
    const kubeNode = node?.kubeNode ?? missingNode?.node;
    return {
      pool: pool.name,
      name: node?.name ?? missingNode?.name ?? host.name ?? host.address,
      state,
      healthy: healthy && findings.length === 0,
      version: node?.kubeNode?.version ?? facts?.k3s?.version ?? (fault && missingNode?.node?.version) ?? null,
      machine: host.address,
      nodes: facts ? Number(facts.k3s !== undefined) : null,
      accelerators: describeGpus(facts?.gpus ?? []) || describeCapacity(kubeNode) || null,
      usage: node?.kubeNode && pods && usageOf([node.kubeNode], pods),
      driver: facts && driverOf(facts),
      reason: fault instanceof SshError ? fault.reason : kubeNode?.notReadyReason,
      findings: findings.length > 0 ? findings : undefined,
      rebootDue: facts?.rebootDue,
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
    reason: node?.notReadyReason,
  }));
  const errors = [...builder.problems, ...(observed.apiError ? [observed.apiError] : [])].map(fault => fault.message);
  const warnings = [...errors, ...builder.warnings, ...hostWarnings(builder, nodes)];
  const [newest] = storedBackupsOf(builder, observed.listed);
  const exported = observed.apiState?.exportedBackup;
  const describe = (name?: string) =>
    name ? {name, createdAt: createdAtOf(name), age: ageOf(name, observed.now)} : null;
  return {
    cluster: cluster.name,
    provider: 'k3s',
    resources: [...listed, ...maintenanceStatuses(builder), ...unlisted],
    warnings: [...new Set(warnings)],
    backups:
      observed.apiState || newest
        ? {newest: describe(newest?.name), exported: observed.apiState && describe(exported)}
        : undefined,
  };
}

/** For a host whose nvidia-smi does not name them, such as one with AMD's GPUs: `8 amd.com/gpu`. */
function describeCapacity(node: KubeNode | undefined): string {
  return list(Object.entries(node?.capacity ?? {}).map(([resource, amount]) => `${amount} ${resource}`));
}

type NodeState = Pick<ResourceStatus, 'state' | 'healthy'>;

const unhealthy = (state: string): NodeState => ({state, healthy: false});

function describeUnobserved(fault: Error | undefined): string {
  if (!fault) return 'not ours';
  return isDown(fault) ? 'unreachable' : 'cannot be read';
}

function stateOf({observed}: PlanBuilder, {facts: {k3s, mark, restoring}, kubeNode}: ObservedNode): NodeState {
  if (restoring) return unhealthy('half restored');
  if (mark?.stage === 'pending') return unhealthy('half installed');
  if (mark?.stage === 'removing') return unhealthy('half removed');
  if (!k3s) return unhealthy('not installed');
  if (!k3s.active) return unhealthy('stopped');
  if (!observed.apiState) return unhealthy('unknown');
  return kubeNode ? {state: readiness(kubeNode), healthy: kubeNode.ready} : unhealthy('no Node');
}

function readiness({ready, lacksCni, unschedulable}: KubeNode): string {
  return `${ready ? 'Ready' : 'NotReady'}${lacksCni ? ', no CNI' : ''}${unschedulable ? ', cordoned' : ''}`;
}
