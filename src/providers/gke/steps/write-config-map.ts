import {UserError} from '../../../base/errors.ts';
import {sameJson} from '../../../base/json.ts';
import type {GkeStep} from '../change.ts';
import type {GkePlanInput} from '../diff/plan-builder.ts';
import {currentXpkResources} from '../diff/xpk-resources.ts';
import {asAwake} from '../observe/as-awake.ts';
import {observe} from '../observe/cluster.ts';
import {XpkConfigMap} from '../observe/xpk-config-map.ts';
import type {GkeStepContext} from './context.ts';

export class PartlyRecorded extends UserError {}

/** If another change failed, the planned numbers would be wrong. This step then records what exists, and also fails. */
export async function writeConfigMap(
  context: GkeStepContext,
  input: GkePlanInput,
  {data}: Extract<GkeStep, {kind: 'config-map'}>,
  allDone: boolean,
): Promise<void> {
  const observed = allDone ? input.observed : await observe(context.gcloud, context.cluster);
  const actual = allDone ? data : currentXpkResources({...input, observed: asAwake(observed)});
  const configMap = new XpkConfigMap(context.api, context.cluster);
  await configMap.write(await configMap.read(), actual);
  if (!sameJson(actual, data))
    throw new PartlyRecorded(
      `${context.where}: the ConfigMap lists the existing node pools instead of the planned ones, because some changes are not done.`,
    );
}
