import type {Json} from '../../../base/json.ts';
import {compareGkeVersions} from '../config/version.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';
import type {GkePlanBuilder} from './plan-builder.ts';

/** Makes GKE run the DRA driver that gives pods their extra interfaces. */
export const NETWORK_DRIVER_LABEL = 'cloud.google.com/gke-networking-dra-driver';

const FIRST_WITH_PROFILES = '1.34.1-gke.2037000';

/**
 * If `auto` cannot work, it is dropped with a warning when it is the device's default, and refused when the file sets
 * it.
 */
export function networksFor(builder: GkePlanBuilder, pool: ResolvedPoolSpec, version: string): Json | undefined {
  const {networks} = pool.settings;
  const blocker = networks === 'auto' && autoNetworksBlocker(builder, pool, version);
  if (!blocker) return networks;
  if (pool.networks) builder.refuse(pool.name, ['networks'], `${blocker}. Fix that, or list the networks.`);
  else
    builder.warn(
      pool.name,
      `it gets no extra networks, so traffic between its nodes will be slower: ${blocker}. Fix that, or list "networks".`,
    );
  return [];
}

function autoNetworksBlocker(builder: GkePlanBuilder, {zones}: ResolvedPoolSpec, version: string): string | undefined {
  const {cluster, observed} = builder.input;
  const {datapathProvider, network} = observed.cluster.networkConfig;
  const needs = [
    datapathProvider !== 'ADVANCED_DATAPATH' && 'a cluster with Dataplane V2',
    compareGkeVersions(version, FIRST_WITH_PROFILES) < 0 && `nodes at ${FIRST_WITH_PROFILES} or newer`,
    zones.length > 1 && 'a pool in one zone',
    network.startsWith('projects/') &&
      !network.startsWith(`projects/${cluster.project}/`) &&
      'a cluster outside a Shared VPC',
  ].find(Boolean);
  return builder.missingFeature('"networks: auto"') ?? (needs ? `"networks: auto" needs ${needs}` : undefined);
}
