// A host's settings in ssh's config files. ssh itself reads them, so Include, Match and patterns work as they do for it.
import {execFile} from 'node:child_process';
import {existsSync} from 'node:fs';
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
  'IdentityAgent',
  'ProxyJump',
  'ProxyCommand',
  'HostKeyAlias',
  'UserKnownHostsFile',
  'GlobalKnownHostsFile',
  ...OPENSSH_OPTIONS.filter(name => name !== KERBEROS),
];
const ROUTE_LINE = new RegExp(`^\\s*(${ROUTE_OPTIONS.join('|')}|Include(?![ \\t]+${SYSTEM_FOLDER}/))[\\s=]`, 'im');
const limitProcesses = pLimit(4);
let systemHasRoutes: boolean | undefined;

/** Nearly every machine has the system's files, but few set a route in them, and asking ssh costs a process per host. */
function findSystemRoutes(): boolean {
  return [SYSTEM_FILE, ...listIfPresent(SYSTEM_FOLDER)].some(file => ROUTE_LINE.test(readIfPresent(file)));
}

function isHomeForSsh(home: string): boolean {
  try {
    return userInfo().homedir === home;
  } catch {
    // A container's user may not be in the password file.
    return false;
  }
}

export async function readSshConfig(target: SshTarget, home: string, env: SshEnvironment): Promise<SshConfig> {
  const ownFile = join(home, '.ssh', 'config');
  const hasOwn = existsSync(ownFile);
  const ownFlags = ['-F', hasOwn ? ownFile : '/dev/null'];
  const own = hasOwn ? await askSsh(target, ownFlags, ownFile, env) : new Map<string, string[]>();
  // ssh reads both files only without -F, and then takes the home folder from the password file, not from $HOME.
  const readsSystem = (systemHasRoutes ??= findSystemRoutes()) && hasOpenSsh(env) && (!hasOwn || isHomeForSsh(home));
  const configFlags = !readsSystem ? ownFlags : isHomeForSsh(home) ? [] : ['-F', SYSTEM_FILE];
  const settings = readsSystem ? await askSsh(target, configFlags, SYSTEM_FILE, env) : own;
  const isSet = (name: string) =>
    !['no', 'none', undefined].includes((name === KERBEROS ? own : settings).get(name.toLowerCase())?.[0]);
  return {settings, configFlags, openSshOption: OPENSSH_OPTIONS.find(isSet)};
}

async function askSsh({address, user, port}: SshTarget, flags: string[], file: string, env: SshEnvironment) {
  const overrides = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
  // The hash behind %C differs between releases. ssh expands it in this option, which is otherwise unused here.
  const args = ['-G', '-T', ...flags, '-o', 'ControlPath=%C', ...overrides, '--', address];
  const {stdout} = await limitProcesses(() => promisify(execFile)('ssh', args, {env, timeout: 30_000})).catch(error => {
    const output = isRecord(error) && typeof error.stderr === 'string' ? lastLines(error.stderr) : '';
    const cause =
      errorCodeOf(error) === 'ENOENT' ? "this needs OpenSSH's ssh. Install it." : output || messageOf(error);
    throw new SshError('settings', `cannot read ${file}: ${cause}`);
  });
  const settings: Settings = new Map();
  for (const [, name = '', value = ''] of stdout.matchAll(/^(\S+) (.*)$/gm)) {
    settings.set(name, [...(settings.get(name) ?? []), value]);
  }
  return settings;
}
