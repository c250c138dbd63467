// k3s's data folder, which is fixed once a node exists.
import {posix} from 'node:path';
import {list} from '../../../base/text.ts';
import {dataDirProblem} from '../../../config/data-dir.ts';
import type {Host} from '../../../config/host.ts';
import type {K3sConfig} from '../config/settings.ts';
import {valuesOf} from '../observe/config-files.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {MARK_FILE} from '../observe/mark.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';

export const DEFAULT_DATA_DIR = '/var/lib/rancher/k3s';

const normalised = (path: string) => posix.normalize(path).replace(/(?<=.)\/$/, '');

/** Undefined for k3s's default. */
export function customDataDir(path: string | undefined): string | undefined {
  return path && normalised(path) !== DEFAULT_DATA_DIR ? normalised(path) : undefined;
}

export function dataDirIn(settings: K3sConfig | undefined): string | undefined {
  return customDataDir(valuesOf(settings?.['data-dir']).at(-1));
}

/** Why nodepool cannot rely on the folder that the host's scripts use. */
export function unusableDataDir({k3s, mark, dataDir, unreadable}: HostFacts): string | undefined {
  // An uninstall deletes the settings that name the folder before it deletes the unit.
  if (!k3s || unreadable?.length || mark?.stage === 'removing') return undefined;
  const configured = dataDirIn(k3s.own);
  const where = `its k3s is set to keep its data in ${configured ?? DEFAULT_DATA_DIR}`;
  const problem = configured && dataDirProblem(configured);
  if (problem) return `${where}, which cannot be a "dataDir": it ${problem}`;
  if (configured === customDataDir(dataDir)) return undefined;
  if (!mark) return `${where}, in a form that nodepool cannot follow. Write "data-dir" there as a plain path.`;
  const hint = `Put "data-dir" back. If the data has been moved, remove ${MARK_FILE}, and plan with "adopt: true".`;
  return `${where}, but its data was in ${dataDir ?? DEFAULT_DATA_DIR}. ${hint}`;
}

export function changedDataDir(host: Host, {k3s, dataDir}: HostFacts): string | undefined {
  const [present, wanted] = [customDataDir(dataDir), customDataDir(host.dataDir)];
  if (!k3s || present === wanted) return undefined;
  const folder = present ?? DEFAULT_DATA_DIR;
  const hint = `Give this host "dataDir: ${folder}". To move its data, remove the host, apply, and add it again.`;
  return `its k3s keeps its data in ${folder}, which cannot change to ${wanted ?? DEFAULT_DATA_DIR}. ${hint}`;
}

/** The GPU operator has one path to containerd's settings for all nodes. */
export function dataDirOfGpuNodes(builder: PlanBuilder, nodes: readonly ObservedNode[]): string {
  const {name, gpu} = builder.cluster;
  const folders = [...new Set(nodes.map(({machine}) => machine.dataDir ?? DEFAULT_DATA_DIR))].sort();
  if (folders.length > 1 && gpu !== false && gpu.values?.toolkit === undefined) {
    const hint = 'Give them the same "dataDir", or set "gpu: false".';
    refuse(builder, `${name}: the GPU operator needs one data folder on all GPU nodes, not ${list(folders)}. ${hint}`);
  }
  return folders[0] ?? DEFAULT_DATA_DIR;
}
