import {z} from 'zod';
import {canonicalJson, sha256} from '../base/json.ts';
import {targetOf} from '../config/target.ts';
import {fingerprintOf, heldBackChanges, type Change, type Plan} from './plan.ts';

/** Maps `target resource action` to a short hash, to explain how a later plan differs. Used only in messages. */
export const planDigest = z.record(z.string(), z.string());
export type PlanDigest = z.output<typeof planDigest>;

export interface PlanComparison {
  added: Change[];
  /** The same action on the same resource, with other versions, settings or keys. */
  altered: Change[];
  /** Each as `target resource action`. */
  dropped: string[];
}

const keyOf = (change: Change) => `${targetOf(change)} ${change.resource} ${change.action}`;
const hashOf = (change: Change) => fingerprintOf(change).slice(0, 6);

export function digestOf({changes}: Plan): PlanDigest {
  return Object.fromEntries(changes.map(change => [keyOf(change), hashOf(change)]));
}

/** A hash of a plan's findings and held-back changes, if it has any. They can change while its id does not. */
export function concernsOf(plan: Plan): string | undefined {
  const all = [
    ...(plan.findings ?? []).map(each => `${targetOf(each)} ${each.resource} ${each.problem}`),
    ...heldBackChanges(plan).map(each => `${targetOf(each)} ${each.resource} ${each.heldBack}`),
  ];
  return all.length === 0 ? undefined : sha256(canonicalJson(all.sort())).slice(0, 12);
}

export function comparePlans(earlier: PlanDigest, {changes}: Plan): PlanComparison {
  const keys = new Set(changes.map(keyOf));
  return {
    added: changes.filter(change => earlier[keyOf(change)] === undefined),
    altered: changes.filter(change => (earlier[keyOf(change)] ?? hashOf(change)) !== hashOf(change)),
    dropped: Object.keys(earlier).filter(key => !keys.has(key)),
  };
}
