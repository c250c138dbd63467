// The price of one node: the policy's, or else the list's.
import {didYouMean} from '../../../base/text.ts';
import type {Policy} from '../../../config/policy.ts';
import type {PricedCapacity} from '../../../config/prices.ts';
import type {Capacity} from '../config/pool.ts';
import {findDevice} from '../devices/catalogue.ts';
import {builtInGpus, GPUS} from '../devices/machines.ts';
import {chipsOfTpuVm, TPU_FAMILIES, tpuFamilyOf} from '../devices/tpu.ts';
import {capacityOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {CHIP_PRICES, MACHINE_PRICES, VCPU_PRICES, type ListPrice} from './list-prices.ts';

/** All that a node's price depends on. */
export interface NodeKind {
  machineType: string;
  accelerator?: {type?: string; count?: number};
  capacity: Capacity;
}

export interface NodePrice {
  /** In US dollars an hour. Null if unknown, and 0 for a reserved node, which is billed whether it runs or not. */
  hourly: number | null;
  /** What `prices` would have to list, such as `b200 (spot)`. Set if the price is unknown. */
  unpriced?: string;
  reserved?: true;
}

const MACHINE_TYPE = /^([a-z]{1,3}\d[a-z]{0,2}-[a-z]{4,}|custom-\d)/;

/** The accelerators that no device of the catalogue has. */
const OTHER_CHIPS = ['a100-80gb', 'rtx-pro-6000', 't4', 'p4', 'p100', 'v100'];

export function kindOfPool(live: NodePool, project: string): NodeKind {
  const [gpu] = live.config.accelerators;
  return {
    machineType: live.config.machineType,
    accelerator: gpu && {type: gpu.acceleratorType, count: gpu.acceleratorCount},
    capacity: capacityOf(live, project),
  };
}

export function priceOfNode({machineType, accelerator, capacity}: NodeKind, {prices}: Policy): NodePrice {
  if (typeof capacity === 'object') return {hourly: 0, reserved: true};
  const billedAs = capacity === 'preemptible' ? 'spot' : capacity;
  const stated = (name: string) => statedPrice(prices, name, billedAs);
  const listed = (table: typeof CHIP_PRICES, name: string) => listPrice(table, name, billedAs);
  const unknown = (name: string) => ({hourly: null, unpriced: `${name} (${billedAs})`});

  const builtIn = builtInChips(machineType);
  if (builtIn) {
    const {name, count} = builtIn;
    const hourly =
      stated(machineType) ??
      times(stated(name), count) ??
      listed(MACHINE_PRICES, machineType) ??
      times(listed(CHIP_PRICES, name), count);
    return hourly === undefined ? unknown(name) : {hourly};
  }

  const [, shape = '', vcpus] = /^(\w+-[a-z]+)-(\d+)$/.exec(machineType) ?? [];
  const machine =
    stated(machineType) ?? listed(MACHINE_PRICES, machineType) ?? times(listed(VCPU_PRICES, shape), Number(vcpus));
  if (machine === undefined) return unknown(machineType);
  if (!accelerator?.type) return {hourly: machine};
  const name = chipNameOf(accelerator.type);
  const gpus = times(stated(name) ?? listed(CHIP_PRICES, name), accelerator.count ?? 1);
  return gpus === undefined ? unknown(name) : {hourly: machine + gpus};
}

/** A misspelt name in `prices` would leave the list price in force without a word. */
export function unmatchedPrices(policy: Policy): string[] {
  const chips = [...TPU_FAMILIES, ...GPUS.map(gpu => chipNameOf(gpu.accelerator ?? '')), ...OTHER_CHIPS];
  return Object.keys(policy.prices).flatMap(name => {
    const device = findDevice(name);
    if (chips.includes(name) || (MACHINE_TYPE.test(name) && !device)) return [];
    const meant = device
      ? (builtInChips(device.machineType)?.name ?? device.machineType)
      : chips.find(chip => chip.startsWith(`${name.toLowerCase()}-`) || chip === name.replace(/^v5e$/, 'v5litepod'));
    const hint = meant ? ` Did you mean "${meant}"?` : didYouMean(name, chips);
    const where = policy.locate(['prices', name]);
    return [`${where}: "prices" names ${name}, which is neither a chip nor a machine type, so it is not used.${hint}`];
  });
}

function builtInChips(machineType: string): {name: string; count: number} | undefined {
  const [family, count] = [tpuFamilyOf(machineType), chipsOfTpuVm(machineType)];
  if (family && count) return {name: family, count};
  const gpus = builtInGpus(machineType);
  return gpus && {name: chipNameOf(gpus.type), count: gpus.count};
}

/** As in a device's name, without the count: `h100-80gb`. */
function chipNameOf(acceleratorType: string): string {
  return acceleratorType.replace(/^nvidia-(tesla-)?/, '').replace(/^a100$/, 'a100-40gb');
}

/** Flex-start is a discount on the on-demand price, which stands in for it as an upper bound. */
function statedPrice(prices: Policy['prices'], name: string, capacity: PricedCapacity): number | undefined {
  const price = Object.hasOwn(prices, name) ? prices[name] : undefined;
  if (typeof price !== 'object') return price;
  return price[capacity] ?? (capacity === 'flex-start' ? price['on-demand'] : undefined);
}

function listPrice(table: Readonly<Record<string, ListPrice>>, name: string, capacity: PricedCapacity) {
  return table[name]?.[capacity === 'spot' ? 1 : 0];
}

function times(price: number | undefined, amount: number): number | undefined {
  return price === undefined ? undefined : price * amount;
}
