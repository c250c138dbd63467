// With `gpu.health: quarantine`, plans a cordon for a node whose GPUs are unhealthy, and its removal.
import {count, list} from '../../../base/text.ts';
import {hasForeignCordon, holdOf, isHoldInForce, isQuarantined} from '../../../kubernetes/holds.ts';
import type {K3sPool} from '../config/cluster.ts';
import {awaitsDevicePlugin, healthOf, isHealthKnown} from './health.ts';
import type {MissingNode} from './missing-nodes.ts';
import {isHealthy, type ObservedNode} from './observed-nodes.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {hostsInService} from './rollout.ts';
import type {HoldTask} from './tasks.ts';

/** A fault on more nodes than one in this many is more likely a driver or a setting, and cordons would empty the pool. */
const NODES_PER_QUARANTINE = 5;

/** The first sentence of the worst finding that justifies a quarantine. */
export function gpuFaultOf(node: ObservedNode): string | undefined {
  const problem = healthOf(node).find(finding => finding.quarantines)?.problem;
  return problem?.split(/\.(?: |$)/, 1)[0];
}

/** `staying` are the nodes in scope that keep their Node. */
export function quarantineTasks(
  builder: PlanBuilder,
  staying: readonly ObservedNode[],
  missingNodes: readonly MissingNode[],
): HoldTask[] {
  const {gpu, pools} = builder.cluster;
  const nodes = staying.filter(node => node.ownership === 'ours' && node.kubeNode);
  const quarantined = nodes.filter(node => isQuarantined(node.kubeNode));
  if (!gpu || gpu.health !== 'quarantine')
    return quarantined.map(node => liftOf(node, '"gpu.health" no longer asks for it'));

  const recovered = new Set(quarantined.filter(node => hasRecovered(builder, node)));
  const starts = pools.flatMap(pool => {
    const unreachable = missingNodes.filter(each => each.pool === pool.name && each.state === 'unreachable');
    const inPool = nodes.filter(node => node.pool === pool && !recovered.has(node));
    return startsIn(builder, pool, inPool, unreachable.filter(({node}) => isQuarantined(node)).length);
  });
  return [...starts, ...[...recovered].map(node => liftOf(node, 'its GPUs are healthy again'))];
}

/** A node whose health cannot be read shows no fault either, so that alone is not enough. */
function hasRecovered(builder: PlanBuilder, node: ObservedNode): boolean {
  const awaitsGpus = !node.kubeNode?.offersGpus && awaitsDevicePlugin(node);
  return isHealthy(builder, node) && isHealthKnown(node) && !awaitsGpus && gpuFaultOf(node) === undefined;
}

function startsIn(
  builder: PlanBuilder,
  pool: K3sPool,
  nodes: readonly ObservedNode[],
  unreachable: number,
): HoldTask[] {
  const limit = Math.max(1, Math.floor(hostsInService(pool) / NODES_PER_QUARANTINE));
  const isHeld = ({kubeNode}: ObservedNode) => kubeNode !== undefined && isHoldInForce(kubeNode, 'quarantine');
  const room = Math.max(0, limit - unreachable - nodes.filter(isHeld).length);
  const tasks = nodes.filter(node => !isHeld(node)).flatMap(node => startOf(node) ?? []);
  const over = tasks.slice(room).map(task => task.resource);
  if (over.length > 0) {
    builder.warnings.push(
      `${builder.cluster.name}/${pool.name}: at most ${count(limit, 'node')} of it may be in quarantine, which leaves out ${list(over, {max: 5})}. ` +
        'Look for a common cause, such as the driver, or give their hosts "maintenance".',
    );
  }
  return tasks.slice(0, room);
}

function startOf(node: ObservedNode): HoldTask | undefined {
  const fault = gpuFaultOf(node);
  if (fault === undefined) return undefined;
  return {
    pool: node.pool.name,
    resource: node.name,
    action: 'update',
    impact: 'none',
    summary: `quarantine it (${fault}): cordon it, and leave its pods running`,
    work: {name: node.name, kind: 'quarantine', reason: 'unhealthy GPUs'},
    finding: fault,
  };
}

function liftOf({pool, name, kubeNode}: ObservedNode, why: string): HoldTask {
  const how = kubeNode && hasForeignCordon(kubeNode) ? '; its cordon stays, as someone else set it' : '';
  return {
    pool: pool.name,
    resource: name,
    action: 'update',
    impact: 'none',
    summary: `end its quarantine (${holdOf(kubeNode, 'quarantine')}): ${why}${how}`,
    work: {name, kind: 'quarantine', reason: null},
  };
}
