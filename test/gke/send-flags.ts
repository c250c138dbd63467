// Turns gcloud's flags into the API's requests, as its api_adapter.py does, for tests that are too many for gcloud.
// `keys.net.test.ts` checks that the two agree.
import type {Cluster} from '../stand-ins/gke/cluster.ts';
import {GKE_DEFAULT_SCOPES} from '../stand-ins/gke/pool-rules.ts';

const items = (value: string) => value.split(',').filter(Boolean);
const dict = (value: string) => Object.fromEntries(items(value).map(item => /^([^=]*)=?(.*)$/.exec(item).slice(1)));
const upper = (value: string) => value.replaceAll('-', '_').toUpperCase();
const defined = value => JSON.parse(JSON.stringify(value));
/** Undefined if none of its fields is set. */
const message = fields => (Object.keys(defined(fields)).length > 0 ? fields : undefined);

const SCOPES = {'gke-default': GKE_DEFAULT_SCOPES, 'storage-full': ['devstorage.full_control']};
const scopeUrls = (scope: string) =>
  (SCOPES[scope] ?? [scope]).map(name =>
    name.startsWith('https:') ? name : `https://www.googleapis.com/auth/${name}`,
  );

function accelerator(value: string) {
  const {type, count, 'gpu-driver-version': driver, 'gpu-sharing-strategy': strategy, ...more} = dict(value);
  return {
    acceleratorType: type,
    acceleratorCount: count,
    gpuDriverInstallationConfig: {gpuDriverVersion: driver === 'disabled' ? 'INSTALLATION_DISABLED' : upper(driver)},
    gpuPartitionSize: more['gpu-partition-size'],
    gpuSharingConfig: strategy && {
      gpuSharingStrategy: upper(strategy),
      maxSharedClientsPerGpu: more['max-shared-clients-per-gpu'],
    },
  };
}

function systemConfig(json: string) {
  const {kubeletConfig, linuxConfig} = JSON.parse(
    json.replaceAll('CFS', 'Cfs').replaceAll('hugepage_size', 'hugepageSize'),
  );
  return {
    kubeletConfig: kubeletConfig && {...kubeletConfig, podPidsLimit: kubeletConfig.podPidsLimit?.toString()},
    linuxNodeConfig: linuxConfig && {
      sysctls: linuxConfig.sysctl,
      cgroupMode: linuxConfig.cgroupMode,
      hugepages: linuxConfig.hugepageConfig,
    },
  };
}

export function sendFlags(cluster: Cluster, kind: string, pool: string, flags: readonly string[]) {
  const given = flags.map(each => /^--([^=]+)=?(.*)$/.exec(each).slice(1));
  const flag = Object.fromEntries(given);
  const read = (key: string, convert = (value: string): unknown => value) =>
    key in flag ? convert(flag[key]) : undefined;
  const on = (key: string) => (key in flag ? true : `no-${key}` in flag ? false : undefined);
  const switched = (key: string) => message({enabled: on(key)});

  const labels = read('node-labels', dict);
  // gcloud reads taints as a mapping too.
  const taints = read('node-taints', value =>
    Object.entries(dict(value)).map(([key, rest]: [string, string]) => {
      const [value, effect] = rest.split(':');
      return {key, value, effect: effect.replace(/\B[A-Z]/g, '_$&').toUpperCase()};
    }),
  );
  const [tags, resourceLabels, nodes] = [read('tags', items), read('labels', dict), read('num-nodes', Number)];
  const autoscaling = message({
    enabled: on('enable-autoscaling'),
    minNodeCount: read('min-nodes', Number),
    maxNodeCount: read('max-nodes', Number),
    totalMinNodeCount: read('total-min-nodes', Number),
    totalMaxNodeCount: read('total-max-nodes', Number),
    locationPolicy: flag['location-policy'],
  });
  const management = defined({autoRepair: on('enable-autorepair'), autoUpgrade: on('enable-autoupgrade')});
  const upgradeSettings = message({
    maxSurge: read('max-surge-upgrade', Number),
    maxUnavailable: read('max-unavailable-upgrade', Number),
    strategy: on('enable-blue-green-upgrade') ? 'BLUE_GREEN' : on('enable-surge-upgrade') && 'SURGE',
  });
  const config = {
    machineType: flag['machine-type'],
    diskSizeGb: read('disk-size', Number),
    diskType: flag['disk-type'],
    workloadMetadataConfig: read('workload-metadata', mode => ({mode})),
    accelerators: read('accelerator', value => [accelerator(value)]),
    gvnic: switched('enable-gvnic'),
    gcfsConfig: switched('enable-image-streaming'),
    maxRunDuration: flag['max-run-duration'],
    ...(read('system-config-from-file', systemConfig) as object),
  };
  const hold = 'maintenance-exclusion-until-end-of-support';
  const shared = {
    locations: read('node-locations', items),
    nodeDrainConfig: message({respectPdbDuringNodePoolDeletion: on('respect-pdb-during-node-pool-deletion')}),
    queuedProvisioning: switched('enable-queued-provisioning'),
    maintenancePolicy: (on(`add-${hold}`) ?? on(`remove-${hold}`)) && {
      exclusionUntilEndOfSupport: {enabled: `add-${hold}` in flag},
    },
  };
  const enablePrivateNodes = on('enable-private-nodes');

  if (kind === 'delete') return cluster.delete(pool);
  if (kind === 'resize') return cluster.resize(pool, nodes as number);
  if (kind === 'upgrade')
    return cluster.updateCluster({
      desiredNodePoolId: pool,
      desiredNodeVersion: flag['cluster-version'],
      desiredImageType: flag['image-type'],
    });
  if (kind === 'update') {
    const live = cluster.pool(pool);
    if (autoscaling) {
      const desiredNodePoolAutoscaling = {
        ...(autoscaling.enabled !== false && live.autoscaling),
        ...defined(autoscaling),
      };
      return cluster.updateCluster({desiredNodePoolId: pool, desiredNodePoolAutoscaling});
    }
    if (Object.keys(management).length > 0) return cluster.setManagement(pool, {...live.management, ...management});
    const sets = {
      labels: labels && {labels},
      taints: taints && {taints},
      tags: tags && {tags},
      resourceLabels: resourceLabels && {labels: resourceLabels},
    };
    const merged = upgradeSettings && {...live.upgradeSettings, ...defined(upgradeSettings)};
    return cluster.update(
      pool,
      defined({
        ...shared,
        ...config,
        ...sets,
        upgradeSettings: merged,
        nodeNetworkConfig: message({enablePrivateNodes}),
      }),
    );
  }

  const affinities = {none: 'NO_RESERVATION', any: 'ANY_RESERVATION', specific: 'SPECIFIC_RESERVATION'};
  const networks = given.filter(([name]) => name === 'additional-node-network').map(([, value]) => dict(value));
  return cluster.create(
    defined({
      ...shared,
      name: pool,
      version: flag['node-version'],
      initialNodeCount: nodes,
      autoscaling,
      management: {autoRepair: true, autoUpgrade: true, ...management},
      upgradeSettings: {maxSurge: 1, ...defined(upgradeSettings ?? {})},
      placementPolicy: message({
        type: flag['placement-type'],
        tpuTopology: flag['tpu-topology'],
        policyName: flag['placement-policy'],
      }),
      maxPodsConstraint: message({maxPodsPerNode: flag['max-pods-per-node']}),
      networkConfig: message({
        enablePrivateNodes,
        podRange: flag['pod-ipv4-range'],
        acceleratorNetworkProfile: flag['accelerator-network-profile'],
        additionalNodeNetworkConfigs: networks.length > 0 ? networks : undefined,
      }),
      config: {
        ...config,
        labels,
        taints,
        tags,
        resourceLabels,
        spot: on('spot'),
        preemptible: on('preemptible'),
        flexStart: on('flex-start'),
        reservationAffinity: read('reservation-affinity', affinity => ({
          consumeReservationType: affinities[affinity] ?? upper(affinity),
          values: read('reservation', items),
        })),
        imageType: flag['image-type'],
        serviceAccount: flag['service-account'],
        oauthScopes: [...new Set(items(flag.scopes ?? 'gke-default').flatMap(scopeUrls))].sort(),
        bootDiskKmsKey: flag['boot-disk-kms-key'],
        ephemeralStorageLocalSsdConfig: read('ephemeral-storage-local-ssd', value => ({
          localSsdCount: Number(dict(value).count),
        })),
        shieldedInstanceConfig: message({
          enableSecureBoot: on('shielded-secure-boot'),
          enableIntegrityMonitoring: on('shielded-integrity-monitoring'),
        }),
        sandboxConfig: read('sandbox', value => ({type: upper(dict(value).type)})),
        metadata: read('metadata', dict),
        minCpuPlatform: flag['min-cpu-platform'],
        advancedMachineFeatures: message({threadsPerCore: flag['threads-per-core']}),
        confidentialNodes: switched('enable-confidential-nodes'),
      },
    }),
  );
}
