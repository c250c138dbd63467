// What the pools file passes through to k3s: config.yaml, registries.yaml and the GPU operator's values.
import {z} from 'zod';
import type {JsonObject} from '../../../base/json.ts';
import {expecting, mappingOf} from '../../../config/values.ts';

const REFUSED_KEYS: [keys: string[], reason: string][] = [
  [['token', 'token-file', 'agent-token', 'agent-token-file'], 'nodepool keeps the token in a file on each host'],
  [['cluster-init'], 'set the cluster\'s "datastore: etcd" instead'],
  [['server', 'config', 'data-dir', 'private-registry'], 'nodepool sets it itself'],
  [['cluster-reset', 'cluster-reset-restore-path'], 'it would reset the cluster at every start'],
  [
    ['disable-agent', 'disable-apiserver', 'disable-etcd', 'rootless'],
    'every server must run the full control plane and an agent',
  ],
  [['datastore-endpoint'], 'the datastore is SQLite or embedded etcd'],
  [['node-name', 'with-node-id'], 'a host\'s "name" sets it'],
  [['node-ip'], 'a host\'s "nodeIp" sets it'],
  [['node-label'], 'a pool\'s "labels" sets it'],
  [['node-taint'], 'a pool\'s "taints" sets it'],
  [
    ['etcd-s3-secret-key', 'etcd-s3-session-token', 'vpn-auth'],
    'it is a secret, and the pools file must not contain secrets',
  ],
];

const configKey = z
  .string()
  .regex(/^[a-z][-a-z0-9]*\+?$/, expecting("a k3s flag's name without its dashes, such as kubelet-arg"))
  .superRefine((key, context) => {
    const reason = REFUSED_KEYS.find(([keys]) => keys.includes(key.replace(/\+$/, '')))?.[1];
    if (reason) context.addIssue({code: 'custom', message: `cannot be set here: ${reason}. Remove it.`});
  });

const scalar = z.union([z.string(), z.number(), z.boolean()], expecting('text, a number, true or false'));

export type K3sConfig = Record<string, string | number | boolean | (string | number | boolean)[]>;

export const k3sConfig = mappingOf(
  configKey,
  z.union([scalar, z.array(scalar), z.null()], expecting('a value or a list of values')),
).transform((config): K3sConfig => {
  return Object.fromEntries(Object.entries(config).flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
});

export const freeForm: z.ZodType<JsonObject> = mappingOf(z.string(), z.json());

const withAuth = z.object({auth: z.record(z.string(), z.unknown())});

export const registries = freeForm.superRefine(({configs}, context) => {
  for (const [registry, settings] of Object.entries(configs ?? {})) {
    if (!withAuth.safeParse(settings).success) continue;
    const message =
      "is a secret, and the pools file must not contain secrets. Give the registry's credentials to pods as an imagePullSecret.";
    context.addIssue({code: 'custom', path: ['configs', registry, 'auth'], message});
  }
});
