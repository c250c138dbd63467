// A real OpenSSH server on loopback, and a pool to reach it with.
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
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

export async function startSshd({key = makeKey(), hostKeys = [makeKey()], config = [] as string[], port = 0} = {}) {
  const home = scratch({authorized_keys: key.public});
  const {user, wrapper} = account();
  port ||= await freePort();
  const settings = [
    ...config,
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
  const [program, ...args] = [...wrapper, '/usr/sbin/sshd', '-D', '-e', '-f', join(home, 'sshd_config')];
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

export function connectTo(sshd: Sshd, options: Partial<SshPoolOptions> = {}) {
  return poolWith({sshKey: sshd.key.text}, {knownHosts: sshd.knownHosts, ...options}).host(sshd.target, 'lab/gpu');
}
