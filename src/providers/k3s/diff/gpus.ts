import {sameJson} from '../../../base/json.ts';
import {count, list} from '../../../base/text.ts';
import {isUnverified} from '../../../kubernetes/verification.ts';
import {GPU_OPERATOR, restartsK3s, wantedChart} from '../api/gpu-operator.ts';
import type {K3sPool} from '../config/cluster.ts';
import type {GpuWork, Task} from './tasks.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {awaitsDevicePlugin, healthOf} from './health.ts';
import {dataDirOfGpuNodes} from './data-dir.ts';
import {awaitsCni} from './network.ts';
import type {ObservedNode} from './observed-nodes.ts';

/** `H100` for `NVIDIA H100 80GB HBM3`, `A100` for `NVIDIA A100-SXM4-80GB`, `RTX 4090` for `NVIDIA GeForce RTX 4090`. */
function shortModel(model: string): string {
  return /\b(?:[RG]TX (?:PRO )?\w+|[A-Z]{1,2}\d{1,4}[A-Z]?)\b/.exec(model)?.[0] ?? model.replace(/^NVIDIA /, '');
}

export function tallyGpus(models: readonly string[]): Map<string, number> {
  const tally = new Map<string, number>();
  for (const model of models.map(shortModel)) tally.set(model, (tally.get(model) ?? 0) + 1);
  return tally;
}

/** `8 H100`; empty for none. */
export function describeGpus(models: readonly string[]): string {
  return list([...tallyGpus(models)].map(([model, amount]) => `${amount} ${model}`));
}

/** Its device plugin may only be away: the node has just started, or a rollout has not finished with it. */
function mayOfferGpusAgain(node: ObservedNode): boolean {
  return awaitsDevicePlugin(node) || (node.kubeNode?.hadGpus === true && isUnverified(node.kubeNode));
}

/** The operator serves every pool, so only a plan of the whole cluster changes its version. */
export function gpuTasks(builder: PlanBuilder, nodes: readonly ObservedNode[]): Task<GpuWork>[] {
  const {cluster, scope, observed} = builder;
  const everywhere = nodes.filter(
    node => node.facts.gpus.length > 0 && (node.kubeNode ?? scope.includes(node.pool.name)),
  );
  // The operator cannot repair hardware, and waiting for such a node would fail every apply.
  const isFaulty = (node: ObservedNode) =>
    node.kubeNode?.offersGpus === false && healthOf(node).some(finding => finding.quarantines);
  const withGpus = everywhere.filter(node => scope.includes(node.pool.name) && !isFaulty(node));
  if (cluster.gpu === false || withGpus.length === 0) return [];
  const present = observed.apiState?.operator ?? 'none';
  const installed = withGpus.filter(
    node => node.facts.k3s?.active && node.kubeNode?.ready && node.facts.mark?.stage !== 'pending',
  );
  const lacking = installed
    .filter(node => !node.kubeNode?.offersGpus && !mayOfferGpusAgain(node))
    .map(node => node.name);
  const kubeNodes = [...(observed.apiState?.nodes.values() ?? [])];
  const offered = kubeNodes.some(node => node.offersGpus);
  if (present === 'foreign' || (present === 'none' && offered)) {
    const theirs = `${cluster.name}: its GPUs are set up by something other than nodepool, which is kept`;
    if (lacking.length > 0) builder.warnings.push(`${theirs}, but none are offered by ${list(lacking, {max: 5})}.`);
    return [];
  }

  const awaited = everywhere.filter(node => node.kubeNode?.hadGpus && mayOfferGpusAgain(node)).map(node => node.name);
  if (present === 'none' && awaited.length > 0) {
    builder.warnings.push(
      `${cluster.name}: the GPU operator is not planned, as a device plugin may still return on ${list(awaited, {max: 5})}. ` +
        'If you have removed that plugin, plan again in five minutes, and after any unfinished rollout.',
    );
    return [];
  }

  if (awaitsCni(builder)) {
    builder.warnings.push(
      `${cluster.name}: the GPU operator needs the pod network. Plan again once the CNI is installed.`,
    );
    return [];
  }

  const repelsPods = ({taints, hosts}: K3sPool) =>
    hosts.length === 0 || taints.some(({effect}) => effect !== 'PreferNoSchedule');
  if (cluster.pools.every(repelsPods)) {
    builder.warnings.push(
      `${cluster.name}: every node has a taint, and the GPU operator needs one that takes ordinary pods.`,
    );
  }
  const wanted = wantedChart(cluster.gpu, dataDirOfGpuNodes(builder, everywhere));
  const chart = present === 'none' || scope.isWholeCluster ? wanted : present.chart;
  const names = withGpus.map(node => node.machine.name).sort();
  const canReinstall = present === 'none' || !(offered || kubeNodes.some(node => node.hadGpus));
  const task = (action: Task<GpuWork>['action'], summary: string): Task<GpuWork>[] => {
    const changesChart = action === 'update' || action === 'upgrade';
    const reconfigured = everywhere.filter(
      node => changesChart || (present !== 'none' && !present.installed) || !node.kubeNode?.offersGpus,
    );
    const restarting = restartsK3s(chart) ? reconfigured : [];
    const restarts = restarting.map(node => node.machine.name).sort();
    return [
      {
        pool: null,
        resource: GPU_OPERATOR,
        action,
        impact: changesChart || restarting.some(node => node.kubeNode) ? 'disruptive' : 'none',
        summary: restarts.length > 0 ? `${summary}; this restarts k3s on ${list(restarts, {max: 5})}` : summary,
        work: {chart, canReinstall, nodes: names, restarts},
      },
    ];
  };
  if (present === 'none')
    return task('create', `NVIDIA GPU Operator ${chart.version}, for ${count(names.length, 'node')}`);
  const {version, values} = present.chart;
  if (version !== chart.version) return task('upgrade', `${version} to ${chart.version}`);
  if (!sameJson(values, chart.values)) return task('update', 'change its values');
  if (!present.installed) return task('repair', 'install it again: Helm has not finished');
  return lacking.length > 0
    ? task('repair', `install it again: no GPUs are offered by ${list(lacking, {max: 5})}`)
    : [];
}
