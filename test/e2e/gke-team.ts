// A team whose cluster is on the GKE stand-in, the cheapest target for a real apply.
import {onTestFinished} from 'vitest';
import {startGke} from '../stand-ins/gke/index.ts';
import {POLICY, startTeam} from './team.ts';

export const MACHINE = 'n2-standard-4';

/** The pools file, from each pool's size or its keys. Comments keep the pools apart, so that changes merge. */
export function train(pools: Record<string, number | string>, top = '') {
  const lines = Object.entries(pools).map(([name, keys]) => {
    const body = typeof keys === 'number' ? `machineType: ${MACHINE}, nodes: ${keys}` : keys;
    return `      # ${name}\n      ${name}: {${body}}\n      # end of ${name}\n`;
  });
  return `${top}clusters:\n  train:\n    provider: gke\n    project: acme-ml\n    location: us-east5\n    pools:\n${lines.join('')}`;
}

export const pools = (sizes: Record<string, number | string>) => ({'nodepools.yaml': train(sizes)});

/** The default branch lists `existing`, and the cluster has them. */
export async function startGkeTeam(existing: Record<string, number> = {}, policy?: string) {
  const gke = await startGke({warm: true});
  onTestFinished(() => gke.close());
  for (const [name, initialNodeCount] of Object.entries(existing)) {
    const labels = {
      'nodepool-action/owner': 'default',
      'nodepool-action/cluster': 'train',
      'nodepool-action/pool': name,
    };
    gke.cluster.seed({name, initialNodeCount, config: {machineType: MACHINE, labels}});
  }
  const team = await startTeam({...pools(existing), ...(policy && {[POLICY]: policy})}, {env: gke.env});
  return {
    ...team,
    gke,
    /** The size of each of our pools, in one of its zones. */
    sizes: () =>
      Object.fromEntries(
        gke.cluster.names
          .filter(name => name !== 'default-pool')
          .map(name => [name, Object.values(gke.cluster.compute.sizes.get(name))[0]]),
      ),
    /** Resolves once the next change has reached GKE. It then lasts until `resume`. */
    pause: () => {
      gke.cluster.operations.durationMs = Infinity;
      return new Promise<void>(resolve => gke.when(/^(POST|PUT|DELETE) \/v1/, resolve));
    },
    resume: () => {
      gke.cluster.operations.durationMs = 0;
      gke.cluster.operations.finish();
    },
  };
}
