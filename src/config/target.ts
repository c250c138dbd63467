import {z} from 'zod';
import {isAddress} from './host.ts';
import {NAME} from './names.ts';
import {expecting, text} from './values.ts';

/** `cluster` or `cluster/pool`. */
export type Target = string;

export function isTarget(word: string): boolean {
  const parts = word.split('/');
  return parts.length <= 2 && parts.every(part => NAME.test(part));
}

const EXPECTED = expecting('a cluster or cluster/pool');

/** The schemas of a target as a value, and as the key of a mapping. */
export const targetText = text().refine(isTarget, EXPECTED);
export const targetKey = z.string().refine(isTarget, EXPECTED);

/** One node of a pool, by its name or by its host's address. */
export interface NodeTarget {
  pool: Target;
  node: string;
}

/** Reads `cluster/pool/node`. */
export function parseNodeTarget(word: string): NodeTarget | undefined {
  const [, pool, node] = /^([^/]+\/[^/]+)\/([^/]+)$/.exec(word) ?? [];
  return pool && node && isTarget(pool) && isAddress(node) ? {pool, node} : undefined;
}

export function targetOf({cluster, pool}: {cluster: string; pool?: string | null}): Target {
  return pool ? `${cluster}/${pool}` : cluster;
}

export function splitTarget(target: Target): {cluster: string; pool: string | undefined} {
  const [cluster = '', pool] = target.split('/');
  return {cluster, pool};
}

/** Whether `inner` is `outer` itself, or a pool of it. */
export function covers(outer: Target, inner: Target): boolean {
  return inner === outer || inner.startsWith(`${outer}/`);
}

export function overlaps(a: Target, b: Target): boolean {
  return covers(a, b) || covers(b, a);
}
