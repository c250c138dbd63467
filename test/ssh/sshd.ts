// A real OpenSSH server on loopback, and a pool to reach it with.
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer, type AddressInfo} from 'node:net';
import {join} from 'node:path';
import {execa, execaSync} from 'execa';
import {expect, onTestFinished} from 'vitest';
import {systemClock} from '../../src/base/clock.ts';
import {Redactor} from '../../src/base/redactor.ts';
import type {Credentials} from '../../src/config/credentials.ts';
import {SshPool, type SshPoolOptions} from '../../src/ssh/pool.ts';
import {silentLog} from '../support/log.ts';
import {scratch} from '../support/scratch.ts';

export const LONG_POLL = {timeout: 60_000, interval: 50};

export function makeKey(type = 'ed25519', {passphrase = '', flags = [] as string[]} = {}) {
  const file = join(scratch(), 'key');
  execaSync('ssh-keygen', ['-q', '-t', type, '-N', passphrase, '-C', '', '-a', '1', '-f', file, ...flags]);
  const fingerprint = execaSync('ssh-keygen', ['-lf', `${file}.pub`]).stdout.split(' ')[1];
  return {file, text: readFileSync(file, 'utf8'), public: readFileSync(`${file}.pub`, 'utf8').trim(), fingerprint};
}

export type Key = ReturnType<typeof makeKey>;

/** Writes `KEY-cert.pub` in a folder of its own. `flags` are ssh-keygen's: `-h` for a host, `-V` for the validity. */
export function certify(key: Pick<Key, 'public'>, authority: Key, principals: string, ...flags: string[]) {
  const folder = scratch({'key.pub': key.public});
  execaSync('ssh-keygen', [
    '-q',
    '-s',
    authority.file,
    '-I',
    'test',
    '-n',
    principals,
    ...flags,
    join(folder, 'key.pub'),
  ]);
  const file = join(folder, 'key-cert.pub');
  return {file, text: readFileSync(file, 'utf8')};
}

export const homeWith = (files: Record<string, string>) => ({
  HOME: scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [`.ssh/${name}`, text]))),
});

/** A real ssh-agent that holds what `ssh-add` loads for these arguments. */
export async function startAgent(...args: string[]) {
  const env = {SSH_AUTH_SOCK: join(scratch(), 'agent')};
  const agent = execa('ssh-agent', ['-D', '-a', env.SSH_AUTH_SOCK], {reject: false, env: {SSH_ASKPASS: 'false'}});
  onTestFinished(() => void agent.kill());
  await expect.poll(() => existsSync(env.SSH_AUTH_SOCK), LONG_POLL).toBe(true);
  await execa('ssh-add', args, {env});
  return env;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>(resolve => server.listen(0, '127.0.0.1', resolve));
  const {port} = server.address() as AddressInfo;
  await new Promise(resolve => server.close(resolve));
  return port;
}

/** In a user namespace root is not the real root, which sshd needs, so it runs as the real user. */
function account() {
  const uid = readFileSync('/proc/self/uid_map', 'utf8').trim().split(/\s+/)[1];
  if (uid === '0') mkdirSync('/run/sshd', {recursive: true});
  return {
    user: execaSync('id', ['-un', uid]).stdout,
    wrapper: uid === '0' ? [] : ['unshare', `--map-user=${uid}`, '--map-group=tty'],
  };
}

/** sshd accepts the `none` method for an account whose password is empty. Only this sshd sees the account so. */
function withEmptyPassword(user: string): string[] {
  const files = scratch({
    shadow: `${user}::::::::\n`,
    passwd: readFileSync('/etc/passwd', 'utf8').replace(new RegExp(`^${user}:x:`, 'm'), `${user}::`),
  });
  const mount = 'mount --bind "$0/passwd" /etc/passwd && mount --bind "$0/shadow" /etc/shadow && exec "$@"';
  return ['unshare', '--mount', 'sh', '-c', mount, files];
}

export async function startSshd({
  key = makeKey(),
  hostKeys = [makeKey()],
  config = [] as string[],
  port = 0,
  keyless = false,
} = {}) {
  const home = scratch({authorized_keys: key.public});
  const {user, wrapper} = account();
  port ||= await freePort();
  const settings = [
    ...config,
    ...(keyless ? ['PermitEmptyPasswords yes', 'PermitRootLogin yes'] : []),
    `ListenAddress 127.0.0.1:${port}`,
    ...hostKeys.map(({file}) => `HostKey ${file}`),
    `AuthorizedKeysFile ${home}/authorized_keys`,
    `SetEnv HOME=${home}`,
    'StrictModes no',
    'PidFile none',
    'UsePAM no',
    'LogLevel VERBOSE',
  ];
  writeFileSync(join(home, 'sshd_config'), settings.join('\n'));
  const [program, ...args] = [
    ...(keyless ? withEmptyPassword(user) : []),
    ...wrapper,
    '/usr/sbin/sshd',
    '-D',
    '-e',
    '-f',
    join(home, 'sshd_config'),
  ];
  const sshd = execa(program, args, {reject: false, buffer: false});
  let log = '';
  sshd.stderr.on('data', chunk => (log += chunk));

  /** Ends every connection; sshd goes on listening. */
  function cut() {
    const {stdout} = execaSync('ps', ['-o', 'pid=', '--ppid', String(sshd.pid)], {reject: false});
    const sessions = stdout.match(/\d+/g) ?? [];
    const below = sessions.map(pid => execaSync('ps', ['-o', 'pid=,comm=', '--ppid', pid], {reject: false}).stdout);
    execaSync('kill', ['-KILL', ...sessions, ...(below.join('\n').match(/\d+(?= sshd)/g) ?? [])], {reject: false});
  }
  async function stop() {
    if (sshd.exitCode !== null || sshd.signalCode !== null) return;
    cut();
    const exited = new Promise(resolve => sshd.once('exit', resolve));
    sshd.kill();
    await exited;
  }
  onTestFinished(stop);
  await expect.poll(() => log, LONG_POLL).toContain('Server listening');

  return {
    key,
    hostKeys,
    home,
    target: {address: '127.0.0.1', port, user},
    endpoint: `${user}@127.0.0.1:${port}`,
    knownHosts: hostKeys.map(hostKey => `[127.0.0.1]:${port} ${hostKey.public}\n`).join(''),
    count: (text: string) => log.split(text).length - 1,
    cut,
    stop,
  };
}

export type Sshd = Awaited<ReturnType<typeof startSshd>>;

export function poolWith(credentials: Partial<Credentials>, options: Partial<SshPoolOptions> = {}): SshPool {
  const pool = new SshPool({
    credentials: {sudoPasswords: {}, ...credentials},
    knownHosts: '',
    log: silentLog,
    clock: systemClock,
    redactor: new Redactor(),
    maySendPassword: () => true,
    ...options,
    env: {PATH: process.env.PATH, HOME: scratch(), ...options.env},
  });
  onTestFinished(() => pool.close());
  return pool;
}

type Identity = {key: {text: string}; certificate?: {text: string}};

export const credentialsFor = (sshd: Identity) => ({
  sshKey: sshd.key.text,
  sshCertificate: sshd.certificate?.text,
});

export function connectTo(sshd: Sshd & Identity, options: Partial<SshPoolOptions> = {}) {
  return poolWith(credentialsFor(sshd), {knownHosts: sshd.knownHosts, ...options}).host(sshd.target, 'lab/gpu');
}

/** An sshd that accepts only user certificates, and presents a host certificate. */
export async function startCertifiedSshd({
  key = makeKey(),
  authority = makeKey(),
  config = [] as string[],
  hostName = '127.0.0.1',
  hostFlags = [] as string[],
} = {}) {
  const hostKey = makeKey();
  const certified = [
    'AuthorizedKeysFile none',
    `TrustedUserCAKeys ${authority.file}.pub`,
    `HostCertificate ${certify(hostKey, authority, hostName, '-h', ...hostFlags).file}`,
  ];
  const sshd = await startSshd({key, hostKeys: [hostKey], config: [...config, ...certified]});
  return {
    ...sshd,
    authority,
    certificate: certify(key, authority, sshd.target.user),
    /** The line that pins its own key. */
    pinned: sshd.knownHosts,
    knownHosts: `@cert-authority [127.0.0.1]:${sshd.target.port} ${authority.public}\n`,
  };
}
