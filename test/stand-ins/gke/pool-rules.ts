// The defaults that GKE adds to a node pool, and its validation rules. Pools are in the API's JSON form.
import {ensure} from './errors.ts';
import {isOffered} from './offerings.ts';

/** What gcloud sends unless it is given others. */
export const GKE_DEFAULT_SCOPES = [
  'devstorage.read_only',
  'logging.write',
  'monitoring',
  'service.management.readonly',
  'servicecontrol',
  'trace.append',
].map(name => `https://www.googleapis.com/auth/${name}`);

const numbers = (version: string) => version.match(/\d+/g).map(Number);

export function compareVersions(a: string, b: string): number {
  return (
    numbers(a)
      .map((part, index) => part - numbers(b)[index])
      .find(difference => difference !== 0) ?? 0
  );
}

/** Chips on one VM of a TPU machine type; undefined for other machines. */
export function tpuChips(machineType: string): number | undefined {
  const chips = /^(?:ct|tpu)\w+-\w+-(\d)t$/.exec(machineType)?.[1];
  return chips ? Number(chips) : undefined;
}

/** The VMs of a multi-host slice; undefined for other pools. */
export function sliceSize(pool): number | undefined {
  const [topology, chips] = [pool.placementPolicy?.tpuTopology, tpuChips(pool.config.machineType)];
  return topology && chips ? numbers(topology).reduce((a, b) => a * b) / chips : undefined;
}

export function withDefaults(requested, cluster) {
  const pool = structuredClone(requested);
  pool.locations ??= [...cluster.locations];
  pool.version ??= cluster.currentMasterVersion;
  pool.management ??= {autoRepair: true, autoUpgrade: true};
  pool.upgradeSettings = {
    strategy: pool.config?.flexStart ? 'SHORT_LIVED' : 'SURGE',
    ...(pool.upgradeSettings ?? {maxSurge: 1}),
  };
  pool.maxPodsConstraint ??= {maxPodsPerNode: '110'};
  pool.networkConfig = {podRange: 'pods', podIpv4CidrBlock: '10.8.0.0/14', ...pool.networkConfig};
  pool.config = {
    machineType: 'e2-medium',
    diskSizeGb: 100,
    diskType: /^[a-z]4[a-z]?-/.test(pool.config?.machineType) ? 'hyperdisk-balanced' : 'pd-balanced',
    imageType: 'COS_CONTAINERD',
    serviceAccount: 'default',
    oauthScopes: GKE_DEFAULT_SCOPES,
    effectiveCgroupMode: 'EFFECTIVE_CGROUP_MODE_V2',
    windowsNodeConfig: {},
    shieldedInstanceConfig: {enableIntegrityMonitoring: true},
    ...(cluster.workloadIdentityConfig && {workloadMetadataConfig: {mode: 'GKE_METADATA'}}),
    ...pool.config,
  };
  pool.config.metadata = {'disable-legacy-endpoints': 'true', ...pool.config.metadata};
  pool.etag = 'a2f1c9d4';
  pool.podIpv4CidrSize = 24;
  addDerivedFields(pool);
  return pool;
}

/** What GKE adds to a pool after each change. */
export function addDerivedFields(pool): void {
  const {config, autoscaling} = pool;
  const model = config.spot ? 'spot' : 'on-demand';
  config.resourceLabels = {...config.resourceLabels, 'goog-gke-node-pool-provisioning-model': model};
  config.bootDisk = {diskType: config.diskType, sizeGb: String(config.diskSizeGb)};
  config.kubeletConfig = {insecureKubeletReadonlyPortEnabled: false, maxParallelImagePulls: 2, ...config.kubeletConfig};
  if (autoscaling?.enabled && !['ANY', 'BALANCED'].includes(autoscaling.locationPolicy))
    autoscaling.locationPolicy = config.spot || config.preemptible ? 'ANY' : 'BALANCED';
  addOwnLabelsAndTaints(pool);
}

function addOwnLabelsAndTaints({config, networkConfig, queuedProvisioning}): void {
  if (networkConfig.acceleratorNetworkProfile)
    config.labels = {...config.labels, 'gke.networks.io/accelerator-network-profile': 'auto'};
  const own = [
    config.accelerators?.length > 0 && {key: 'nvidia.com/gpu', value: 'present'},
    tpuChips(config.machineType) && {key: 'google.com/tpu', value: 'present'},
    queuedProvisioning?.enabled && {key: 'cloud.google.com/gke-queued', value: 'true'},
    config.sandboxConfig && {key: 'sandbox.gke.io/runtime', value: 'gvisor'},
  ];
  for (const taint of own.filter(Boolean)) {
    if (!config.taints?.some(({key}) => key === taint.key))
      config.taints = [...(config.taints ?? []), {...taint, effect: 'NO_SCHEDULE'}];
  }
  if (config.sandboxConfig) config.labels = {...config.labels, 'sandbox.gke.io/runtime': 'gvisor'};
}

export function checkLabels(labels = {}): void {
  for (const key of Object.keys(labels))
    ensure(!key.startsWith('node-role.kubernetes.io/'), `Applying kubernetes label is not allowed: ${key}.`);
  ensure(
    !('sandbox.gke.io/runtime' in labels),
    'Node labels with key "sandbox.gke.io/runtime" are managed by GKE or Kubernetes and must not be manually specified.',
  );
}

export function checkVersion(version: string, cluster, offered: string[]): void {
  const master = cluster.currentMasterVersion;
  ensure(offered.includes(version) || version === master, `Node version "${version}" is unsupported.`);
  ensure(
    compareVersions(version, master) <= 0,
    `desired node version (${version}) cannot be greater than current master version (${master})`,
  );
  ensure(
    numbers(master)[1] - numbers(version)[1] <= 2,
    `Node version "${version}" must not be more than 2 minor versions behind the master.`,
  );
}

/** Validates a new pool, or an existing pool with an update applied. */
export function checkPool(pool, cluster, region: string): void {
  const {config, autoscaling = {}, management, upgradeSettings, placementPolicy = {}, networkConfig} = pool;
  ensure(
    /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/.test(pool.name),
    `Node_pool.name must be a match of regex '(?:[a-z](?:[-a-z0-9]{0,38}[a-z0-9])?)'.`,
  );
  for (const zone of pool.locations)
    ensure(
      zone.startsWith(`${region}-`) && isOffered('zones', zone),
      `Location "${zone}" is not a zone of region "${region}".`,
    );
  ensure(isOffered('machineTypes', config.machineType), `Invalid machine type ${config.machineType}.`);
  ensure(!pool.queuedProvisioning?.enabled || autoscaling.enabled, 'Queued provisioning requires autoscaling.');
  ensure(
    upgradeSettings.maxSurge || upgradeSettings.maxUnavailable,
    'Either max_surge or max_unavailable must be greater than 0.',
  );
  ensure(
    config.workloadMetadataConfig?.mode !== 'GKE_METADATA' || cluster.workloadIdentityConfig,
    'Workload Identity must be enabled on the cluster before GKE_METADATA can be used on a node pool.',
  );
  ensure(
    !(autoscaling.maxNodeCount && autoscaling.totalMaxNodeCount),
    'Node pool autoscaling cannot have both per-zone and total limits.',
  );
  ensure(
    !autoscaling.enabled || (autoscaling.maxNodeCount ?? 0) >= (autoscaling.minNodeCount ?? 0),
    'Maximum node count must be at least the minimum.',
  );
  ensure(
    !(networkConfig.acceleratorNetworkProfile && networkConfig.additionalNodeNetworkConfigs),
    'An accelerator network profile excludes additional node networks.',
  );
  if (networkConfig.acceleratorNetworkProfile) {
    const isNewEnough = compareVersions(pool.version, '1.34.1-gke.2037000') >= 0;
    const hasDataplane = cluster.networkConfig?.datapathProvider === 'ADVANCED_DATAPATH';
    ensure(
      isNewEnough && hasDataplane && pool.locations.length === 1,
      'This node pool cannot have an accelerator network profile.',
    );
  }
  // Google documents this rule, but not the error message.
  ensure(
    !/^ubuntu/i.test(config.imageType) ||
      !config.accelerators?.some(each => each.gpuDriverInstallationConfig?.gpuDriverVersion === 'LATEST'),
    'GPU driver version LATEST is available only for nodes that use Container-Optimized OS.',
  );
  if (config.flexStart) {
    ensure(
      autoscaling.enabled && !pool.initialNodeCount,
      'Flex start node pools require autoscaling and an initial node count of 0.',
    );
    ensure(!management.autoRepair, 'Flex start node pools do not support auto repair.');
    ensure(
      config.reservationAffinity?.consumeReservationType === 'NO_RESERVATION',
      'Flex start node pools do not support reservations.',
    );
  }

  const size = sliceSize(pool);
  ensure(
    !tpuChips(config.machineType) || !placementPolicy.type || size > 1,
    'Placement policy is not supported for single-host TPU slices.',
  );
  if (size === undefined) return;
  ensure(size > 1, 'TPU topology must not be set for single-host TPU slices.');
  ensure(
    !config.machineType.startsWith('tpu7') || placementPolicy.policyName,
    `Machine type ${config.machineType} requires a workload policy.`,
  );
  ensure(pool.locations.length === 1, 'Multi-host TPU node pools must be in exactly one zone.');
  checkSize(pool, pool.initialNodeCount ?? 0);
  ensure(
    !autoscaling.enabled || autoscaling.maxNodeCount === size,
    `Maximum node count must be ${size} for this TPU topology.`,
  );
}

function checkSize(pool, nodes: number): void {
  const size = sliceSize(pool);
  ensure(
    size === undefined || [0, size].includes(nodes),
    `The number of nodes (${nodes}) does not match the TPU topology, which needs ${size}.`,
  );
}
