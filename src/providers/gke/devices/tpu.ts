import {list} from '../../../base/text.ts';
import type {Device} from './device.ts';

interface TpuFamily {
  /** The machine type without its suffix, `-1t` or `-4t`. */
  machine: string;
  accelerator: string;
  /** The number in a short name counts cores. */
  coresPerChip: 1 | 2;
  /** The topologies that are not made of whole 4x4x4 cubes. */
  small: string[];
  maxCubes: number;
  /**
   * Default topologies for short names. For a chip count that is not listed, the default has the shortest first sides.
   */
  preferred?: string;
  sidesInAnyOrder?: true;
  workloadPolicy?: true;
  networkProfile?: true;
}

const CUBE = 64;
const LONGEST_SIDE = 256;
const MULTI_HOST_PODS = 15;
const FLAT = ['2x4', '4x4', '4x8', '8x8', '8x16', '16x16'];
const UNDER_A_CUBE = ['2x2x1', '2x2x2', '2x2x4', '2x4x4'];
const V5P_PREFERRED = `
  4x8x8 4x8x12 4x8x20 4x8x28 4x8x44 4x8x52 4x8x68 4x8x76 4x8x92 4x8x116 4x8x124 4x12x12 4x12x20 4x12x28 4x12x44 4x12x52
  4x12x68 4x12x76 4x20x20 4x20x28 4x20x44 4x28x28 8x8x8 8x8x12 8x8x16 8x8x20 8x8x28 8x8x44 8x8x52 8x8x68 8x8x76 8x8x92
  8x12x12 8x12x16 8x12x20 8x12x28 8x12x44 8x12x52 8x16x16 8x16x20 8x16x28 8x16x44 8x20x20 8x20x28 12x12x12 12x12x16
  12x12x20 12x12x24 12x12x28 12x12x36 12x16x16 12x16x20 12x16x24 12x16x28 12x20x20 12x20x24 12x24x24 16x16x16 16x16x20
  16x16x24 16x20x28`;

const SEVENTH = {coresPerChip: 2 as const, small: ['1x1x1', ...UNDER_A_CUBE], workloadPolicy: true as const};

const FAMILIES = new Map<string, TpuFamily>(
  Object.entries({
    v4: {
      machine: 'ct4p-hightpu',
      accelerator: 'tpu-v4-podslice',
      coresPerChip: 2,
      small: UNDER_A_CUBE,
      maxCubes: 64,
      preferred: '4x8x8 8x8x8 8x8x12 8x8x16 8x16x16',
      sidesInAnyOrder: true,
    },
    v5litepod: {
      machine: 'ct5lp-hightpu',
      accelerator: 'tpu-v5-lite-podslice',
      coresPerChip: 1,
      small: FLAT,
      maxCubes: 0,
    },
    v5p: {
      machine: 'ct5p-hightpu',
      accelerator: 'tpu-v5p-slice',
      coresPerChip: 2,
      small: UNDER_A_CUBE,
      maxCubes: 140,
      preferred: V5P_PREFERRED,
    },
    v6e: {
      machine: 'ct6e-standard',
      accelerator: 'tpu-v6e-slice',
      coresPerChip: 1,
      small: ['1x1', '2x2', ...FLAT],
      maxCubes: 0,
      networkProfile: true,
    },
    tpu7: {...SEVENTH, machine: 'tpu7-standard', accelerator: 'tpu7', maxCubes: 4, preferred: '4x8x8'},
    tpu7x: {
      ...SEVENTH,
      machine: 'tpu7x-standard',
      accelerator: 'tpu7x',
      maxCubes: 144,
      preferred: `${V5P_PREFERRED} 16x16x32 16x24x24`,
    },
  }),
);

export const TPU_FAMILIES = [...FAMILIES.keys()];

const sidesOf = (topology: string) => topology.split('x').map(Number);
const chipsOf = (topology: string) => sidesOf(topology).reduce((product, side) => product * side, 1);

/** `size` is what follows the family in a name: `128` or `4x4x4`. */
export function findTpu(familyName: string, size: string): Device | undefined {
  const family = FAMILIES.get(familyName);
  if (!family || !/^[1-9]\d{0,5}(x[1-9]\d{0,2}){0,2}$/.test(size)) return undefined;
  const topology = size.includes('x') ? size : defaultTopology(family, Number(size) / family.coresPerChip);
  if (!topology || !isPossible(family, topology)) return undefined;

  const chips = chipsOf(topology);
  const chipsPerVm = Math.min(chips, 4);
  const shortName = `${familyName}-${chips * family.coresPerChip}`;
  const together = family.workloadPolicy ? 'workload-policy' : 'compact';
  return {
    name: topology === defaultTopology(family, chips) ? shortName : `${familyName}-${topology}`,
    shortName,
    kind: 'TPU',
    machineType: `${family.machine}-${chipsPerVm}t`,
    accelerator: family.accelerator,
    topology,
    chipsPerVm,
    vmsPerSlice: chips / chipsPerVm,
    placement: chips > chipsPerVm ? together : 'none',
    networkProfile: family.networkProfile ?? false,
    maxPodsPerNode: chips > chipsPerVm ? MULTI_HOST_PODS : undefined,
  };
}

/** Every short name, smallest first within its family. */
export function allTpus(): Device[] {
  return [...FAMILIES].flatMap(([name, {small, maxCubes, coresPerChip}]) => {
    const chips = [...small.map(chipsOf), ...Array.from({length: maxCubes}, (_, index) => (index + 1) * CUBE)];
    return chips.flatMap(amount => findTpu(name, String(amount * coresPerChip)) ?? []);
  });
}

/** The family of a TPU machine type, such as `v5p` for `ct5p-hightpu-4t`. */
export function tpuFamilyOf(machineType: string): string | undefined {
  return [...FAMILIES].find(([, {machine}]) => machineType.startsWith(`${machine}-`))?.[0];
}

/** Undefined for a machine type without TPUs. */
export function chipsOfTpuVm(machineType: string): number | undefined {
  return Number(/^(?:ct|tpu)\w+-\w+-(\d)t$/.exec(machineType)?.[1]) || undefined;
}

/** The VMs of a multi-host slice. Undefined for a single host, and for a machine type without TPUs. */
export function vmsInTopology(machineType: string, topology: string | undefined): number | undefined {
  const vms = topology && chipsOf(topology) / (chipsOfTpuVm(machineType) ?? Infinity);
  return vms && vms > 1 ? vms : undefined;
}

/** A sentence for error messages that describes a family's valid topologies. */
export function topologyRule(familyName: string): string | undefined {
  const family = FAMILIES.get(familyName);
  if (!family) return undefined;
  if (family.maxCubes === 0) return `A ${familyName} topology is ${list(family.small, {conjunction: 'or'})}.`;
  const sides = `three multiples of 4${family.sidesInAnyOrder ? '' : ', smallest first,'}`;
  return `A ${familyName} topology is ${family.small.join(', ')}, or ${sides} with up to ${family.maxCubes * CUBE} chips.`;
}

function isPossible(family: TpuFamily, topology: string): boolean {
  if (family.small.includes(topology)) return true;
  const sides = sidesOf(topology);
  return (
    sides.length === 3 &&
    sides.every(side => side % 4 === 0 && side <= LONGEST_SIDE) &&
    (family.sidesInAnyOrder ?? sides.every((side, index) => side >= (sides[index - 1] ?? 0))) &&
    chipsOf(topology) <= family.maxCubes * CUBE
  );
}

function defaultTopology(family: TpuFamily, chips: number): string | undefined {
  const named = [...family.small, ...(family.preferred?.match(/\S+/g) ?? [])].find(each => chipsOf(each) === chips);
  if (named) return named;
  for (let a = 4; a ** 3 <= chips; a += 4) {
    for (let b = a; a * b * b <= chips; b += 4) {
      const topology = `${a}x${b}x${chips / (a * b)}`;
      if (isPossible(family, topology)) return topology;
    }
  }
  return undefined;
}
