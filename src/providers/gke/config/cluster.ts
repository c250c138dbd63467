import {namedEntries} from '../../../config/names.ts';
import type {Field} from '../../../config/yaml/field.ts';
import {CLUSTER_KEYS, GKE_NAME, MAX_NAME_LENGTH, MAX_POOLS} from './keys.ts';
import {toGkePool, type GkePool, type GkePoolKeys} from './pool.ts';
import {checkZones, readGkePool} from './read-pool.ts';

/** Pathways' jobs select their CPU nodes by this pool name. */
export const PATHWAYS_POOL = 'cpu-np';

export type GkeCluster = {
  provider: 'gke';
  /** Its key in the file. */
  name: string;
  renamedFrom?: string;
  project: string;
  location: string;
  /** Its name in GKE. */
  gkeName: string;
  /** The minimum version of each pool that has no `version` of its own. */
  version?: string;
  xpk: boolean;
  /** Whether one of `pools` comes from the `pathways` key, and so is not listed under `pools` in the file. */
  pathways: boolean;
  /** Each with the cluster's `workloadIdentity` filled in. */
  pools: GkePool[];
};

export function readGkeCluster(name: string, field: Field): GkeCluster {
  const {project = '', location = '', pathways = false, ...keys} = field.keys(CLUSTER_KEYS, 'pools');
  const gkeLocation = {project, location};
  if (field.at('name').value === undefined && !GKE_NAME.test(name)) {
    field.problem(`"${name}" is not a valid GKE cluster name. Set "name" to the cluster's name in GKE.`, 'key');
  }

  const entries = namedEntries(field.at('pools'), 'pool').map(([poolName, entry]): [GkePool, Field] => {
    return [readGkePool(poolName, entry.within(`${name}/${poolName}`), gkeLocation), entry];
  });
  if (pathways && entries.some(([pool]) => [pool.name, pool.renamedFrom].includes(PATHWAYS_POOL))) {
    field
      .at('pathways')
      .problem(`"pathways" adds the pool ${PATHWAYS_POOL}, which is also listed in "pools". Remove one of the two.`);
  } else if (pathways) {
    const {adopt, ...own} = pathways === true ? {} : pathways;
    const adopted = adopt ? [PATHWAYS_POOL] : [];
    checkZones(field.at('pathways'), own, gkeLocation);
    entries.push([
      toGkePool(PATHWAYS_POOL, {...pathwaysDefaults(own), ...own, adopt: adopted}, gkeLocation),
      field.at('pathways'),
    ]);
  }
  checkNames(entries, field);

  return {
    provider: 'gke',
    name,
    renamedFrom: keys.renamedFrom,
    ...gkeLocation,
    gkeName: keys.name ?? name,
    version: keys.version,
    xpk: keys.xpk ?? false,
    pathways: pathways !== false,
    pools: entries.map(([pool]) => ({...pool, workloadIdentity: pool.workloadIdentity ?? keys.workloadIdentity})),
  };
}

function pathwaysDefaults({capacity}: GkePoolKeys): GkePoolKeys {
  const nodes = {min: capacity === 'flex-start' ? 0 : 1, max: 20};
  // With `create-first`, the replacement would need another name, which Pathways' jobs would not select.
  return {machineType: 'n2-standard-64', nodes, replace: 'delete-first'};
}

/** The name of a new GKE node pool: `cpu`, or `v5p-3` for a slice. */
export function defaultPoolName({name, slices}: Pick<GkePool, 'name' | 'slices'>, index: number): string {
  return slices === undefined ? name : `${name}-${index}`;
}

function checkNames(entries: [GkePool, Field][], cluster: Field): void {
  const total = entries.reduce((sum, [pool]) => sum + (pool.slices ?? 1), 0);
  if (total > MAX_POOLS) {
    const message = `these pools add up to ${total.toLocaleString('en-US')} GKE node pools, over the limit of 1,000 per cluster. Use fewer slices.`;
    return cluster.at('pools').problem(message, 'key');
  }
  const users = new Map<string, string>();
  for (const [pool, field] of entries) {
    const names = Array.from({length: pool.slices ?? 1}, (_, index) => defaultPoolName(pool, index));
    const longest = names.at(-1) ?? defaultPoolName(pool, 0);
    if (longest.length > MAX_NAME_LENGTH || /^\d/.test(longest)) {
      field.problem(
        `GKE cannot name a pool "${longest}": a name has at most ${MAX_NAME_LENGTH} characters and starts with a letter. Rename the pool.`,
        'key',
      );
    }
    const own = [...names, ...pool.adopt];
    const shared = own.find(each => users.has(each));
    if (shared)
      field.problem(
        `the GKE pool "${shared}" would belong to both ${users.get(shared)} and ${pool.name}. Change one of them.`,
        'key',
      );
    for (const each of own) users.set(each, pool.name);
  }
}
