// The GPU and CPU shapes. Unlike TPUs they follow no rule, so each is listed.
import type {Device} from './device.ts';

function gpu(
  name: string,
  machineType: string,
  accelerator: string,
  chipsPerVm: number,
  needs: Partial<Device> = {},
): Device {
  const plain = {vmsPerSlice: 1, placement: 'none', networkProfile: false} as const;
  return {name, shortName: name, kind: 'GPU', machineType, accelerator, chipsPerVm, ...plain, ...needs};
}

function cpus(machineType: string, maxVms: number): Device[] {
  const chipsPerVm = Number(machineType.split('-').at(-1));
  return Array.from({length: Math.log2(maxVms) + 1}, (_, power) => {
    const name = `${machineType}-${2 ** power}`;
    return {
      name,
      shortName: name,
      kind: 'CPU',
      machineType,
      chipsPerVm,
      vmsPerSlice: 2 ** power,
      placement: 'none',
      networkProfile: false,
    };
  });
}

const NETWORKED = {networkProfile: true};
const RACK = {...NETWORKED, topology: '1x72', placement: 'workload-policy'} as const;

export const GPUS: readonly Device[] = [
  ...[1, 2, 4, 8].map(chips => gpu(`l4-${chips}`, `g2-standard-${chips * 12}`, 'nvidia-l4', chips)),
  ...[1, 2, 4, 8].map(chips => gpu(`a100-40gb-${chips}`, `a2-highgpu-${chips}g`, 'nvidia-tesla-a100', chips)),
  gpu('h100-80gb-8', 'a3-highgpu-8g', 'nvidia-h100-80gb', 8, NETWORKED),
  gpu('h100-mega-80gb-8', 'a3-megagpu-8g', 'nvidia-h100-mega-80gb', 8, {...NETWORKED, maxPodsPerNode: 32}),
  gpu('h200-141gb-8', 'a3-ultragpu-8g', 'nvidia-h200-141gb', 8, NETWORKED),
  gpu('b200-8', 'a4-highgpu-8g', 'nvidia-b200', 8, NETWORKED),
  gpu('gb200-4', 'a4x-highgpu-4g', 'nvidia-gb200', 4, RACK),
  gpu('gb200-4-nolssd', 'a4x-highgpu-4g-nolssd', 'nvidia-gb200', 4, RACK),
];

export const CPUS: readonly Device[] = [
  ...cpus('m1-megamem-96', 1),
  ...cpus('n2-standard-4', 256),
  ...cpus('n2-standard-32', 2048),
  ...cpus('n2-standard-64', 1),
];

/** The VMs in a GB200 rack of 72 GPUs. One workload policy covers at most one rack. */
export const VMS_PER_RACK = 18;

/** The machine types that come with GPUs. A name that ends in `-8g` has eight of them. */
const BUILT_IN_GPUS: [machineType: RegExp, type: string, count?: number][] = [
  [/^a2-(high|mega)gpu-/, 'nvidia-tesla-a100'],
  [/^a2-ultragpu-/, 'nvidia-a100-80gb'],
  [/^a3-(high|edge)gpu-/, 'nvidia-h100-80gb'],
  [/^g2-standard-(4|8|16|32)$/, 'nvidia-l4', 1],
  ...[1, 2, 4, 8].map((count): [RegExp, string, number] => [
    new RegExp(`^g4-standard-${count * 48}$`),
    'nvidia-rtx-pro-6000',
    count,
  ]),
];

export function builtInGpus(machineType: string): {type: string; count: number} | undefined {
  const device = GPUS.find(each => each.machineType === machineType);
  if (device?.accelerator) return {type: device.accelerator, count: device.chipsPerVm};
  const [, type, count] = BUILT_IN_GPUS.find(([pattern]) => pattern.test(machineType)) ?? [];
  return type ? {type, count: count ?? Number(/-(\d+)g/.exec(machineType)?.[1] ?? 1)} : undefined;
}

/** The fourth generation boots only from Hyperdisk, which older machines cannot boot from. */
export function needsHyperdisk(machineType: string): boolean {
  return /^[a-z]4[a-z]?-/.test(machineType);
}

export function isArm(machineType: string): boolean {
  return /^(t2a|c4a|n4a|a4x)-/.test(machineType);
}
