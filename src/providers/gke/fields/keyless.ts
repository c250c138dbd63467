// Settings that have no key. A file sets them with `extraArgs`, and a new node pool inherits them.
import type {Json} from '../../../base/json.ts';
import {valueFlag} from '../gcloud/flags.ts';
import {listIn, NONE, number, pairs, text, textOf, toggle, valueAt, type PoolField} from './field.ts';

const BOUND = {machineBound: true} as const;
const LOCAL_SSD = {...BOUND, flags: ['ephemeral-storage-local-ssd', 'local-ssd-count', 'local-nvme-ssd-block']};
const BLUE_GREEN = 'upgradeSettings.blueGreenSettings';

/** `--flag=name=value` */
const named = (flag: string, name: string) => ({
  toFlags: (value: Json) => valueFlag(flag, pairs({[name]: value})),
});

const FIELDS: PoolField[] = [
  text('minCpuPlatform', 'min-cpu-platform', 'config.minCpuPlatform', BOUND),
  number('threadsPerCore', 'threads-per-core', 'config.advancedMachineFeatures.threadsPerCore', BOUND),
  toggle(
    'nestedVirtualization',
    'enable-nested-virtualization',
    'config.advancedMachineFeatures.enableNestedVirtualization',
    BOUND,
  ),
  toggle('confidentialNodes', 'enable-confidential-nodes', 'config.confidentialNodes.enabled'),
  toggle('confidentialStorage', 'enable-confidential-storage', 'config.enableConfidentialStorage'),
  toggle('fastSocket', 'enable-fast-socket', 'config.fastSocket.enabled', BOUND),
  text('nodeGroup', 'node-group', 'config.nodeGroup', BOUND),
  text('loggingVariant', 'logging-variant', 'config.loggingConfig.variantConfig.variant', {
    read: ({raw}) => valueAt(raw, 'config.loggingConfig.variantConfig.variant'),
    gkeDefault: ({cluster}) =>
      cluster.nodePoolDefaults.nodeConfigDefaults.loggingConfig.variantConfig.variant || 'DEFAULT',
  }),
  number('localSsdCount', 'local-ssd-count', 'config.localSsdCount', LOCAL_SSD),
  number('localNvmeSsdBlock', 'local-nvme-ssd-block', 'config.localNvmeSsdBlockConfig.localSsdCount', {
    ...LOCAL_SSD,
    ...named('local-nvme-ssd-block', 'count'),
  }),
  text(
    'egressBandwidthTier',
    'network-performance-configs',
    'networkConfig.networkPerformanceConfig.totalEgressBandwidthTier',
    {...BOUND, ...named('network-performance-configs', 'total-egress-bandwidth-tier')},
  ),
  text('subnetwork', 'subnetwork', 'networkConfig.subnetwork', {
    read: ({raw}) => valueAt(raw, 'networkConfig.subnetwork'),
    gkeDefault: ({cluster}) => cluster.networkConfig.subnetwork || NONE,
  }),
  {
    key: 'secondaryBootDisks',
    flags: ['secondary-boot-disk'],
    paths: ['config.secondaryBootDisks'],
    read: ({raw}) => valueAt(raw, 'config.secondaryBootDisks'),
    toFlags: disks =>
      listIn(disks).flatMap(disk =>
        valueFlag(
          'secondary-boot-disk',
          pairs({'disk-image': valueAt(disk, 'diskImage'), mode: valueAt(disk, 'mode')}),
        ),
      ),
  },
  text('drainGracePeriod', 'node-drain-grace-period-seconds', 'nodeDrainConfig.graceTerminationDuration'),
  text('drainPdbTimeout', 'node-drain-pdb-timeout-seconds', 'nodeDrainConfig.pdbTimeoutDuration'),
  text('blueGreenSoak', 'node-pool-soak-duration', `${BLUE_GREEN}.nodePoolSoakDuration`),
  {
    key: 'blueGreenBatches',
    flags: ['standard-rollout-policy', 'autoscaled-rollout-policy'],
    paths: [`${BLUE_GREEN}.standardRolloutPolicy`],
    read({raw}) {
      const at = (name: string) => valueAt(raw, `${BLUE_GREEN}.standardRolloutPolicy.${name}`);
      const batch = {'batch-node-count': at('batchNodeCount'), 'batch-percent': at('batchPercentage')};
      return pairs({...batch, 'batch-soak-duration': at('batchSoakDuration')}) || undefined;
    },
    toFlags: policy => valueFlag('standard-rollout-policy', textOf(policy)),
  },
];

export const KEYLESS_FIELDS = FIELDS.map((field): PoolField => ({...field, keyless: true, allowedInExtraArgs: true}));
