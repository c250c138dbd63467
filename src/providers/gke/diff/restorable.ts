// Whether a multi-host slice could be created again as it is, with no approval. Only then may it sleep, or wake.
import {list} from '../../../base/text.ts';
import {sliceSizeOf, type GkePool} from '../config/pool.ts';
import {liveSliceSize} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {GkePlanBuilder, type GkePlanInput} from './plan-builder.ts';
import {resolvePoolSpec} from './pool-spec.ts';

/** The obstacles that applying the file does not remove. */
export function whyNotRestorable(input: GkePlanInput, pool: GkePool, live: NodePool): string | undefined {
  if (!liveSliceSize(live)) return undefined;
  if (!sliceSizeOf(pool)) return 'the file does not state its shape. Write its "device" or its "topology"';
  const {drops} = resolvePoolSpec(new GkePlanBuilder(input), pool, live);
  return describeDrops(drops) ?? whyForbidden(input, live.config.serviceAccount);
}

export function describeDrops(drops: readonly string[]): string | undefined {
  return drops.length > 0 ? `creating it again would lose ${list(drops, {max: 5})}` : undefined;
}

/** Saved settings do not prove that a node pool ever ran as their service account. */
export function whyForbidden({policy: {allow, path}}: GkePlanInput, account: string): string | undefined {
  if (account === 'default' || allow.serviceAccounts.includes(account)) return undefined;
  return `the policy does not allow the service account ${account}. Add it to "allow.serviceAccounts" in ${path}`;
}
