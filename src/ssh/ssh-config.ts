// A host's settings in ssh's config files. ssh itself reads them, so Include, Match and patterns work as they do for it.
import {execFile} from 'node:child_process';
import {existsSync, realpathSync} from 'node:fs';
import {userInfo} from 'node:os';
import {join} from 'node:path';
import {promisify} from 'node:util';
import pLimit from 'p-limit';
import {errorCodeOf, messageOf} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import type {SshTarget} from '../config/host.ts';
import {lastLines, SshError} from './errors.ts';
import {listIfPresent, readIfPresent} from './files.ts';
import {hasOpenSsh} from './openssh/installed.ts';
import type {SshEnvironment} from './route.ts';

/** By the option's name in lower case. */
type Settings = Map<string, string[]>;

interface SshConfig {
  settings: Settings;
  configFlags: string[];
  openSshOption: string | undefined;
  /** The key files that any of the files names, and whether the user's own names one. */
  identities: string[];
  hasOwnIdentities: boolean;
}

const SYSTEM_FILE = '/etc/ssh/ssh_config';
const SYSTEM_FOLDER = `${SYSTEM_FILE}.d`;
const OPENSSH_OPTIONS = [
  'CertificateFile',
  'PKCS11Provider',
  'GSSAPIAuthentication',
  'HostbasedAuthentication',
  'RevokedHostKeys',
  'ProxyUseFdpass',
  'BindAddress',
  'BindInterface',
];
/** Most distributions turn this on for every host, so it says nothing about one unless the user's own file has it. */
const KERBEROS = 'GSSAPIAuthentication';
const ROUTE_OPTIONS = [
  'HostName',
  'User',
  'Port',
  'IdentityFile',
  'IdentitiesOnly',
  'IdentityAgent',
  'ConnectTimeout',
  'ProxyJump',
  'ProxyCommand',
  'HostKeyAlias',
  'UserKnownHostsFile',
  'GlobalKnownHostsFile',
  ...OPENSSH_OPTIONS.filter(name => name !== KERBEROS),
];
/** Besides routes: algorithms that a host may need, and any file other than the drop-ins. */
const RELEVANT_LINE = new RegExp(
  `^\\s*((${ROUTE_OPTIONS.join('|')})[\\s=]|(KexAlgorithms|HostKeyAlgorithms|Ciphers|MACs)[\\s=]+[^-\\s=]|` +
    `Include(?![ \\t]+${SYSTEM_FOLDER}/[^/\\s]+\\s*$)\\s)`,
  'im',
);
const limitProcesses = pLimit(4);
let isSystemRelevant: boolean | undefined;

export async function readSshConfig(target: SshTarget, home: string, env: SshEnvironment): Promise<SshConfig> {
  const ownFile = join(home, '.ssh', 'config');
  const hasOwn = existsSync(ownFile);
  const ownFlags = ['-F', hasOwn ? ownFile : '/dev/null'];
  const own = hasOwn ? await askSsh(target, ownFlags, env) : new Map<string, string[]>();
  const systemFlags = flagsForSystemFiles(home, hasOwn, env);
  // ssh has stricter rules here, such as who may own the files. A host that needs nothing from them is still reached.
  const both = systemFlags && (await askSsh(target, systemFlags, env).catch(() => undefined));
  const settings = both ?? own;
  const isSet = (name: string) =>
    !['no', 'none', undefined].includes((name === KERBEROS ? own : settings).get(name.toLowerCase())?.[0]);
  return {
    settings,
    configFlags: both ? systemFlags : ownFlags,
    openSshOption: OPENSSH_OPTIONS.find(isSet),
    hasOwnIdentities: identitiesIn(own).length > 0,
    identities: identitiesIn(settings),
  };
}

/** Undefined if they are not to be read. Few say anything about a host, and asking ssh costs a process for each. */
function flagsForSystemFiles(home: string, hasOwn: boolean, env: SshEnvironment): string[] | undefined {
  isSystemRelevant ??= [SYSTEM_FILE, ...listIfPresent(SYSTEM_FOLDER)].some(file =>
    RELEVANT_LINE.test(readIfPresent(file)),
  );
  if (!isSystemRelevant || !hasOpenSsh(env)) return undefined;
  // ssh reads both files only without -F, and then takes the home folder from the password file, not from $HOME.
  if (isHomeForSsh(home)) return [];
  return hasOwn ? undefined : ['-F', SYSTEM_FILE];
}

function isHomeForSsh(home: string): boolean {
  try {
    return realpathSync(userInfo().homedir) === realpathSync(home);
  } catch {
    // A container's user may have no home folder, or not be in the password file.
    return false;
  }
}

/** ssh -G lists its default keys as if a file did; no one names a security key's default path beside the others. */
function identitiesIn(settings: Settings): string[] {
  const files = settings.get('identityfile') ?? [];
  return files.includes('~/.ssh/id_ecdsa_sk') ? [] : files;
}

async function askSsh({address, user, port}: SshTarget, flags: string[], env: SshEnvironment) {
  const overrides = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
  // The hash behind %C differs between releases. ssh expands it in this option, which is otherwise unused here.
  const args = ['-G', '-T', ...flags, '-o', 'ControlPath=%C', ...overrides, '--', address];
  const {stdout} = await limitProcesses(() => promisify(execFile)('ssh', args, {env, timeout: 30_000})).catch(error => {
    const output = isRecord(error) && typeof error.stderr === 'string' ? lastLines(error.stderr) : '';
    const cause =
      errorCodeOf(error) === 'ENOENT' ? "this needs OpenSSH's ssh. Install it." : output || messageOf(error);
    throw new SshError('settings', `cannot read ${flags.at(-1) ?? SYSTEM_FILE}: ${cause}`);
  });
  const settings: Settings = new Map();
  for (const [, name = '', value = ''] of stdout.matchAll(/^(\S+) (.*)$/gm)) {
    settings.set(name, [...(settings.get(name) ?? []), value]);
  }
  return settings;
}
