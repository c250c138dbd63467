import {sameJson} from '../../../base/json.ts';
import {count, list} from '../../../base/text.ts';
import {GPU_OPERATOR, restartsK3s, wantedChart} from '../api/gpu-operator.ts';
import type {K3sPool} from '../config/cluster.ts';
import type {GpuWork, Task} from './agenda.ts';
import type {PlanBuilder} from './draft.ts';
import {awaitsCni} from './network.ts';
import type {ObservedNode} from './seats.ts';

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

/** The operator serves every pool, so only a plan of the whole cluster changes its version. */
export function gpuTasks(draft: PlanBuilder, seats: readonly ObservedNode[]): Task<GpuWork>[] {
  const {cluster, scope, world} = draft;
  const everywhere = seats.filter(seat => seat.facts.gpus.length > 0 && (seat.node ?? scope.includes(seat.pool.name)));
  const withGpus = everywhere.filter(seat => scope.includes(seat.pool.name));
  if (cluster.gpu === false || withGpus.length === 0) return [];
  const present = world.apiState?.operator ?? 'none';
  const installed = withGpus.filter(
    seat => seat.facts.k3s?.active && seat.node?.ready && seat.facts.mark?.stage !== 'pending',
  );
  const lacking = installed.filter(seat => !seat.node?.offersGpus).map(seat => seat.name);
  const offered = [...(world.apiState?.nodes.values() ?? [])].some(node => node.offersGpus);
  if (present === 'foreign' || (present === 'none' && offered)) {
    const theirs = `${cluster.name}: its GPUs are set up by something other than nodepool, which is kept`;
    if (lacking.length > 0) draft.warnings.push(`${theirs}, but none are offered by ${list(lacking, {max: 5})}.`);
    return [];
  }

  if (awaitsCni(draft)) {
    draft.warnings.push(
      `${cluster.name}: the GPU operator needs the pod network. Plan again once the CNI is installed.`,
    );
    return [];
  }

  const repels = ({taints, hosts}: K3sPool) =>
    hosts.length === 0 || taints.some(({effect}) => effect !== 'PreferNoSchedule');
  if (cluster.pools.every(repels)) {
    draft.warnings.push(
      `${cluster.name}: every node has a taint, and the GPU operator needs one that takes ordinary pods.`,
    );
  }
  const wanted = wantedChart(cluster.gpu);
  const chart = present === 'none' || scope.whole ? wanted : present.chart;
  const nodes = withGpus.map(seat => seat.machine.name).sort();
  const task = (action: Task<GpuWork>['action'], summary: string): Task<GpuWork>[] => {
    const changesChart = action === 'update' || action === 'upgrade';
    const reconfigured = everywhere.filter(
      seat => changesChart || (present !== 'none' && !present.installed) || !seat.node?.offersGpus,
    );
    const restarting = restartsK3s(chart) ? reconfigured : [];
    const restarts = restarting.map(seat => seat.machine.name).sort();
    return [
      {
        pool: null,
        resource: GPU_OPERATOR,
        action,
        impact: changesChart || restarting.some(seat => seat.node) ? 'disruptive' : 'none',
        summary: restarts.length > 0 ? `${summary}; this restarts k3s on ${list(restarts, {max: 5})}` : summary,
        work: {chart, afresh: !offered, nodes, restarts},
      },
    ];
  };
  if (present === 'none')
    return task('create', `NVIDIA GPU Operator ${chart.version}, for ${count(nodes.length, 'node')}`);
  const {version, values} = present.chart;
  if (version !== chart.version) return task('upgrade', `${version} to ${chart.version}`);
  if (!sameJson(values, chart.values)) return task('update', 'change its values');
  if (!present.installed) return task('repair', 'install it again: Helm has not finished');
  return lacking.length > 0
    ? task('repair', `install it again: no GPUs are offered by ${list(lacking, {max: 5})}`)
    : [];
}
