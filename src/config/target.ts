import {isAddress} from './host.ts';
import {NAME} from './names.ts';

/** `cluster` or `cluster/pool`. */
export type Target = string;

export function isTarget(text: string): boolean {
  const parts = text.split('/');
  return parts.length <= 2 && parts.every(part => NAME.test(part));
}

/** One node of a pool, by its name or by its host's address. */
export interface NodeTarget {
  pool: Target;
  node: string;
}

/** Reads `cluster/pool/node`. */
export function parseNodeTarget(text: string): NodeTarget | undefined {
  const [, pool, node] = /^([^/]+\/[^/]+)\/([^/]+)$/.exec(text) ?? [];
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
