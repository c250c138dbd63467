import {randomInt} from 'node:crypto';
import {existsSync} from 'node:fs';
import {TOKEN_FLAGS} from '../flags.ts';
import {HttpClient} from '../http.ts';
import {fieldOf, Kube, LOCAL_API, SECRETS, type Secret} from '../kube.ts';
import {Pki} from '../server/pki.ts';
import {Settings} from '../settings.ts';
import {BOOTSTRAP_TOKEN, fullToken} from '../tokens.ts';
import {printTable} from './table.ts';

const TYPE = 'bootstrap.kubernetes.io/token';
const UNIT_MS = {h: 3_600_000, m: 60_000, s: 1000};

/** `k3s token create | delete | generate | list` */
export async function token(args: string[]): Promise<void> {
  const settings = new Settings(TOKEN_FLAGS, args, {readsConfig: false});
  const [action, ...operands] = settings.operands;
  if (action === 'generate') return console.log(newToken());

  const pki = new Pki(`${settings.dataDir}/server/tls`);
  if (!existsSync(pki.folder)) throw new Error('stat /etc/rancher/k3s/k3s.yaml: no such file or directory');
  const kube = new Kube(new HttpClient(LOCAL_API, pki.credentials('client-admin')));
  if (action === 'create') console.log(fullToken(pki.serverCa, await create(kube, settings, operands[0])));
  else if (action === 'delete') for (const operand of operands) await remove(kube, operand);
  else if (action === 'list') await list(kube);
  else throw new Error(`No help topic for '${action}'`);
}

function newToken(): string {
  const word = (length: number) => Array.from({length}, () => randomInt(36).toString(36)).join('');
  return `${word(6)}.${word(16)}`;
}

async function create(kube: Kube, settings: Settings, text = newToken()): Promise<string> {
  const [, id, password] = BOOTSTRAP_TOKEN.exec(text) ?? [];
  if (!id) throw new Error(`the bootstrap token "${text}" was not of the form "${BOOTSTRAP_TOKEN.source}"`);
  const ttlMs = parseDuration(settings.text('ttl') || '24h');
  const stringData = {
    'token-id': id,
    'token-secret': password,
    description: settings.text('description'),
    'usage-bootstrap-authentication': 'true',
    'usage-bootstrap-signing': 'true',
    'auth-extra-groups': 'system:bootstrappers:k3s:default-node-token',
    ...(ttlMs > 0 && {expiration: new Date(Date.now() + ttlMs).toISOString().replace(/\.\d+/, '')}),
  };
  await kube.create(SECRETS, {metadata: {name: `bootstrap-token-${id}`}, type: TYPE, stringData});
  return text;
}

/** Go's durations have no days. */
function parseDuration(text: string): number {
  if (!/^(0|([\d.]+[hms])+)$/.test(text)) throw new Error(`invalid value "${text}" for flag -ttl: parse error`);
  const parts = [...text.matchAll(/([\d.]+)([hms])/g)];
  return parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS], 0);
}

async function remove(kube: Kube, text: string): Promise<void> {
  const id = /^([a-z0-9]{6})(\.[a-z0-9]{16})?$/.exec(text)?.[1];
  if (!id) throw new Error('given token did not match pattern "[a-z0-9]{6}" or "[a-z0-9]{6}.[a-z0-9]{16}"');
  await kube.http.text(`${SECRETS}/bootstrap-token-${id}`, {method: 'DELETE'});
  console.log(`bootstrap token "${id}" deleted`);
}

async function list(kube: Kube): Promise<void> {
  const secrets = await kube.list<Secret>(`${SECRETS}?fieldSelector=type=${TYPE}`);
  const rows = secrets.map(secret => {
    const expiry = fieldOf(secret, 'expiration');
    return [
      fieldOf(secret, 'token-id'),
      expiry ? `${Math.round((Date.parse(expiry) - Date.now()) / UNIT_MS.m)}m` : '<forever>',
      expiry || '<never>',
      'authentication,signing',
      fieldOf(secret, 'description') || '<none>',
      fieldOf(secret, 'auth-extra-groups'),
    ];
  });
  printTable(['TOKEN', 'TTL', 'EXPIRES', 'USAGES', 'DESCRIPTION', 'EXTRA GROUPS'], rows);
}
