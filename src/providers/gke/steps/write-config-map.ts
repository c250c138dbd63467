import {UserError} from '../../../base/errors.ts';
import {sameJson} from '../../../base/json.ts';
import type {Step} from '../change.ts';
import type {Situation} from '../diff/draft.ts';
import {presentResources} from '../diff/xpk-resources.ts';
import {observe} from '../observe/cluster.ts';
import {XpkConfigMap} from '../observe/xpk-config-map.ts';
import type {Site} from './site.ts';

/** If some change failed, the planned numbers would be untrue. It then records what exists, and fails too. */
export async function writeConfigMap(
  site: Site,
  situation: Situation,
  {data}: Extract<Step, {kind: 'config-map'}>,
  allDone: boolean,
): Promise<void> {
  const world = allDone ? situation.world : await observe(site.gcloud, site.cluster);
  const truth = allDone ? data : presentResources({...situation, world});
  const configMap = new XpkConfigMap(site.gcloud, site.cluster, world.cluster);
  await configMap.write(await configMap.read(), truth);
  if (!sameJson(truth, data))
    throw new UserError(`${site.where}: it lists the pools that exist, which are not yet those that were planned.`);
}
