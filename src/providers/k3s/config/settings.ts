// What the pools file passes through to k3s: config.yaml, registries.yaml and the GPU operator's values.
import {z} from 'zod';
import {isRecord, type JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {isSecretRef, NEEDS_SECRET, secretRef, type SecretRef} from '../../../config/secrets.ts';
import {expecting, mappingOf, section} from '../../../config/values.ts';

const REFUSED_KEYS: [keys: string[], reason: string][] = [
  [['token', 't', 'token-file', 'agent-token', 'agent-token-file'], 'nodepool keeps the token in a file on each host'],
  [['cluster-init'], 'set the cluster\'s "datastore: etcd" instead'],
  [['server', 's', 'config', 'c', 'private-registry'], 'nodepool sets it itself'],
  [['data-dir', 'd'], '"dataDir" sets it'],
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
  [['etcd-s3-secret-key'], 'it belongs in "serverConfig", as {secret: NAME}'],
  [['etcd-s3-session-token'], 'it is a secret, and k3s would copy it into an annotation of the Node'],
  [['vpn-auth'], 'it is a secret, and the pools file must not contain secrets'],
];

/** A key without the `+` that makes it append. */
export const settingNameOf = (key: string) => key.replace(/\+$/, '');

const configKey = (...allowed: string[]) =>
  z
    .string()
    .regex(/^[a-z][-a-z0-9]*\+?$/, expecting("a k3s flag's name without its dashes, such as kubelet-arg"))
    .superRefine((key, context) => {
      const reason = REFUSED_KEYS.find(([keys]) => keys.includes(settingNameOf(key)))?.[1];
      if (reason && !allowed.includes(key)) {
        context.addIssue({code: 'custom', message: `cannot be set here: ${reason}. Remove it.`});
      }
    });

const scalar = z.union([z.string(), z.number(), z.boolean()], expecting('text, a number, true or false'));
const configValues = [scalar, z.array(scalar), z.null()] as const;
const expectingValues = expecting('a value or a list of values');

export type K3sConfig = Record<string, string | number | boolean | (string | number | boolean)[]>;

export const k3sConfig = mappingOf(configKey(), z.union(configValues, expectingValues)).transform(
  (config): K3sConfig => {
    return Object.fromEntries(Object.entries(config).flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
  },
);

const S3_SECRET_KEY = 'etcd-s3-secret-key';
const S3_KEYS = ['etcd-s3-access-key', S3_SECRET_KEY];

/** The servers' secrets are kept apart from their other settings, which are shown in plans and passed to commands. */
export const serverConfig = mappingOf(
  configKey(S3_SECRET_KEY),
  z.union([...configValues, secretRef], expectingValues),
).transform((given, context) => {
  const config: K3sConfig = {};
  const secrets: Record<string, SecretRef> = {};
  for (const [key, value] of Object.entries(given)) {
    const refuse = (message: string) => context.addIssue({code: 'custom', path: [key], message});
    if (value === null) continue;
    if (!isSecretRef(value) && key === S3_SECRET_KEY) refuse(NEEDS_SECRET);
    else if (!isSecretRef(value)) config[key] = value;
    else if (S3_KEYS.includes(key)) secrets[key] = value;
    else refuse(`${expectingValues.error({input: value})} Only ${list(S3_KEYS)} take a secret.`);
  }
  return {config, secrets: Object.keys(secrets).length > 0 ? secrets : undefined};
});

export const freeForm: z.ZodType<JsonObject> = mappingOf(z.string(), z.json());

const auth = section({
  username: z.union([scalar, secretRef], expecting('a name, or {secret: NAME}')).optional(),
  password: secretRef.optional(),
  auth: secretRef.optional(),
  identity_token: secretRef.optional(),
});

export const registries = freeForm.superRefine(({configs}, context) => {
  for (const [registry, settings] of Object.entries(configs ?? {})) {
    if (!isRecord(settings)) continue;
    // k3s would get the reference itself, and ignore it or fail to start.
    const paths = [
      ...Object.keys(settings)
        .filter(key => isSecretRef(settings[key]))
        .map(key => [key]),
      ...Object.entries(isRecord(settings.tls) ? settings.tls : {})
        .filter(([, value]) => isSecretRef(value))
        .map(([key]) => ['tls', key]),
    ];
    const message = 'cannot be a secret. Write auth: {username: USER, password: {secret: NAME}}.';
    for (const path of paths) context.addIssue({code: 'custom', path: ['configs', registry, ...path], message});
    if (!isRecord(settings.auth) || isSecretRef(settings.auth)) continue;
    for (const issue of auth.safeParse(settings.auth).error?.issues ?? []) {
      context.addIssue({...issue, path: ['configs', registry, 'auth', ...issue.path]});
    }
  }
});
