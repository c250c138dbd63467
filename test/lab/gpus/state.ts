// A host's stand-in GPUs, as change-gpus.sh left them.
import {readIfPresent} from '../k3s/files.ts';

/** The device plugin ignores these, because applications cause them. */
const APPLICATION_XIDS = ['13', '31', '43', '45', '68', '109'];

export interface Gpu {
  model: string;
  slot: number;
  healthy: boolean;
}

const linesOf = (file: string) => readIfPresent(file)?.split('\n').filter(Boolean) ?? [];

/** The GPUs that the driver found. */
export function readGpus(): Gpu[] {
  const faults = [...linesOf('/etc/lab-gpu-faults'), ...linesOf('/run/lab-gpu-faults')];
  if (faults.some(fault => fault.endsWith(' no-driver'))) return [];
  const failedBuses = linesOf('/run/lab-kernel-log').flatMap(line => {
    const [, bus, xid = ''] = /PCI:0000:(\d+):00\): (\d+)/.exec(line) ?? [];
    return APPLICATION_XIDS.includes(xid) ? [] : [Number(bus)];
  });
  return linesOf('/etc/lab-gpus')
    .map((model, slot) => ({model, slot, healthy: !failedBuses.includes(slot + 10)}))
    .filter(({slot}) => !faults.includes(`${slot} absent`));
}
