// The kubelet's and the kernel's settings. gcloud takes them all in one file, which replaces what a node pool has.
import {canonicalJson, sameJson, type Json} from '../../../base/json.ts';
import {SYSTEM_CONFIG_FLAG} from '../gcloud/flags.ts';
import {entriesIn, RECREATES, valueAt, type PoolField, type Settings} from './field.ts';

export const SYSTEM_GROUP = 'system';
/** The parts of the API's NodePool that the file replaces. */
export const SYSTEM_PATHS = ['config.kubeletConfig', 'config.linuxNodeConfig'];

const KUBELET = 'kubelet.';

function systemConfigFlag(all: Settings): string[] {
  const kubelet = Object.entries(all).filter(([key, value]) => key.startsWith(KUBELET) && value !== undefined);
  const linuxConfig = {sysctl: all.sysctls, cgroupMode: all.cgroupMode, hugepageConfig: all.hugepages};
  const config = {
    kubeletConfig:
      kubelet.length > 0
        ? Object.fromEntries(kubelet.map(([key, value]) => [key.slice(KUBELET.length), value]))
        : undefined,
    linuxConfig: Object.values(linuxConfig).some(value => value !== undefined) ? linuxConfig : undefined,
  };
  return [`${SYSTEM_CONFIG_FLAG}=${canonicalJson(config)}`];
}

function systemField(key: string, path: string, details: Partial<PoolField> = {}): PoolField {
  return {
    key,
    flags: [SYSTEM_CONFIG_FLAG.slice(2)],
    allowedInExtraArgs: true,
    paths: [path],
    read: ({raw}) => valueAt(raw, path),
    toFlags: (_value, all) => systemConfigFlag(all),
    update: {...RECREATES, group: SYSTEM_GROUP},
    ...details,
  };
}

/** `name` is the one in gcloud's file and the kubelet's own. The API spells `CFS` as `Cfs`. */
function kubeletField(name: string, details: Partial<PoolField> = {}): PoolField {
  return systemField(KUBELET + name, `config.kubeletConfig.${name.replace('CFS', 'Cfs')}`, details);
}

function kubeletNumber(name: string, details: Partial<PoolField> = {}): PoolField {
  return kubeletField(name, {
    read: ({raw}) => Number(valueAt(raw, `config.kubeletConfig.${name}`)) || undefined,
    ...details,
  });
}

/** The API omits a plain boolean that is false. */
const OFF_BY_DEFAULT = {
  gkeDefault: () => false,
  isSame: (wanted: Json, actual: Json | undefined) => sameJson(wanted, actual ?? false),
};

export const SYSTEM_FIELDS: PoolField[] = [
  ...[
    'cpuManagerPolicy',
    'cpuCFSQuota',
    'cpuCFSQuotaPeriod',
    'topologyManager',
    'memoryManager',
    'containerLogMaxSize',
    'imageMinimumGcAge',
    'imageMaximumGcAge',
  ].map(name => kubeletField(name)),
  ...['podPidsLimit', 'containerLogMaxFiles', 'imageGcLowThresholdPercent', 'imageGcHighThresholdPercent'].map(name =>
    kubeletNumber(name),
  ),
  kubeletNumber('maxParallelImagePulls', {gkeDefault: () => 2}),
  kubeletField('allowedUnsafeSysctls', {
    gkeDefault: () => [],
    isSame: (wanted, actual) => sameJson(wanted, actual ?? []),
  }),
  kubeletField('singleProcessOomKill', OFF_BY_DEFAULT),
  kubeletField('insecureKubeletReadonlyPortEnabled', {
    ...OFF_BY_DEFAULT,
    gkeDefault: ({cluster}) =>
      cluster.nodePoolDefaults.nodeConfigDefaults.nodeKubeletConfig.insecureKubeletReadonlyPortEnabled,
    flags: [SYSTEM_CONFIG_FLAG.slice(2), 'enable-insecure-kubelet-readonly-port'],
  }),
  systemField('sysctls', 'config.linuxNodeConfig.sysctls', {
    gkeDefault: () => ({}),
    isSame: (wanted, actual) => sameJson(wanted, actual ?? {}),
  }),
  systemField('cgroupMode', 'config.linuxNodeConfig.cgroupMode', {keyless: true}),
  systemField('hugepages', 'config.linuxNodeConfig.hugepages', {
    keyless: true,
    machineBound: true,
    read({raw}) {
      const sizes = entriesIn(valueAt(raw, 'config.linuxNodeConfig.hugepages'));
      const counts = sizes.map(([size, pages]) => [size.replace('Size', '_size'), Number(pages)] as const);
      return counts.length > 0 ? Object.fromEntries(counts) : undefined;
    },
  }),
];
