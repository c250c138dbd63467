// Returns to service the node pools that were cordoned for a change that will no longer be made.
import {allOrThrow} from '../../base/errors.ts';
import type {ProviderContext} from '../../plan/cluster-client.ts';
import type {GkeCluster} from './config/cluster.ts';
import type {Gcloud} from './gcloud/gcloud.ts';
import {CORDON_LABEL, ownPoolOf} from './marks.ts';
import {observe} from './observe/cluster.ts';
import {clusterStepContextOf} from './steps/context.ts';
import {uncordonPool} from './steps/cordon-pool.ts';

export async function liftCordons(
  gcloud: Gcloud,
  cluster: GkeCluster,
  {owner, clock, log}: ProviderContext,
  names: readonly string[],
): Promise<string[]> {
  const observed = await observe(gcloud, cluster);
  const shared = clusterStepContextOf({cluster, observed}, gcloud, clock, new AbortController().signal);
  const cordoned = observed.cluster.nodePools.filter(
    live => names.includes(live.name) && CORDON_LABEL in live.config.labels && ownPoolOf(owner, cluster, live),
  );
  return allOrThrow(
    cordoned.map(async ({name}) => {
      const where = `${cluster.name} ${name}`;
      const logInfo = (text: string) => log.info(where, text);
      await uncordonPool({...shared, where, siblings: {fallbacks: []}, logInfo, note: logInfo}, name);
      return name;
    }),
  );
}
