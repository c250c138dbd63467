import {didYouMean} from '../../../base/text.ts';
import type {Device} from './device.ts';
import {builtInGpus, CPUS, GPUS} from './machines.ts';
import {allTpus, findTpu, topologyRule, TPU_FAMILIES, tpuFamilyOf} from './tpu.ts';

/** By short name (`v5p-128`, `l4-1`) or by topology (`v5p-4x4x4`). */
export function findDevice(name: string): Device | undefined {
  const [, family = '', size = ''] = /^(\w+)-(\w+)$/.exec(name) ?? [];
  return findTpu(family, size) ?? [...GPUS, ...CPUS].find(device => device.name === name);
}

export function allDevices(): Device[] {
  return [...allTpus(), ...GPUS, ...CPUS];
}

/** How to correct a name that `findDevice` does not know. */
export function hintForUnknownDevice(name: string): string {
  const [family = '', size = ''] = name.replace(/^v5e-/, 'v5litepod-').split('-');
  const rule = topologyRule(family);
  if (rule && name.startsWith('v5e-')) return `Here v5e is called v5litepod. ${rule}`;
  if (rule) return size.includes('x') ? rule : `Run "nodepool devices ${family}" for its sizes.`;
  const names = [...GPUS, ...CPUS].map(device => device.name).concat(TPU_FAMILIES.map(each => `${each}-${size}`));
  return `${didYouMean(name, names)} Run "nodepool devices" for the list, or use "machineType".`.trim();
}

/**
 * The TPU or GPU device that has this machine type and topology. A TPU machine with no topology is a single host.
 * Undefined for a CPU machine, because its devices differ only in their node count.
 */
export function deviceOf(machineType: string, topology?: string): Device | undefined {
  const family = tpuFamilyOf(machineType);
  if (!family) return GPUS.find(device => device.machineType === machineType);
  const shapes = topology ? [topology] : ['1x1', '2x2', '1x1x1', '2x2x1'];
  return shapes.map(shape => findTpu(family, shape)).find(device => device?.machineType === machineType);
}

export interface Chips {
  /** The unit that is printed after a count: `v5p chips`, `H100`. */
  kind: string;
  perNode: number;
}

/** The accelerators of one node: those attached to it, or those built into its machine type. */
export function chipsOfNode(machineType: string, attached?: {type?: string; count?: number}): Chips | undefined {
  const family = tpuFamilyOf(machineType);
  if (family) return {kind: `${family} chips`, perNode: Number(/(\d+)t$/.exec(machineType)?.[1] ?? 4)};
  const builtIn = builtInGpus(machineType);
  const template = /^nvidia-(?:tesla-)?(.+?)(?:-\d+gb)?$/.exec(attached?.type ?? builtIn?.type ?? '')?.[1];
  if (!template) return undefined;
  return {kind: template.toUpperCase().replace('-MEGA', ' Mega'), perNode: attached?.count ?? builtIn?.count ?? 1};
}
