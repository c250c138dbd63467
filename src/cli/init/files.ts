// The text of the pools file and the policy that `init` writes.
import {inline, poolsText, schemaLine} from '../../config/write-pools.ts';
import type {Answers} from './answers.ts';
import {SETUPS} from './setups.ts';

const EMPTY_FILE_HINT =
  '# Clusters go under "clusters", like this one. "nodepool import" adds those that another tool made.\n';

export function initialPools({name, cluster}: Answers): string {
  const sample = SETUPS[0]?.setup.sampleCluster;
  if (!cluster) return poolsText(name, {}).replace(/^(?=clusters:)/m, sample ? EMPTY_FILE_HINT + sample : '');
  return poolsText(name, {[cluster.name]: cluster.keys});
}

export function initialPolicy({solo, recipients}: Answers): string {
  const approvals = solo
    ? ['  self: true # you approve your own plans', `  users: ${inline([solo])}`]
    : [
        '  role: write',
        "  count: 1 # people other than a change's author",
        "  # reviews: true # GitHub's own review rules must pass too",
        '  # targets: {CLUSTER/POOL: {users: [LOGIN], count: 1}}',
      ];
  return [
    schemaLine('policy'),
    'approvals:',
    ...approvals,
    'kubeconfig:',
    '  # Who gets admin access: "@login" for a GitHub user\'s SSH keys, an SSH public key, or an age key.',
    `  recipients: ${inline(recipients)}`,
    '  # On k3s, a person can have a narrower kubeconfig of their own:',
    "  # grants: [{to: '@login', role: edit, namespaces: [research]}]",
    "# windows: {CLUSTER/POOL: {open: ['Sat 22:00-06:00'], timeZone: Europe/Berlin}} # for disruptive changes",
    '',
  ].join('\n');
}
