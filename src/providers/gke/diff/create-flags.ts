import {isRecord} from '../../../base/json.ts';
import {zoneSizeFor} from '../config/node-count.ts';
import {deviceIn} from '../config/pool.ts';
import {flagsFor} from '../fields/index.ts';
import {autoscalingFlags, labelsFlag, RESPECT_PDBS_FLAG, taintsFlag, valueFlag} from '../gcloud/flags.ts';
import {marksFor} from '../marks.ts';
import {NETWORK_DRIVER_LABEL, networksFor} from './networks.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';

/** The flags of `gcloud container node-pools create`. `reservation` is the one chosen from the pool's list. */
export function createFlags(
  builder: GkePlanBuilder,
  pool: ResolvedPoolSpec,
  version: string,
  reservation: string | undefined,
): string[] {
  const {owner, cluster} = builder.input;
  const networks = networksFor(builder, pool, version);
  return [
    ...valueFlag('machine-type', pool.machineType),
    ...valueFlag('tpu-topology', topologyToSend(pool)),
    ...valueFlag('node-locations', pool.zones),
    ...valueFlag('num-nodes', zoneSizeFor(pool.nodes, pool.zones.length)),
    ...(typeof pool.nodes === 'number' ? [] : autoscalingFlags(pool.nodes)),
    ...capacityFlags(pool, reservation),
    ...valueFlag('node-version', version),
    ...labelsFlag({
      ...(networks === 'auto' && {[NETWORK_DRIVER_LABEL]: 'true'}),
      ...pool.labels,
      ...marksFor(owner, cluster, pool),
    }),
    ...(pool.taints.length > 0 ? taintsFlag(pool.taints) : []),
    ...flagsFor({...pool.settings, networks}),
    ...(builder.missingFeature('respecting disruption budgets') ? [] : [RESPECT_PDBS_FLAG]),
    ...pool.extraArgs,
  ];
}

/** A workload policy holds the topology itself, and GKE rejects a second one. */
function topologyToSend(pool: ResolvedPoolSpec): string | undefined {
  const device = deviceIn(pool);
  if (device) return device.placement === 'compact' ? device.topology : undefined;
  return isRecord(pool.settings.placement) && pool.machineType.startsWith('tpu7') ? undefined : pool.topology;
}

function capacityFlags({capacity}: ResolvedPoolSpec, reservation: string | undefined): string[] {
  if (typeof capacity === 'object') return ['--reservation-affinity=specific', `--reservation=${reservation}`];
  return capacity === 'on-demand' ? [] : [`--${capacity}`];
}
