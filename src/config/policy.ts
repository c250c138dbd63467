import {DAY_MS, HOUR_MS} from '../base/local-time.ts';
import type {WeeklyHours} from '../base/weekly-hours.ts';
import {grantKeys, resolveGrant, tokenLifetime, type PolicyGrant} from './grants.ts';
import {dollars, prices, type Price} from './prices.ts';
import {formatPosition} from './problems.ts';
import {targetKey, targetText, type Target} from './target.ts';
import {freeze, weeklyHours, type Freeze} from './time.ts';
import {duration, durationOrZero, flag, listOf, mappingOf, oneOf, section, text, integer} from './values.ts';
import {YamlDocument} from './yaml/document.ts';
import {Field} from './yaml/field.ts';
import type {Path} from './yaml/spans.ts';

export const DEFAULT_POLICY_PATH = '.github/nodepool.yml';

export interface Policy {
  path: string;
  approvals: {
    role: 'write' | 'maintain' | 'admin';
    /** Logins in lower case. If there are any, only these may approve. */
    users: string[];
    count: number;
    self: boolean;
    expiresMs: number;
    /** How long an approval lasts for its deferred changes. Zero if it does not. */
    standsMs: number;
    /** The minimum role for `--now`. */
    override: 'write' | 'maintain' | 'admin';
    checks: string[];
    /** Whether a pull request must also pass GitHub's own review rules. */
    reviews: boolean;
    /** Each replaces `users` and `count` for its target. */
    targets: {target: Target; users: string[]; count: number}[];
  };
  /** The file exists, but sets nothing. */
  isEmpty: boolean;
  protect: Target[];
  unattended: Target[];
  windows: {target: Target; hours: WeeklyHours}[];
  freezes: Freeze[];
  sleep: Target[];
  limits: {nodesPerPool?: number; costPerMonth?: number};
  prices: Record<string, Price>;
  allow: {gcloudFlags: string[]; serviceAccounts: string[]};
  /** `maxExpiresMs` is set only if the file names a lifetime: the default does not limit `--expires`. */
  kubeconfig: {recipients: string[]; expiresMs: number; maxExpiresMs?: number; grants: PolicyGrant[]};
  backup: {recipients: string[]; keepMs: number};
  /** `.github/nodepool.yml:3:11` for a path such as `['protect', 0]`, or just the file if there is none. */
  locate(path: Path): string;
}

export const GITHUB_LOGIN = '[A-Za-z0-9][-\\w]{0,38}';
const RECIPIENT = new RegExp(
  `^(@${GITHUB_LOGIN}|age1[02-9ac-hj-np-z]{58}|ssh-(ed25519|rsa) +AAAA[A-Za-z0-9+/]+=*( .*)?)$`,
);

const targets = listOf(targetText).optional();

const recipient = text()
  .transform(key => key.trim())
  .superRefine((key, context) => {
    if (RECIPIENT.test(key)) return;
    // The value is never quoted, as it may be a private key.
    const message = /AGE-SECRET-KEY|PRIVATE KEY/.test(key)
      ? 'is a private key. Replace it with its public key, and treat it as leaked.'
      : 'must be an age key (age1...), an ssh-ed25519 or ssh-rsa public key, or "@login". age supports no other kind.';
    context.addIssue({code: 'custom', message});
  });

const logins = listOf(text('a GitHub login (teams are not supported)', new RegExp(`^@?${GITHUB_LOGIN}$`)));
const normaliseLogins = (users: string[]) => [...new Set(users.map(user => user.replace(/^@/, '').toLowerCase()))];

const TOO_FEW_USERS = 'asks for more approvers than "users" lists. Lower "count", or list more.';
const hasEnoughUsers = ({users = [], count = 1}: {users?: string[]; count?: number}) =>
  users.length === 0 || normaliseLogins(users).length >= count;

export const POLICY_KEYS = {
  approvals: section({
    role: oneOf('write', 'maintain', 'admin').optional().describe('The minimum role of an approver. Default: `write`.'),
    users: logins.optional().describe('If given, only these logins may approve. They need the role too.'),
    count: integer(1, 10).optional().describe('How many people must approve. Default: 1.'),
    self: flag.optional().describe("Whether a change's own author may approve it. Default: `false`."),
    expires: duration.optional().describe('How long an approval counts. Default: `24h`.'),
    stands: durationOrZero
      .optional()
      .describe('How long an approval still covers its deferred changes. With `0`, it does not. Default: `14d`.'),
    override: oneOf('write', 'maintain', 'admin')
      .optional()
      .describe('The minimum role that may add `--now`, to override windows and freezes. Default: `admin`.'),
    checks: listOf(text()).optional().describe('Names of checks or statuses that must be green before an apply.'),
    reviews: flag
      .optional()
      .describe(
        "Whether a pull request must also pass GitHub's own review rules, such as CODEOWNERS. Default: `false`.",
      ),
    targets: mappingOf(targetKey, section({users: logins.optional(), count: integer(1, 10).optional()}))
      .optional()
      .describe('For a cluster or pool, its own `users` and `count`.'),
  })
    .refine(hasEnoughUsers, TOO_FEW_USERS)
    .superRefine(({users, count, targets: rules = {}}, context) => {
      for (const [target, rule] of Object.entries(rules)) {
        if (hasEnoughUsers({users, count, ...rule})) continue;
        context.addIssue({code: 'custom', path: ['targets', target], message: TOO_FEW_USERS});
      }
    })
    .optional()
    .describe('Who may approve a plan.'),
  protect: targets.describe('Targets that no plan may delete or replace.'),
  unattended: targets.describe('Targets that the default branch applies with no approval.'),
  windows: mappingOf(targetKey, weeklyHours)
    .optional()
    .describe('For a cluster or pool, the hours in which disruptive and destructive changes may run.'),
  freezes: listOf(freeze).optional().describe('Periods in which no disruptive or destructive change runs.'),
  sleep: targets.describe('Targets that `resume` puts to sleep and wakes with no approval, by their `awake` hours.'),
  limits: section({
    nodesPerPool: integer(0, 1_000_000).optional().describe('The maximum number of nodes that a pool may grow to.'),
    costPerMonth: dollars.optional().describe('The most that one plan may add to the monthly cost, in US dollars.'),
  })
    .optional()
    .describe('Bounds on what a plan may ask for.'),
  prices: prices.optional().describe('US dollars an hour for a chip or a machine type, in place of the list price.'),
  allow: section({
    gcloudFlags: listOf(text('a flag without its value, such as --enable-image-streaming', /^(--)?[a-z][-a-z0-9]*$/))
      .optional()
      .describe("The flags that a GKE pool's `extraArgs` may hold."),
    serviceAccounts: listOf(text("a service account's address", /^[-\w.]+@[-\w.]+$|^default$/))
      .optional()
      .describe("The accounts that a GKE pool's `serviceAccount` may name."),
  })
    .optional()
    .describe('What a pools file may ask of GKE.'),
  kubeconfig: section({
    recipients: listOf(recipient)
      .optional()
      .describe(
        'Who can open the shared admin kubeconfig: age keys, SSH public keys, or `"@login"` for a user\'s keys.',
      ),
    expires: tokenLifetime.optional().describe("How long a kubeconfig's token works. Default: `7d`."),
    grants: listOf(grantKeys(recipient)).optional().describe('Scoped kubeconfigs on k3s, each for one person.'),
  })
    .optional()
    .describe('Who gets a kubeconfig.'),
  backup: section({
    recipients: listOf(recipient).optional().describe('Who can open a backup: the same forms as for a kubeconfig.'),
    keep: duration
      .refine(ms => ms >= DAY_MS && ms <= 400 * DAY_MS, 'must be from 1d to 400d, the limits of a GitHub artifact.')
      .optional()
      .describe("How long a backup's artifact is kept, up to the repository's own limit. Default: `30d`."),
  })
    .optional()
    .describe('Backups that leave the machines.'),
};

/** Whether the Action has anyone to upload a kubeconfig for. */
export function hasKubeconfigReaders({kubeconfig}: Policy): boolean {
  return kubeconfig.recipients.length > 0 || kubeconfig.grants.length > 0;
}

/** Without content, returns the defaults. Throws a `ConfigError` with every problem of the file. */
export function parsePolicy(path: string, content?: string): Policy {
  const document = new YamlDocument(path, content ?? '');
  const keys = Field.read(document, root => root.keys(POLICY_KEYS));
  const {
    role = 'write',
    users = [],
    count = 1,
    self = false,
    expires = 24 * HOUR_MS,
    checks = [],
  } = keys.approvals ?? {};
  const {recipients = [], grants = [], expires: maxExpiresMs} = keys.kubeconfig ?? {};
  const expiresMs = maxExpiresMs ?? 7 * DAY_MS;
  const rules = Object.entries(keys.approvals?.targets ?? {}).map(([target, rule]) => {
    return {target, users: normaliseLogins(rule.users ?? users), count: rule.count ?? count};
  });
  const {reviews = false, stands: standsMs = 14 * DAY_MS, override = 'admin'} = keys.approvals ?? {};
  return {
    path,
    approvals: {
      role,
      users: normaliseLogins(users),
      count,
      self,
      expiresMs: expires,
      standsMs,
      override,
      checks,
      reviews,
      targets: rules,
    },
    isEmpty: content !== undefined && Object.keys(keys).length === 0,
    protect: keys.protect ?? [],
    unattended: keys.unattended ?? [],
    windows: Object.entries(keys.windows ?? {}).map(([target, hours]) => ({target, hours})),
    freezes: keys.freezes ?? [],
    sleep: keys.sleep ?? [],
    limits: keys.limits ?? {},
    prices: keys.prices ?? {},
    allow: {
      gcloudFlags: keys.allow?.gcloudFlags?.map(name => name.replace(/^(--)?/, '--')) ?? [],
      serviceAccounts: keys.allow?.serviceAccounts ?? [],
    },
    kubeconfig: {recipients, expiresMs, maxExpiresMs, grants: grants.map(grant => resolveGrant(grant, expiresMs))},
    backup: {recipients: keys.backup?.recipients ?? [], keepMs: keys.backup?.keep ?? 30 * DAY_MS},
    locate: at => (content === undefined ? path : formatPosition(document.locate(at))),
  };
}
