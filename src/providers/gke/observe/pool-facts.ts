// Reads a live node pool's settings as the keys and values of the pools file.
import type {Taint} from '../../../config/labels.ts';
import {localReservation, type Capacity, type GkePool} from '../config/pool.ts';
import {chipsOfNode, deviceOf, type Chips} from '../devices/catalogue.ts';
import type {Device} from '../devices/device.ts';
import {lastPart} from '../gcloud/address.ts';
import {oneLine} from '../gcloud/errors.ts';
import type {NodePool} from './replies.ts';

const EFFECTS: Record<string, Taint['effect']> = {
  NO_SCHEDULE: 'NoSchedule',
  PREFER_NO_SCHEDULE: 'PreferNoSchedule',
  NO_EXECUTE: 'NoExecute',
};

/** The label and taint keys that GKE, or one of our defaults, adds to the user's. */
const ADDED =
  /^(cloud\.google\.com\/gke-|gke\.networks\.io\/|(sandbox|node|iam)\.gke\.io\/|nvidia\.com\/gpu$|google\.com\/tpu$|kubernetes\.io\/arch$|node\.kubernetes\.io\/os$)/;

export function isAddedByGke(key: string): boolean {
  return ADDED.test(key);
}

/** GKE's node auto-provisioning and Autopilot create and delete these node pools automatically. */
export function isManagedByGke(live: NodePool): boolean {
  return live.autoscaling.autoprovisioned || live.autopilotConfig.enabled;
}

const DRIVERS: Record<string, 'default' | 'latest'> = {DEFAULT: 'default', LATEST: 'latest'};

/** The keys that would describe the pool as it is, apart from its size, labels and taints. */
export function settingsOf(live: NodePool, project: string) {
  const {config, networkConfig, management, upgradeSettings} = live;
  const [gpu] = config.accelerators;
  const networks = networkConfig.additionalNodeNetworkConfigs.map(({network, subnetwork}) => ({
    network: lastPart(network),
    subnetwork: lastPart(subnetwork),
  }));
  return {
    machineType: config.machineType,
    accelerator: gpu && {
      type: gpu.acceleratorType,
      count: gpu.acceleratorCount,
      driver: DRIVERS[gpu.gpuDriverInstallationConfig.gpuDriverVersion] ?? 'disabled',
    },
    zones: live.locations.toSorted(),
    capacity: capacityOf(live, project),
    tags: config.tags.toSorted(),
    disk: {size: config.diskSizeGb || undefined, type: config.diskType || undefined},
    imageType: config.imageType.toUpperCase() || undefined,
    serviceAccount: config.serviceAccount,
    scopes: config.oauthScopes.toSorted(),
    networks: networkConfig.acceleratorNetworkProfile ? ('auto' as const) : networks,
    gvnic: config.gvnic.enabled,
    maxPodsPerNode: live.maxPodsConstraint.maxPodsPerNode || undefined,
    hostMaintenanceInterval: config.hostMaintenancePolicy.maintenanceInterval === 'PERIODIC' ? 'PERIODIC' : 'AS_NEEDED',
    autoUpgrade: management.autoUpgrade,
    autoRepair: management.autoRepair,
    workloadIdentity: config.workloadMetadataConfig.mode === 'GKE_METADATA',
    rollout: {maxSurge: upgradeSettings.maxSurge, maxUnavailable: upgradeSettings.maxUnavailable},
  } satisfies Partial<GkePool>;
}

export function taintsOf(live: NodePool): Taint[] {
  return live.config.taints.map(({key, value, effect}) => ({key, value, effect: EFFECTS[effect] ?? 'NoSchedule'}));
}

export function reservationOf(live: NodePool, project: string): string | undefined {
  const {consumeReservationType, values} = live.config.reservationAffinity;
  return consumeReservationType === 'SPECIFIC_RESERVATION' && values[0]
    ? localReservation(values[0], project)
    : undefined;
}

function capacityOf(live: NodePool, project: string): Capacity {
  const reservation = reservationOf(live, project);
  if (reservation) return {reservations: [reservation]};
  if (live.config.flexStart) return 'flex-start';
  return live.config.spot || live.config.preemptible ? 'spot' : 'on-demand';
}

/** A pool with a workload policy may show its topology only in the policy's name. */
export function topologyOf({placementPolicy}: NodePool): string | undefined {
  return placementPolicy.tpuTopology || /-(\d+x\d+(?:x\d+)?)-/.exec(placementPolicy.policyName)?.[1];
}

export function deviceOfPool(live: NodePool): Device | undefined {
  return deviceOf(live.config.machineType, topologyOf(live));
}

export function chipsOfPool({config}: NodePool): Chips | undefined {
  const [attached] = config.accelerators;
  return chipsOfNode(
    config.machineType,
    attached && {type: attached.acceleratorType, count: attached.acceleratorCount},
  );
}

/** The autoscaling range per zone. Total limits are divided among the zones. */
export function rangeOf({autoscaling, locations}: NodePool): {min: number; max: number} | undefined {
  if (!autoscaling.enabled) return undefined;
  if (autoscaling.totalMaxNodeCount === 0) return {min: autoscaling.minNodeCount, max: autoscaling.maxNodeCount};
  const zones = Math.max(1, locations.length);
  return {
    min: Math.floor(autoscaling.totalMinNodeCount / zones),
    max: Math.ceil(autoscaling.totalMaxNodeCount / zones),
  };
}

/** GKE's explanation of why the node pool is unhealthy. */
export function statusMessageOf(live: NodePool): string {
  return oneLine(
    live.conditions.map(condition => condition.message).join(' ') || live.statusMessage || 'GKE gave no reason.',
  );
}
