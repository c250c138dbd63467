import type {GkeStep} from '../change.ts';
import {isPerZone, totalLimits, zoneSizeFor} from '../config/node-count.ts';
import {changePool} from './change-pool.ts';
import {readSizedPool, type GkeStepContext} from './context.ts';

/** GKE's autoscaler never adds nodes only to reach its minimum. */
export async function growPool(
  context: GkeStepContext,
  {pool, limits}: Extract<GkeStep, {kind: 'grow'}>,
): Promise<void> {
  const {sizes} = await readSizedPool(context, pool);
  const size = zoneSizeFor(limits, sizes.length);
  const total = sizes.reduce((sum, each) => sum + each);
  if (isPerZone(limits) ? Math.min(...sizes) >= size : total >= totalLimits(limits, sizes.length).min) return;
  // A resize gives every zone the same size, so it would take nodes from a larger one.
  if (Math.max(...sizes) > size)
    return context.note(
      `${pool} was left below its minimum, because its zones differ in size (${sizes.join(', ')}) and a resize would remove nodes.`,
    );
  await changePool(context, {kind: 'resize', pool, flags: [`--num-nodes=${size}`]});
}
