import {UserError} from '../../../base/errors.ts';
import type {DeviceListing} from '../../provider.ts';
import {hintForUnknownDevice, allDevices, findDevice} from './catalogue.ts';
import type {Device} from './device.ts';

const HEADING = ['DEVICE', 'KIND', 'MACHINE TYPE', 'TOPOLOGY', 'NODES', 'CHIPS', 'PLACEMENT'];

export function listDevices(filter: string | undefined): DeviceListing {
  const devices = filter === undefined ? allDevices() : matching(filter.toLowerCase());
  return {devices, table: [HEADING, ...devices.map(rowOf)]};
}

function matching(filter: string): Device[] {
  const exact = findDevice(filter);
  if (exact) return [exact];
  const tests: ((device: Device) => boolean)[] = [
    ({kind, name}) => kind.toLowerCase() === filter || name.startsWith(`${filter}-`),
    ({name, machineType, accelerator, topology}) =>
      [name, machineType, accelerator, topology].some(text => text?.includes(filter)),
  ];
  const found = tests.map(test => allDevices().filter(test)).find(devices => devices.length > 0);
  if (!found)
    throw new UserError(`No device matches ${JSON.stringify(filter.slice(0, 80))}. ${hintForUnknownDevice(filter)}`);
  return found;
}

function rowOf({name, kind, machineType, topology = '-', chipsPerVm, vmsPerSlice, placement}: Device): string[] {
  const chips = kind === 'CPU' ? '-' : String(chipsPerVm * vmsPerSlice);
  return [name, kind, machineType, topology, String(vmsPerSlice), chips, placement === 'none' ? '-' : placement];
}
