// How a host is reached: the pools file's settings, with ~/.ssh/config for the rest.
import {execFile} from 'node:child_process';
import {existsSync} from 'node:fs';
import {homedir, userInfo} from 'node:os';
import {join} from 'node:path';
import {promisify} from 'node:util';
import pLimit from 'p-limit';
import {errorCodeOf, messageOf} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import {parseEndpoint, type SshTarget} from '../config/host.ts';
import {lastLines, SshError} from './errors.ts';
import {knownHostsName} from './known-hosts.ts';

export type SshEnvironment = Readonly<Record<string, string | undefined>>;

export interface Route {
  /** The same for routes that can share a connection. */
  id: string;
  /** As the user wrote it; perhaps an alias. */
  address: string;
  hostname: string;
  port: number;
  user: string;
  /** Its name in known_hosts. */
  knownAs: string;
  jump: Route | undefined;
  proxyCommand: string | undefined;
  identityFiles: string[];
  /** Whether ~/.ssh/config names the files, rather than leaving ssh's defaults. */
  hasExplicitIdentities: boolean;
  identitiesOnly: boolean;
  agent: string | undefined;
  knownHostsFiles: string[];
  connectTimeoutMs: number;
}

type SshConfig = Map<string, string[]>;

const DEFAULT_IDENTITIES = ['~/.ssh/id_ed25519', '~/.ssh/id_ecdsa', '~/.ssh/id_rsa'];
const MAX_JUMP_HOSTS = 8;
// ProxyCommand and Match exec paste these into a shell command, and they may come from a pull request.
const SHELL_SAFE_NAME = /^[\w:][\w.:@%+-]*$/;
const limitProcesses = pLimit(4);

export function homeOf(env: SshEnvironment): string {
  return env.HOME ?? homedir();
}

function localUser(env: SshEnvironment): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return env.USER ?? 'root';
  }
}

/** ssh itself reads the file, so Include, Match and patterns work exactly as they do for it. */
async function readSshConfig({address, user, port}: SshTarget, env: SshEnvironment): Promise<SshConfig> {
  const settings: SshConfig = new Map();
  const file = join(homeOf(env), '.ssh', 'config');
  if (!existsSync(file)) return settings;
  const overrides = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
  const args = ['-G', '-T', '-F', file, ...overrides, '--', address];
  const {stdout} = await limitProcesses(() => promisify(execFile)('ssh', args, {env, timeout: 30_000})).catch(error => {
    const output = isRecord(error) && typeof error.stderr === 'string' ? lastLines(error.stderr) : '';
    const cause =
      errorCodeOf(error) === 'ENOENT' ? "this needs OpenSSH's ssh. Install it." : output || messageOf(error);
    throw new SshError('settings', `cannot read ${file}: ${cause}`);
  });
  for (const [, name = '', value = ''] of stdout.matchAll(/^(\S+) (.*)$/gm)) {
    settings.set(name, [...(settings.get(name) ?? []), value]);
  }
  return settings;
}

function expand(text: string, tokens: Record<string, string>): string {
  return text.replace(/%(.)/g, (token, letter: string) => (letter === '%' ? '%' : (tokens[letter] ?? token)));
}

async function resolveJumpHosts(chain: string, env: SshEnvironment, depth: number): Promise<Route | undefined> {
  if (chain === 'none') return undefined;
  const hops = chain.split(',').map(hop => hop.trim());
  const last = hops.pop() ?? '';
  const target = parseEndpoint(last.replace(/^ssh:\/\//, '')) ?? {address: last};
  return resolveRoute({...target, jump: hops.join(',') || undefined}, env, depth + 1);
}

export async function resolveRoute(target: SshTarget, env: SshEnvironment, depth = 0): Promise<Route> {
  const invalid = [target.address, target.user].find(word => word !== undefined && !SHELL_SAFE_NAME.test(word));
  if (invalid !== undefined)
    throw new SshError('settings', `${JSON.stringify(invalid)} is not a valid host name or user name.`);
  if (depth > MAX_JUMP_HOSTS)
    throw new SshError('settings', 'its jump hosts form a loop. Check ProxyJump in ~/.ssh/config.');

  const settings = await readSshConfig(target, env);
  const setting = (name: string) => settings.get(name)?.[0];
  const hostname = setting('hostname') ?? target.address;
  const port = target.port ?? Number(setting('port') ?? 22);
  const user = target.user ?? setting('user') ?? localUser(env);
  const alias = setting('hostkeyalias');
  const home = homeOf(env);
  const tokens = {h: hostname, n: target.address, p: String(port), r: user, d: home, k: alias ?? target.address};
  const path = (text: string) =>
    expand(text, {...tokens, u: localUser(env)})
      .replace(/^~(?=\/)/, () => home)
      .replace(/\$\{(\w+)\}|^\$(\w+)$/g, (_, braced?: string, bare?: string) => env[braced ?? bare ?? ''] ?? '');

  const jump = await resolveJumpHosts(target.jump ?? setting('proxyjump') ?? 'none', env, depth);
  const proxy = target.jump === undefined ? setting('proxycommand') : undefined;
  const files = settings.get('identityfile') ?? DEFAULT_IDENTITIES;
  // ssh -G lists its default keys as if the file did; no one names a security key's default path beside the others.
  const hasExplicitIdentities = files !== DEFAULT_IDENTITIES && !files.includes('~/.ssh/id_ecdsa_sk');
  const agent = setting('identityagent') ?? 'SSH_AUTH_SOCK';
  const listed = ['userknownhostsfile', 'globalknownhostsfile'].flatMap(name => setting(name)?.split(' ') ?? []);
  return {
    id: `${user}@${target.address}:${port}${jump ? ` via ${jump.id}` : ''}`,
    address: target.address,
    hostname,
    port,
    user,
    knownAs: alias?.toLowerCase() ?? knownHostsName(hostname, port),
    jump,
    proxyCommand: proxy && expand(proxy, tokens),
    identityFiles: (hasExplicitIdentities ? files : DEFAULT_IDENTITIES).map(path),
    hasExplicitIdentities,
    identitiesOnly: setting('identitiesonly') === 'yes',
    agent: agent === 'none' ? undefined : agent === 'SSH_AUTH_SOCK' ? env.SSH_AUTH_SOCK : path(agent),
    knownHostsFiles: [...new Set(['~/.ssh/known_hosts', ...listed, '/etc/ssh/ssh_known_hosts'].map(path))],
    connectTimeoutMs: (Number(setting('connecttimeout')) || 15) * 1000,
  };
}
