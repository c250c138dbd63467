import {sameJson} from '../../../base/json.ts';
import {resentLabelsFlag} from '../diff/updates.ts';
import {changePool} from './change-pool.ts';
import {findLivePool, type GkeStepContext} from './context.ts';

/** Sets some node labels, removes those that are undefined, and keeps the others. */
export async function setLabels(
  context: GkeStepContext,
  pool: string,
  edits: Record<string, string | undefined>,
): Promise<void> {
  const live = await findLivePool(context, pool);
  if (!live) return;
  const entries = Object.entries({...live.config.labels, ...edits});
  const labels = Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
  if (!sameJson(labels, live.config.labels))
    await changePool(context, {kind: 'update', pool, flags: resentLabelsFlag(labels)});
}
