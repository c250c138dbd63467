import {deviceIn} from '../config/pool.ts';
import {workloadPolicyName, type Device} from '../devices/device.ts';
import {marksFor} from '../marks.ts';
import {minNodesOf, type ResolvedPoolSpec} from './pool-spec.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {
  autoscalingFlags,
  identityFlag,
  labelsFlag,
  RESPECT_PDBS_FLAG,
  rolloutFlags,
  booleanFlag,
  taintsFlag,
  valueFlag,
} from './flags.ts';
import {networksFor} from './networks.ts';

/** Makes GKE run the DRA driver that gives pods a network profile's interfaces. */
const NETWORK_DRIVER = {'cloud.google.com/gke-networking-dra-driver': 'true'};
const DEVICE_SCOPES = {
  TPU: ['storage-full', 'gke-default', 'cloud-platform'],
  GPU: ['cloud-platform'],
  CPU: ['storage-full', 'gke-default', 'cloud-platform'],
};

/** The flags of `gcloud container node-pools create`. `reservation` is the one chosen from the pool's list. */
export function createFlags(
  builder: GkePlanBuilder,
  pool: ResolvedPoolSpec,
  version: string,
  reservation: string | undefined,
): string[] {
  const {owner, cluster} = builder.input;
  const device = deviceIn(pool);
  const networks = networksFor(builder, pool, version);
  const listed = <T>(items: T[] | undefined) => (items?.length ? items : undefined);
  return [
    ...valueFlag('machine-type', pool.machineType),
    ...acceleratorFlags(pool, device),
    ...placementFlags(device),
    ...valueFlag('node-locations', pool.zones),
    ...valueFlag('num-nodes', minNodesOf(pool.nodes)),
    ...(typeof pool.nodes === 'number' ? [] : autoscalingFlags(pool.nodes)),
    ...capacityFlags(pool, reservation),
    // xpk queues a single GPU pool's requests through Kueue, and needs a node pool with queued provisioning.
    ...(cluster.xpk && pool.capacity === 'flex-start' && device?.kind === 'GPU' && (pool.slices ?? 1) === 1
      ? ['--enable-queued-provisioning']
      : []),
    ...valueFlag('node-version', version),
    ...labelsFlag({...(networks === 'auto' && NETWORK_DRIVER), ...pool.labels, ...marksFor(owner, cluster, pool)}),
    ...(pool.taints.length > 0 ? taintsFlag(pool.taints) : []),
    ...valueFlag('tags', listed(pool.tags)),
    ...valueFlag('disk-size', pool.disk?.size),
    ...valueFlag('disk-type', pool.disk?.type),
    ...valueFlag('image-type', pool.imageType),
    ...valueFlag('service-account', pool.serviceAccount === 'default' ? undefined : pool.serviceAccount),
    ...valueFlag('scopes', pool.scopes ?? (device && DEVICE_SCOPES[device.kind])),
    ...(networks === 'auto'
      ? ['--accelerator-network-profile=auto']
      : networks.map(
          ({network, subnetwork}) => `--additional-node-network=network=${network},subnetwork=${subnetwork}`,
        )),
    ...booleanFlag('enable-gvnic', pool.gvnic ?? (device && true)),
    ...valueFlag('max-pods-per-node', pool.maxPodsPerNode ?? device?.maxPodsPerNode),
    ...valueFlag('host-maintenance-interval', pool.hostMaintenanceInterval),
    ...booleanFlag('enable-autoupgrade', pool.autoUpgrade),
    ...booleanFlag('enable-autorepair', pool.capacity === 'flex-start' ? false : pool.autoRepair),
    ...identityFlag(pool.workloadIdentity),
    // A full reservation has no room for a surge node.
    ...(pool.rollout || reservation
      ? rolloutFlags(pool.rollout, {maxSurge: reservation ? 0 : 1, maxUnavailable: 0})
      : []),
    ...(builder.missingFeature('respecting disruption budgets') ? [] : [RESPECT_PDBS_FLAG]),
    ...pool.extraArgs,
  ];
}

function acceleratorFlags({accelerator, imageType}: ResolvedPoolSpec, device: Device | undefined): string[] {
  const gpu = device?.kind === 'GPU' ? {type: device.accelerator, count: device.chipsPerVm} : accelerator;
  if (!gpu?.type) return [];
  // Only Container-Optimized OS has the latest driver.
  const driver = accelerator?.driver ?? (imageType?.startsWith('UBUNTU') ? 'default' : 'latest');
  return [`--accelerator=type=${gpu.type},count=${gpu.count ?? 1},gpu-driver-version=${driver}`];
}

function placementFlags(device: Device | undefined): string[] {
  switch (device?.placement) {
    case 'compact':
      return ['--placement-type=COMPACT', `--tpu-topology=${device.topology}`];
    case 'workload-policy':
      return [`--placement-policy=${workloadPolicyName(device)}`];
    case 'none':
    case undefined:
      return [];
  }
}

function capacityFlags({capacity}: ResolvedPoolSpec, reservation: string | undefined): string[] {
  if (reservation) return ['--reservation-affinity=specific', `--reservation=${reservation}`];
  if (capacity === 'flex-start') return ['--flex-start', '--location-policy=ANY', '--reservation-affinity=none'];
  return capacity === 'spot' ? ['--spot'] : [];
}
