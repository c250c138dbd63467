// How a host is reached: the pools file's settings, with ssh's config files for the rest.
import {existsSync} from 'node:fs';
import {homedir, hostname as localHostname, userInfo} from 'node:os';
import {parseEndpoint, type SshTarget} from '../config/host.ts';
import {SshError} from './errors.ts';
import {knownHostsName} from './known-hosts.ts';
import {readSshConfig} from './ssh-config.ts';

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
  certificateFiles: string[];
  agent: string | undefined;
  knownHostsFiles: string[];
  connectTimeoutMs: number;
  /** They make ssh read the files that these settings came from. */
  configFlags: string[];
  /** The options that ssh printed for the host, in lower case. */
  optionNames: string[];
  /** An option that the host has, and that only OpenSSH implements. */
  openSshOption: string | undefined;
}

const DEFAULT_IDENTITIES = ['ed25519', 'ecdsa', 'rsa', 'ed25519_sk', 'ecdsa_sk'].map(type => `~/.ssh/id_${type}`);
const MAX_JUMP_HOSTS = 8;
// ProxyCommand and Match exec paste these into a shell command, and they may come from a pull request.
const SHELL_SAFE_NAME = /^[\w:][\w.:@%+-]*$/;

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

function expand(text: string, tokens: Record<string, string>): string {
  return text.replace(/%(.)/g, (token, letter: string) => (letter === '%' ? '%' : (tokens[letter] ?? token)));
}

/** `ssh -G` prints a list of files without their quotes, so a space may be part of a name. */
function pathsIn(list: string | undefined, pathOf: (text: string) => string): string[] {
  return list?.split(/ (?=[/~%$])/).flatMap(text => (existsSync(pathOf(text)) ? text : text.split(' '))) ?? [];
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
    throw new SshError(
      'settings',
      'its jump hosts form a loop. Check ProxyJump in ~/.ssh/config and /etc/ssh/ssh_config.',
    );

  const home = homeOf(env);
  const {settings, configFlags, openSshOption, identities, hasOwnIdentities} = await readSshConfig(target, home, env);
  const setting = (name: string) => settings.get(name)?.[0];
  const hostname = setting('hostname') ?? target.address;
  const port = target.port ?? Number(setting('port') ?? 22);
  const user = target.user ?? setting('user') ?? localUser(env);
  const alias = setting('hostkeyalias');
  const proxyTokens = {h: hostname, n: target.address, p: String(port), r: user, k: alias ?? target.address};
  const jump = await resolveJumpHosts(target.jump ?? expand(setting('proxyjump') ?? 'none', proxyTokens), env, depth);
  const local = {d: home, u: localUser(env), i: String(process.getuid?.()), l: localHostname()};
  const tokens = {
    ...proxyTokens,
    ...local,
    L: local.l.replace(/\..*/, ''),
    j: jump?.address ?? '',
    C: setting('controlpath') ?? '',
  };
  const path = (text: string) =>
    expand(text, tokens)
      .replace(/^~(?=\/)/, () => home)
      .replace(/\$\{(\w+)\}|^\$(\w+)$/g, (_, braced?: string, bare?: string) => env[braced ?? bare ?? ''] ?? '');

  const proxy = target.jump === undefined ? setting('proxycommand') : undefined;
  const agent = setting('identityagent') ?? 'SSH_AUTH_SOCK';
  const listed = ['userknownhostsfile', 'globalknownhostsfile'].flatMap(name => pathsIn(setting(name), path));
  return {
    id: `${user}@${target.address}:${port}${jump ? ` via ${jump.id}` : ''}`,
    address: target.address,
    hostname,
    port,
    user,
    knownAs: alias?.toLowerCase() ?? knownHostsName(hostname, port),
    jump,
    proxyCommand: proxy && expand(proxy, tokens),
    identityFiles: [...new Set([...identities, ...(hasOwnIdentities ? [] : DEFAULT_IDENTITIES)])].map(path),
    hasExplicitIdentities: hasOwnIdentities,
    identitiesOnly: setting('identitiesonly') === 'yes',
    certificateFiles: (settings.get('certificatefile') ?? []).map(path),
    agent: agent === 'none' ? undefined : agent === 'SSH_AUTH_SOCK' ? env.SSH_AUTH_SOCK : path(agent),
    knownHostsFiles: [...new Set(['~/.ssh/known_hosts', ...listed, '/etc/ssh/ssh_known_hosts'].map(path))],
    connectTimeoutMs: (Number(setting('connecttimeout')) || 15) * 1000,
    configFlags,
    optionNames: [...settings.keys()],
    openSshOption,
  };
}
