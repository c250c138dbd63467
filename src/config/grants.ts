// Scoped kubeconfigs: who gets which role, and where. The policy and the command line accept the same values.
import {z} from 'zod';
import {isRecord, sha256} from '../base/json.ts';
import {list} from '../base/text.ts';
import {NAME, name} from './names.ts';
import {duration, listOf, oneOf, section, text} from './values.ts';

export const GRANT_ROLES = ['view', 'edit', 'admin'] as const;

export interface GrantScope {
  /** In lower case, without an `@` in front. */
  user: string;
  role: (typeof GRANT_ROLES)[number];
  /** Empty for the whole cluster. */
  namespaces: string[];
}

export interface PolicyGrant extends GrantScope {
  /** The one recipient of its artifact. */
  to: string;
  /** Empty for every cluster. */
  clusters: string[];
  expiresMs: number;
}

const MINUTE = 60_000;
const TEN_YEARS = 3650 * 24 * 60 * MINUTE;

/** It becomes part of an artifact's name and of a file name. */
export const grantUser = text(
  'a name of up to 63 letters, digits and the characters . _ - @',
  /^@?[A-Za-z0-9][-\w.@]{0,62}$/,
).transform(user => user.replace(/^@/, '').toLowerCase());

export const grantRole = oneOf(...GRANT_ROLES);

export const grantNamespaces = listOf(text("a namespace's name, of lower-case letters, digits and dashes", NAME))
  .min(1, 'is empty. List at least one, or leave the key out to grant the role in the whole cluster.')
  .transform(namespaces => [...new Set(namespaces)]);

export const tokenLifetime = duration.refine(
  ms => ms >= 10 * MINUTE,
  'must be at least 10m, the minimum lifetime of a Kubernetes token.',
);

export const grantLifetime = tokenLifetime.refine(ms => ms <= TEN_YEARS, 'must be at most 3650d.');

/** Elsewhere a key with no value counts as left out. Here that would widen the grant, so it counts as an empty list. */
function keepEmptyLists(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const empty = ['namespaces', 'clusters'].filter(key => value[key] === null);
  return {...value, ...Object.fromEntries(empty.map(key => [key, []]))};
}

export function grantKeys(recipient: z.ZodType<string>) {
  const keys = section({
    to: recipient.describe('Who can open it: `"@login"`, an SSH public key or an age key. Required.'),
    role: grantRole.describe('`view`, `edit` or `admin`. Required.'),
    namespaces: grantNamespaces.optional().describe('Where the role applies. Default: the whole cluster.'),
    clusters: listOf(name)
      .min(1, 'is empty. List at least one, or leave the key out to grant the role in every cluster.')
      .optional()
      .describe('The clusters that it is issued for. Default: all.'),
    expires: grantLifetime.optional().describe('How long its token works. Default: `kubeconfig.expires`.'),
    user: grantUser
      .optional()
      .describe('The name to list and revoke it by. Default: the login, or `key-` and a hash of the key.'),
  });
  return z.preprocess(keepEmptyLists, keys);
}

export function resolveGrant(keys: z.output<ReturnType<typeof grantKeys>>, defaultExpiresMs: number): PolicyGrant {
  const {to, role, namespaces = [], clusters = [], expires = defaultExpiresMs} = keys;
  return {to, user: keys.user ?? defaultUser(to), role, namespaces, clusters, expiresMs: expires};
}

function defaultUser(to: string): string {
  if (to.startsWith('@')) return to.slice(1).toLowerCase();
  const withoutComment = to.split(/ +/).slice(0, 2).join(' ');
  return `key-${sha256(withoutComment).slice(0, 8)}`;
}

export function grantsFor(
  grants: readonly PolicyGrant[],
  cluster: {name: string; renamedFrom?: string},
): PolicyGrant[] {
  const isNamed = (each: string) => each === cluster.name || each === cluster.renamedFrom;
  return grants.filter(({clusters}) => clusters.length === 0 || clusters.some(isNamed));
}

/** Such as `edit in research`. */
export function describeScope({role, namespaces}: GrantScope): string {
  return `${role} in ${list(namespaces, {max: 8}) || 'the whole cluster'}`;
}
