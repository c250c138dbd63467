// Bootstrap data: the cluster's keys. Joining servers download it, and the datastore keeps a copy for restores,
// encrypted with the token.
import {createCipheriv, createDecipheriv, randomBytes} from 'node:crypto';
import {existsSync} from 'node:fs';
import {readIfPresent, write} from '../files.ts';
import {HttpClient} from '../http.ts';
import {log} from '../log.ts';
import {retry} from '../retry.ts';
import type {Settings} from '../settings.ts';
import {authorizationFor, sha256} from '../tokens.ts';
import {fetchCa, parseServerUrl} from '../trust.ts';
import type {Member} from './etcd.ts';
import {SHARED_FILES} from './pki.ts';
import type {Server} from './server.ts';

type Files = Record<string, string>;

export const SQLITE_HEADER = 'SQLite format 3\0';
const DIFFERENT_TOKEN = 'bootstrap data already found and encrypted with different token';
const sqliteFileOf = ({folder}: Server) => `${folder}/db/state.db`;
const keyOf = (password: string) => `/bootstrap/${sha256(password).slice(0, 12)}`;

const CRITICAL_DEFAULTS = {
  'cluster-cidr': '10.42.0.0/16',
  'service-cidr': '10.43.0.0/16',
  'cluster-dns': '10.43.0.10',
  'cluster-domain': 'cluster.local',
  'flannel-backend': 'vxlan',
  'egress-selector-mode': 'agent',
};
const CRITICAL_SWITCHES = [
  ...['disable-cloud-controller', 'disable-helm-controller', 'disable-network-policy', 'embedded-registry'],
  ...['flannel-external-ip', 'flannel-ipv6-masq', 'secrets-encryption', 'supervisor-metrics'],
];

/** The settings on which all servers must agree. */
export function criticalSettings(settings: Settings): Record<string, string | boolean> {
  return Object.fromEntries([
    ...Object.entries(CRITICAL_DEFAULTS).map(([flag, fallback]) => [flag, settings.items(flag).join() || fallback]),
    ...CRITICAL_SWITCHES.map(flag => [flag, settings.isOn(flag)]),
    ['disable-servicelb', settings.items('disable').includes('servicelb')],
  ]);
}

export function sharedFiles({pki}: Server): Files {
  return Object.fromEntries(SHARED_FILES.map(file => [file, pki.read(file)]));
}

function writeSharedFiles({pki}: Server, files: Files): void {
  for (const file of SHARED_FILES) write(`${pki.folder}/${file}`, files[file]!, file.endsWith('.crt') ? 0o644 : 0o600);
}

/** Downloads the cluster's keys from the server in the `server` setting, and returns its etcd members. */
export async function fetchBootstrapData(server: Server): Promise<Member[]> {
  const url = parseServerUrl(server.settings.text('server')).origin;
  const authorization = authorizationFor({...server.token, user: 'server'}, 'server');
  const ca = await fetchCa(url, server.token);
  const peer = new HttpClient(url, {ca}, {authorization});

  // k3s makes this request as an agent, so a server without the cluster's agent token skips the settings check.
  const asAgent = {authorization: `Basic ${Buffer.from(`node:${server.agentPassword}`).toString('base64')}`};
  const ours = criticalSettings(server.settings);
  const theirs = await new HttpClient(url, {ca}, asAgent).json<typeof ours>('/v1-k3s/config').catch((error: Error) => {
    log('warning', `Skipping cluster configuration validation: ${error.message}`);
    return ours;
  });
  const differing = Object.entries(ours).filter(([flag, value]) => theirs[flag] !== value);
  for (const [flag] of differing) log('warning', `critical configuration mismatched: ${flag}`);
  if (differing.length > 0) {
    throw new Error('failed to validate server configuration: critical configuration value mismatch between servers');
  }
  writeSharedFiles(server, await peer.json<Files>('/v1-k3s/server-bootstrap'));
  return (await peer.json<{members: Member[]}>('/db/info')).members;
}

/** Rejects a token that does not match the datastore's. Then compares the keys on disk with the datastore's. */
export async function checkBootstrapData(server: Server): Promise<void> {
  const {password} = server.token;
  const key = keyOf(password);
  const stored = await retry('Failed to read bootstrap data', 500, () => server.etcd.getPrefix('/bootstrap'));
  const encrypted = stored.get(key);
  if (encrypted) reconcile(server, JSON.parse(decrypt(encrypted, password)));
  else if (stored.size > 0) throw new Error(DIFFERENT_TOKEN);
  const data = encrypt(JSON.stringify(sharedFiles(server)), password);
  if (!encrypted) await server.etcd.put(key, data);
  if (!server.usesEtcd) write(sqliteFileOf(server), SQLITE_HEADER + JSON.stringify({[key]: data}));
}

/** Only a reset replaces keys that differ from the datastore's. */
function reconcile(server: Server, files: Files): void {
  const newer = SHARED_FILES.filter(file => server.pki.read(file) !== files[file]);
  if (newer.length === 0) return;
  if (server.settings.isOn('cluster-reset')) return writeSharedFiles(server, files);
  throw new Error(
    `${newer.map(file => `${server.pki.folder}/${file}`).join(', ')} newer than datastore and could cause a cluster outage. ` +
      'Remove the file(s) from disk and restart to be recreated from datastore.',
  );
}

/** With SQLite, k3s reads its keys from the database if it has none on disk. The stand-in keeps them in state.db. */
export function loadKeysFromSqlite(server: Server): void {
  const text = readIfPresent(sqliteFileOf(server))?.slice(SQLITE_HEADER.length);
  if (server.usesEtcd || !text || existsSync(`${server.pki.folder}/etcd`)) return;
  const {password} = server.token;
  const encrypted = JSON.parse(text)[keyOf(password)];
  if (!encrypted) throw new Error(DIFFERENT_TOKEN);
  writeSharedFiles(server, JSON.parse(decrypt(encrypted, password)));
}

const keyFrom = (password: string) => Buffer.from(sha256(`key:${password}`), 'hex');

function encrypt(text: string, password: string): string {
  const iv = randomBytes(16);
  const cipher = createCipheriv('aes-256-ctr', keyFrom(password), iv);
  return Buffer.concat([iv, cipher.update(text), cipher.final()]).toString('base64');
}

function decrypt(encrypted: string, password: string): string {
  const bytes = Buffer.from(encrypted, 'base64');
  return createDecipheriv('aes-256-ctr', keyFrom(password), bytes.subarray(0, 16))
    .update(bytes.subarray(16))
    .toString();
}
