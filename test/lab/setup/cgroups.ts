import {existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {systemClock} from '../../../src/base/clock.ts';
import {errorCodeOf} from '../../../src/base/errors.ts';
import {poll} from '../../../src/base/retry.ts';

const MOUNT = '/sys/fs/cgroup';

/** Where a lab's cgroups go, one for each hierarchy. */
export function cgroupsFor(name: string): string[] {
  const leaf = `nodepool-lab-${name}`;
  // In cgroup v2, a cgroup that contains processes, as the caller's does, cannot delegate controllers to its children.
  if (existsSync(join(MOUNT, 'cgroup.controllers'))) return [join(MOUNT, leaf)];

  // In version 1 the lab nests under the caller, and so stays within the caller's limits.
  const lines = readFileSync('/proc/self/cgroup', 'utf8').trim().split('\n');
  const parents = lines.map(line => {
    const [, controllers, path] = /^\d+:(?:name=)?([^:]*):(.*)$/.exec(line)!;
    return join(MOUNT, controllers || 'unified', path!);
  });
  return parents.filter(parent => existsSync(parent)).map(parent => join(parent, leaf));
}

export function createCgroup(folder: string): void {
  mkdirSync(folder, {recursive: true});
  if (!existsSync(join(folder, 'cgroup.clone_children')) || !existsSync(join(folder, 'cpuset.cpus'))) return;
  // A new v1 cpuset has no CPUs, so no process can join it.
  for (const file of ['cpuset.cpus', 'cpuset.mems']) {
    writeFileSync(join(folder, file), readFileSync(join(dirname(folder), file)));
  }
  writeFileSync(join(folder, 'cgroup.clone_children'), '1');
}

/** Lets the hosts' cgroups below this one use every controller that it has. */
export function delegateControllers(folder: string): void {
  if (!existsSync(join(folder, 'cgroup.controllers'))) return;
  const controllers = readFileSync(join(folder, 'cgroup.controllers'), 'utf8').match(/\S+/g) ?? [];
  for (const name of controllers) writeFileSync(join(folder, 'cgroup.subtree_control'), `+${name}`);
}

/** Removes cgroups recursively, waiting for their killed processes to exit. */
export async function removeCgroups(folders: readonly string[]): Promise<void> {
  const removed = await poll(systemClock, {timeoutMs: 60_000, intervalMs: 25}, async () => {
    return folders.every(removeIfEmpty) || undefined;
  });
  if (!removed) throw new Error(`Processes are still running in ${folders.filter(existsSync).join(', ')}.`);
}

function removeIfEmpty(folder: string): boolean {
  try {
    const children = readdirSync(folder, {withFileTypes: true}).filter(entry => entry.isDirectory());
    for (const child of children) removeIfEmpty(join(folder, child.name));
    rmdirSync(folder);
    return true;
  } catch (error) {
    if (errorCodeOf(error) === 'EBUSY') return false;
    if (errorCodeOf(error) === 'ENOENT') return true;
    throw error;
  }
}
