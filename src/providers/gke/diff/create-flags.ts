import {deviceIn} from '../config/pool.ts';
import {workloadPolicyName, type Device} from '../devices/device.ts';
import {marksFor} from '../marks.ts';
import {leastOf, type Blueprint} from './blueprint.ts';
import type {Draft} from './draft.ts';
import {
  autoscalingFlags,
  identityFlag,
  labelsFlag,
  RESPECT_BUDGETS,
  rolloutFlags,
  switched,
  taintsFlag,
  valued,
} from './flags.ts';
import {networksFor} from './networks.ts';

/** Has GKE run the driver that hands a network profile's interfaces to pods. */
const NETWORK_DRIVER = {'cloud.google.com/gke-networking-dra-driver': 'true'};
const DEVICE_SCOPES = {
  TPU: ['storage-full', 'gke-default', 'cloud-platform'],
  GPU: ['cloud-platform'],
  CPU: ['storage-full', 'gke-default', 'cloud-platform'],
};

/** The flags of `gcloud container node-pools create`. `reservation` is the one chosen from the pool's. */
export function createFlags(draft: Draft, pool: Blueprint, version: string, reservation: string | undefined): string[] {
  const {owner, cluster} = draft.situation;
  const device = deviceIn(pool);
  const networks = networksFor(draft, pool, version);
  const listed = <T>(items: T[] | undefined) => (items?.length ? items : undefined);
  return [
    ...valued('machine-type', pool.machineType),
    ...acceleratorFlags(pool, device),
    ...placementFlags(device),
    ...valued('node-locations', pool.zones),
    ...valued('num-nodes', leastOf(pool.nodes)),
    ...(typeof pool.nodes === 'number' ? [] : autoscalingFlags(pool.nodes)),
    ...capacityFlags(pool, reservation),
    // xpk queues the requests of a lone GPU pool through Kueue, and looks for a pool that takes them.
    ...(cluster.xpk && pool.capacity === 'flex-start' && device?.kind === 'GPU' && (pool.slices ?? 1) === 1
      ? ['--enable-queued-provisioning']
      : []),
    ...valued('node-version', version),
    ...labelsFlag({...(networks === 'auto' && NETWORK_DRIVER), ...pool.labels, ...marksFor(owner, cluster, pool)}),
    ...(pool.taints.length > 0 ? taintsFlag(pool.taints) : []),
    ...valued('tags', listed(pool.tags)),
    ...valued('disk-size', pool.disk?.size),
    ...valued('disk-type', pool.disk?.type),
    ...valued('image-type', pool.imageType),
    ...valued('service-account', pool.serviceAccount === 'default' ? undefined : pool.serviceAccount),
    ...valued('scopes', pool.scopes ?? (device && DEVICE_SCOPES[device.kind])),
    ...(networks === 'auto'
      ? ['--accelerator-network-profile=auto']
      : networks.map(
          ({network, subnetwork}) => `--additional-node-network=network=${network},subnetwork=${subnetwork}`,
        )),
    ...switched('enable-gvnic', pool.gvnic ?? (device && true)),
    ...valued('max-pods-per-node', pool.maxPodsPerNode ?? device?.maxPodsPerNode),
    ...valued('host-maintenance-interval', pool.hostMaintenanceInterval),
    ...switched('enable-autoupgrade', pool.autoUpgrade),
    ...switched('enable-autorepair', pool.capacity === 'flex-start' ? false : pool.autoRepair),
    ...identityFlag(pool.workloadIdentity),
    // A full reservation has no room for a surge node.
    ...(pool.rollout || reservation
      ? rolloutFlags(pool.rollout, {maxSurge: reservation ? 0 : 1, maxUnavailable: 0})
      : []),
    ...(draft.lacks('respecting disruption budgets') ? [] : [RESPECT_BUDGETS]),
    ...pool.extraArgs,
  ];
}

function acceleratorFlags({accelerator, imageType}: Blueprint, device: Device | undefined): string[] {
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

function capacityFlags({capacity}: Blueprint, reservation: string | undefined): string[] {
  if (reservation) return ['--reservation-affinity=specific', `--reservation=${reservation}`];
  if (capacity === 'flex-start') return ['--flex-start', '--location-policy=ANY', '--reservation-affinity=none'];
  return capacity === 'spot' ? ['--spot'] : [];
}
