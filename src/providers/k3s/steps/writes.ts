// Where on each host an apply will write, so that the preflight finds a read-only file system before any drain.
import {endpointOf} from '../../../config/host.ts';
import {removalsOf, type Install, type NodeHost, type RolloutPlan, type Tasks} from '../diff/tasks.ts';

/** preflight.sh has the paths of each. */
export type Place = 'mark' | 'settings' | 'service' | 'binary' | 'data' | 'state';

export const ALL_PLACES: readonly Place[] = ['mark', 'settings', 'service', 'binary', 'data', 'state'];

export interface HostWrites {
  machine: NodeHost;
  places: readonly Place[];
}

/** One item for each host that the tasks change, even if they write nothing there. */
export function writesOf(tasks: Tasks): HostWrites[] {
  const all: HostWrites[] = [
    ...[...tasks.joins, ...tasks.nodeRestores].map(({work}) => ({machine: work.machine, places: ALL_PLACES})),
    ...removalsOf(tasks).flatMap(({removal: {machine}}) => (machine ? {machine, places: ALL_PLACES} : [])),
    ...tasks.adoptions.map(({work}) => ({machine: work.machine, places: ['mark'] as const})),
    ...tasks.conversions.map(({work}) => ({machine: work.machine, places: ['settings', 'data', 'state'] as const})),
    ...tasks.updates.map(({work}) => ({machine: work.machine, places: [...ofInstall(work), ...ofRestart(work)]})),
    ...tasks.restarts.map(({work}) => ({machine: work.machine, places: ofRestart(work)})),
  ];
  const byHost = new Map<string, HostWrites>();
  for (const {machine, places} of all) {
    const host = endpointOf(machine.ssh);
    byHost.set(host, {machine, places: [...new Set([...(byHost.get(host)?.places ?? []), ...places])]});
  }
  return [...byHost.values()];
}

function ofInstall({versions, files}: Install): Place[] {
  const settings: Place[] = Object.values(files).some(Boolean) ? ['settings'] : [];
  if (files.proxy) settings.push('service');
  return versions.length > 0 ? [...settings, 'binary', 'state'] : settings;
}

function ofRestart({machine, restart, reverts, bootId}: RolloutPlan): Place[] {
  // A reboot is the usual cure for a file system that an error has made read-only. A server records its lock first.
  if (bootId !== undefined) return machine.role === 'server' ? ['state'] : [];
  if (!restart) return [];
  return reverts ? ['data', 'state'] : ['data'];
}
