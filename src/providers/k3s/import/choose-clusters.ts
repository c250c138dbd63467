import {UserError} from '../../../base/errors.ts';
import {didYouMean, list} from '../../../base/text.ts';
import {endpointOf} from '../../../config/host.ts';
import {nameFrom} from '../../../config/names.ts';
import type {Inventory, InventoryCluster} from './inventory/inventory.ts';

interface ClusterSelection {
  /** `--pool`: import only this SkyPilot pool. */
  pool?: string;
  /** `--cluster`: the imported cluster's name. */
  cluster?: string;
}

/** Selects the clusters to import, and gives each a valid name. */
export function chooseClusters(
  inventory: Inventory,
  path: string,
  {pool, cluster: stated}: ClusterSelection,
): Inventory {
  const all = inventory.clusters.map(each => each.name);
  const picked = inventory.clusters.filter(each => pool === undefined || each.name === pool);
  if (picked.length === 0) {
    const hint = didYouMean(pool ?? '', all) || ` It has ${list(all, {max: 12}) || 'none'}.`;
    throw new UserError(`${path} has no pool ${pool === undefined ? 'with hosts' : JSON.stringify(pool)}.${hint}`);
  }
  if (stated && picked.length > 1)
    throw new UserError(
      `--cluster names one cluster. Choose it with --pool: ${list(all, {max: 12, conjunction: 'or'})}.`,
    );
  rejectDuplicateHosts(picked, path);
  const names: string[] = [];
  const notes = [...inventory.notes];
  const clusters = picked.map(each => {
    const given = nameFrom(stated ?? each.name, names);
    if (given !== (stated ?? each.name))
      notes.push(`${JSON.stringify(stated ?? each.name)} is not a valid cluster name, so it is imported as ${given}.`);
    names.push(given);
    return {...each, name: given};
  });
  return {...inventory, clusters, notes};
}

function rejectDuplicateHosts(clusters: readonly InventoryCluster[], path: string): void {
  const seen = new Set<string>();
  for (const {target} of clusters.flatMap(cluster => cluster.hosts)) {
    const hint = clusters.length > 1 ? 'Remove one, or import one pool with --pool.' : 'Remove one.';
    if (seen.has(endpointOf(target))) throw new UserError(`${path} lists ${target.address} twice. ${hint}`);
    seen.add(endpointOf(target));
  }
}
