import {rangeOf} from '../observe/pool-facts.ts';
import {ASLEEP_LABEL, AWAKE_UNTIL_LABEL, formatWakingSize, wakingSizeOf} from '../sleep-marks.ts';
import {changePool} from './change-pool.ts';
import {readSizedPool, type GkeStepContext} from './context.ts';
import {setLabels} from './set-labels.ts';

/** The size is recorded first, and only once, so an interrupted run loses nothing. */
export async function sleepPool(
  context: GkeStepContext,
  pool: string,
  requireIdle: () => Promise<void>,
): Promise<void> {
  const {live, sizes} = await readSizedPool(context, pool);
  const {enabled, locationPolicy} = live.autoscaling;
  const size = wakingSizeOf(live) ?? {nodes: rangeOf(live) ?? Math.max(...sizes), locationPolicy};
  await setLabels(context, pool, {[ASLEEP_LABEL]: formatWakingSize(size), [AWAKE_UNTIL_LABEL]: undefined});
  if (enabled) await changePool(context, {kind: 'update', pool, flags: ['--no-enable-autoscaling']});
  // The autoscaler may have added a node since the sizes were read.
  if (!enabled && sizes.every(nodes => nodes === 0)) return;
  await requireIdle();
  await changePool(context, {kind: 'resize', pool, flags: ['--num-nodes=0']});
}
