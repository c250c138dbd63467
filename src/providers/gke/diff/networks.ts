import {deviceIn} from '../config/pool.ts';
import {compareGkeVersions} from '../config/version.ts';
import type {Blueprint} from './blueprint.ts';
import type {Draft} from './draft.ts';

const FIRST_WITH_PROFILES = '1.34.1-gke.2037000';

/** Where `auto` cannot work, a device's default gives way with a warning, and a stated one is refused. */
export function networksFor(draft: Draft, pool: Blueprint, version: string): NonNullable<Blueprint['networks']> {
  const networks = pool.networks ?? (deviceIn(pool)?.networkProfile ? 'auto' : []);
  const obstacle = networks === 'auto' && obstacleToAuto(draft, pool, version);
  if (!obstacle) return networks;
  if (pool.networks) draft.refuse(pool.name, ['networks'], `${obstacle}. Mend that, or list the networks.`);
  else
    draft.warn(
      pool.name,
      `it gets no extra networks, so traffic between its nodes will be slower: ${obstacle}. Mend that, or list "networks".`,
    );
  return [];
}

function obstacleToAuto(draft: Draft, {zones}: Blueprint, version: string): string | undefined {
  const {cluster, world} = draft.situation;
  const {datapathProvider, network} = world.cluster.networkConfig;
  const needs = [
    datapathProvider !== 'ADVANCED_DATAPATH' && 'a cluster with Dataplane V2',
    compareGkeVersions(version, FIRST_WITH_PROFILES) < 0 && `nodes at ${FIRST_WITH_PROFILES} or newer`,
    zones.length > 1 && 'a pool in one zone',
    network.startsWith('projects/') &&
      !network.startsWith(`projects/${cluster.project}/`) &&
      'a cluster outside a Shared VPC',
  ].find(Boolean);
  return draft.lacks('"networks: auto"') ?? (needs ? `"networks: auto" needs ${needs}` : undefined);
}
