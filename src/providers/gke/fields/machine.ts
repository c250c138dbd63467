// The fields of a node's hardware.
import {isRecord, type Json} from '../../../base/json.ts';
import {workloadPolicyName} from '../devices/device.ts';
import {needsHyperdisk} from '../devices/machines.ts';
import {valueFlag} from '../gcloud/flags.ts';
import type {NodePool} from '../observe/replies.ts';
import {NONE, number, pairs, RECREATES, text, textOf, valueAt, type PoolField, type Settings} from './field.ts';

const DRIVERS: Record<string, string> = {DEFAULT: 'default', LATEST: 'latest'};
const SHARING: Record<string, string> = {TIME_SHARING: 'time-sharing', MPS: 'mps'};

function acceleratorFlag(all: Settings): string[] {
  const {'accelerator.type': type, 'accelerator.partition': partition, 'accelerator.sharing': sharing} = all;
  if (!type) return [];
  // Only Container-Optimized OS has the latest driver.
  const driver = all['accelerator.driver'] ?? (textOf(all.imageType).startsWith('UBUNTU') ? 'default' : 'latest');
  const options = {
    type,
    count: all['accelerator.count'] ?? 1,
    'gpu-driver-version': driver,
    'gpu-partition-size': partition === NONE ? undefined : partition,
    'gpu-sharing-strategy': valueAt(sharing, 'strategy'),
    'max-shared-clients-per-gpu': valueAt(sharing, 'clients'),
  };
  return valueFlag('accelerator', pairs(options));
}

function gpuField(
  name: string,
  read: (gpu: NodePool['config']['accelerators'][number]) => Json,
  details: Partial<PoolField>,
): PoolField {
  return {
    key: `accelerator.${name}`,
    flags: ['accelerator'],
    paths: ['config.accelerators'],
    read: ({config: {accelerators}}) => accelerators[0] && read(accelerators[0]),
    toFlags: (_value, all) => acceleratorFlag(all),
    fits: ({hasGpu}) => hasGpu,
    ...details,
  };
}

const GPU_UPDATE = {...RECREATES, group: 'accelerator'};
/** A change of machine type goes in the same call. */
export const MACHINE_UPDATE = {...RECREATES, group: 'machine'};

export const MACHINE_FIELDS: PoolField[] = [
  gpuField('type', gpu => gpu.acceleratorType, {
    preset: ({device}) => (device?.kind === 'GPU' ? device.accelerator : undefined),
    machineBound: true,
  }),
  gpuField('count', gpu => gpu.acceleratorCount, {
    stated: ({accelerator}) => (accelerator?.type ? (accelerator.count ?? 1) : undefined),
    preset: ({device}) => (device?.kind === 'GPU' ? device.chipsPerVm : undefined),
    machineBound: true,
  }),
  gpuField('driver', gpu => DRIVERS[gpu.gpuDriverInstallationConfig.gpuDriverVersion] ?? 'disabled', {
    gkeDefault: () => 'latest',
  }),
  gpuField('partition', gpu => gpu.gpuPartitionSize || NONE, {
    gkeDefault: () => NONE,
    update: GPU_UPDATE,
    machineBound: true,
  }),
  gpuField(
    'sharing',
    ({gpuSharingConfig: {gpuSharingStrategy, maxSharedClientsPerGpu: clients}}) =>
      clients > 0 ? {strategy: SHARING[gpuSharingStrategy] ?? 'time-sharing', clients} : NONE,
    {gkeDefault: () => NONE, update: GPU_UPDATE},
  ),
  {
    key: 'placement',
    flags: ['placement-type', 'placement-policy'],
    allowedInExtraArgs: true,
    paths: ['placementPolicy.type', 'placementPolicy.policyName'],
    read({placementPolicy: {policyName, type}}) {
      if (policyName) return {policy: policyName};
      return type === 'COMPACT' ? 'compact' : NONE;
    },
    toFlags(value) {
      if (isRecord(value)) return valueFlag('placement-policy', textOf(value.policy as Json));
      return value === NONE ? [] : ['--placement-type=COMPACT'];
    },
    gkeDefault: () => NONE,
    preset({device}) {
      if (device?.placement === 'workload-policy') return {policy: workloadPolicyName(device)};
      return device?.placement === 'compact' ? 'compact' : undefined;
    },
    machineBound: true,
  },
  number('disk.size', 'disk-size', 'config.diskSizeGb', {
    paths: ['config.diskSizeGb', 'config.bootDisk.sizeGb'],
    read: ({config}) => config.diskSizeGb || undefined,
    gkeDefault: () => 100,
    update: MACHINE_UPDATE,
  }),
  text('disk.type', 'disk-type', 'config.diskType', {
    paths: ['config.diskType', 'config.bootDisk.diskType'],
    read: ({config}) => config.diskType || undefined,
    gkeDefault: ({machineType}) => (needsHyperdisk(machineType) ? 'hyperdisk-balanced' : 'pd-balanced'),
    update: MACHINE_UPDATE,
    machineBound: true,
  }),
  text('disk.kmsKey', 'boot-disk-kms-key', 'config.bootDiskKmsKey', {allowedInExtraArgs: true}),
  number('localSsd', 'ephemeral-storage-local-ssd', 'config.ephemeralStorageLocalSsdConfig.localSsdCount', {
    // gcloud accepts only one of these three.
    flags: ['ephemeral-storage-local-ssd', 'local-ssd-count', 'local-nvme-ssd-block'],
    allowedInExtraArgs: true,
    toFlags: count => (count === 0 ? [] : valueFlag('ephemeral-storage-local-ssd', pairs({count}))),
    machineBound: true,
  }),
];
