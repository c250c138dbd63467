// The only list of providers.
import type {Cluster} from '../config/cluster.ts';
import {gke} from './gke/index.ts';
import {k3s} from './k3s/index.ts';
import type {Provider} from './provider.ts';

/** In the order that help and errors list them. The first is the default of `nodepool init`. */
export const PROVIDERS: readonly Provider[] = [k3s, gke];

export function providerOf(cluster: Pick<Cluster, 'provider'>): Provider {
  const provider = PROVIDERS.find(({name}) => name === cluster.provider);
  if (!provider) throw new Error(`No provider is registered as "${cluster.provider}".`);
  return provider;
}
