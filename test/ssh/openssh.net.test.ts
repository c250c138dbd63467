// Logins beyond plain keys, and the ssh processes that some of them need.
import {once} from 'node:events';
import {chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, onTestFinished, test} from 'vitest';
import {resolveRoute} from '../../src/ssh/route.ts';
import {findLeaks} from '../support/canaries.ts';
import {processTree, readProcFile} from '../support/processes.ts';
import {scratch} from '../support/scratch.ts';
import {listen} from './relay.ts';
import {
  certify,
  connectTo,
  credentialsFor,
  freePort,
  homeWith,
  LONG_POLL,
  makeKey,
  poolWith,
  startCertifiedSshd,
  startSshd,
} from './sshd.ts';
import {clientOf} from './terminal.ts';

const WITHOUT_SSH = {PATH: '/nonexistent'};
/** A process that has ended has no command line, even before it is reaped. */
const isRunning = (pid: number) => readProcFile(pid, 'cmdline') !== '';

test('a host that asks for no credential is logged in to, with or without a key at hand', async () => {
  const sshd = await startSshd({keyless: true});
  const {knownHosts} = sshd;
  const key = makeKey();
  for (const [credentials, env] of [
    [{}, WITHOUT_SSH],
    [{sshKey: key.text}, WITHOUT_SSH],
    [{sshKey: key.text, sshCertificate: certify(key, makeKey(), 'ada').text}, {}],
  ]) {
    expect(await poolWith(credentials, {knownHosts, env}).host(sshd.target, 'lab').output('echo in')).toBe('in\n');
  }
  expect([sshd.count('Accepted none'), sshd.count('publickey')]).toEqual([3, 0]);
  await expect(poolWith({}).host(sshd.target, 'lab').hostKey()).rejects.toThrow('its host key is unknown');
});

test('a host with only post-quantum key exchange is scanned and logged in to', async () => {
  const hostKeys = [makeKey(), makeKey('ecdsa')];
  const sshd = await startSshd({hostKeys, config: ['KexAlgorithms sntrup761x25519-sha512@openssh.com']});
  const [first, second] = sshd.knownHosts.trim().split('\n');
  const route = await resolveRoute(sshd.target, homeWith({}));
  for (const [knownHosts, line] of [
    ['', first],
    [second, second],
    [`* ${makeKey().public}`, first],
  ]) {
    expect(await poolWith({}, {knownHosts}).scan(route)).toMatchObject({key: {line}});
  }
  expect(await connectTo(sshd).output('echo in')).toBe('in\n');
  expect([sshd.count('Accepted publickey'), sshd.count('Failed publickey')]).toEqual([1, 0]);
});

test('says what needs ssh when it is not installed', async () => {
  const sshd = await startCertifiedSshd();
  await expect(connectTo(sshd, {env: WITHOUT_SSH}).hostKey()).rejects.toThrow(
    "lab/gpu 127.0.0.1: a host certificate needs OpenSSH's ssh. Install it.",
  );
  await expect(connectTo(sshd, {env: WITHOUT_SSH, knownHosts: sshd.pinned}).hostKey()).rejects.toThrow(
    /could not log in .* Using a certificate needs OpenSSH's ssh. Install it.$/,
  );
});

test('without ssh, a certificate for other hosts does not keep a plain key from working', async () => {
  const sshd = await startSshd();
  const home = homeWith({'id_ed25519-cert.pub': certify(makeKey(), makeKey(), 'ada').text});
  expect(await connectTo(sshd, {env: {...home, ...WITHOUT_SSH}}).output('echo in')).toBe('in\n');
});

test.each([
  ['that others can read', 0o644, (text: string) => text],
  ['with CRLF', 0o600, (text: string) => text.replaceAll('\n', '\r\n')],
  ['with no final newline', 0o600, (text: string) => text.trim()],
])('a key file %s works with its certificate, as it does without', async (_name, mode, save) => {
  const {key, certificate, knownHosts, target} = await startCertifiedSshd();
  const env = homeWith({work: save(key.text), 'work-cert.pub': certificate.text});
  chmodSync(join(env.HOME, '.ssh/work'), mode);
  writeFileSync(join(env.HOME, '.ssh/config'), `IdentityFile ${env.HOME}/.ssh/work\nIdentitiesOnly yes`);
  expect(await poolWith({}, {knownHosts, env}).host(target, 'lab').output('echo in')).toBe('in\n');
});

test('reports a host that is down, silent or throttling', async () => {
  const sshd = await startCertifiedSshd();
  const env = homeWith({config: 'ConnectTimeout 1'});
  for (const [port, message] of [
    [await freePort(), /cannot connect: .*Connection refused. Check that the host is up/],
    [await listen(socket => socket.resume()), /cannot connect: (no answer within 1s|.*timed out)/],
    [await listen(socket => socket.resume().end('Not allowed at this time\r\n')), /sshd is throttling/],
  ] as const) {
    const host = connectTo({...sshd, target: {...sshd.target, port}}, {env});
    await expect(host.hostKey()).rejects.toMatchObject({kind: 'unreachable', message: expect.stringMatching(message)});
  }
});

test("ignores the user's own multiplexing, forwards and commands", async () => {
  const sshd = await startCertifiedSshd();
  const folder = scratch();
  const config = [
    `ControlMaster auto\nControlPath ${folder}/control\nControlPersist yes\nForkAfterAuthentication yes`,
    `LocalForward ${folder}/forward 127.0.0.1:1\nPermitLocalCommand yes\nLocalCommand touch ${folder}/ran`,
    'RemoteCommand tmux\nRequestTTY force\nLogLevel QUIET\nFingerprintHash md5',
  ].join('\n');
  expect(await connectTo(sshd, {env: homeWith({config})}).output('echo in')).toBe('in\n');
  expect(readdirSync(folder)).toEqual([]);
});

describe("ssh_config's tokens", () => {
  test('ProxyJump takes the user and the name of the host behind it', async () => {
    const gate = await startSshd();
    const sshd = await startSshd({key: gate.key});
    const config = `Host gate-box\n Port ${gate.target.port}\nHost box\n ProxyJump %r@gate-%n\nHost *\n HostName 127.0.0.1\n User nobody`;
    const pool = poolWith(credentialsFor(sshd), {
      knownHosts: gate.knownHosts + sshd.knownHosts,
      env: homeWith({config}),
    });
    expect(await pool.host({...sshd.target, address: 'box'}, 'lab').output('printf ~')).toBe(sshd.home);
    expect(gate.count('Accepted publickey')).toBe(1);
  });

  test('a path has the value that ssh gives it', async () => {
    const path = '/%C/%d/%h/%i/%k/%L/%l/%n/%p/%r/%u/%%/${PLACE}';
    const env = {
      ...homeWith({config: `HostName %h.example\nIdentityFile ${path}\nControlPath ${path}`}),
      PLACE: 'here',
    };
    // ssh takes %d from the password file, and prints ControlPath expanded.
    const {stdout} = await execa('ssh', ['-G', '-F', join(env.HOME, '.ssh/config'), '-l', 'ada', '-p', '2200', 'box'], {
      env,
    });
    const {identityFiles} = await resolveRoute({address: 'box', user: 'ada', port: 2200}, env);
    const home = (await execa('sh', ['-c', 'getent passwd "$(id -u)" | cut -d: -f6'])).stdout;
    expect(identityFiles).toEqual([/^controlpath (.*)/m.exec(stdout)[1].replace(`/${home}/`, `/${env.HOME}/`)]);
  });
});

describe('jump hosts', () => {
  async function startChain(...kinds: ('plain' | 'certified')[]) {
    const [key, authority] = [makeKey(), makeKey()];
    const all = await Promise.all(
      kinds.map(kind => {
        if (kind === 'plain') return startSshd({key});
        const hostKey = makeKey();
        const config = [`HostCertificate ${certify(hostKey, authority, '127.0.0.1', '-h').file}`];
        return startSshd({key, hostKeys: [hostKey], config}).then(sshd => ({
          ...sshd,
          knownHosts: `@cert-authority [127.0.0.1]:${sshd.target.port} ${authority.public}\n`,
        }));
      }),
    );
    const jump = all
      .slice(0, -1)
      .map(({endpoint}) => endpoint)
      .join();
    const connect = (knownHosts = all.map(each => each.knownHosts).join('')) =>
      poolWith({sshKey: key.text}, {knownHosts}).host({...all.at(-1).target, jump}, 'lab');
    return {all, connect};
  }

  test.each([[['plain', 'certified']], [['certified', 'plain']], [['certified', 'plain', 'certified']]] as const)(
    '%j: goes through, again after a drop, and checks each hop',
    async kinds => {
      const {all, connect} = await startChain(...kinds);
      const [first, last] = [all[0], all.at(-1)];
      const host = connect();
      expect(await host.output('wc -c', {input: Buffer.alloc(3e6)})).toBe('3000000\n');
      first.cut();
      expect(await host.output('printf ~', {repeatable: true})).toBe(last.home);
      expect(all.map(each => each.count('Accepted publickey'))).toEqual(kinds.map(() => 2));

      const withoutFirst = all
        .slice(1)
        .map(each => each.knownHosts)
        .join('');
      await expect(connect(withoutFirst).hostKey()).rejects.toThrow('jump host 127.0.0.1: its host key is unknown');
      await last.stop();
      await expect(connect().hostKey()).rejects.toThrow(/jump host 127.0.0.1: cannot reach .* \(Connection refused\)/);
    },
  );

  test('says so when one forbids forwarding', async () => {
    const gate = await startCertifiedSshd({config: ['AllowTcpForwarding no']});
    const host = connectTo({...gate, target: {...gate.target, jump: gate.endpoint} as typeof gate.target});
    await expect(host.hostKey()).rejects.toMatchObject({kind: 'forwarding-forbidden'});
  });
});

describe('ssh processes', () => {
  async function startClient(script: string) {
    const sshd = await startCertifiedSshd();
    const {command, env} = clientOf(sshd, script);
    const TMPDIR = join(scratch(), `a "b' %h`);
    mkdirSync(TMPDIR);
    const client = execa(command[0], command.slice(1), {env: {...env, TMPDIR}, reject: false});
    onTestFinished(() => void client.kill('SIGKILL'));
    await Promise.race([once(client.stdout, 'data'), client.then(({stderr}) => expect.fail(stderr))]);
    return {sshd, client, TMPDIR, children: processTree(client.pid).slice(1)};
  }

  test('have no key in their arguments, environment or files, and end with the run', async () => {
    const {sshd, client, TMPDIR, children} = await startClient('echo in; until [ -e ~/done ]; do sleep 0.1; done');
    const [folder] = readdirSync(TMPDIR).map(name => join(TMPDIR, name));
    const files = readdirSync(folder).map(name => join(folder, name));
    const sinks = {
      files: files.filter(file => statSync(file).isFile()).map(file => readFileSync(file, 'utf8')),
      processes: children.flatMap(pid => ['cmdline', 'environ'].map(name => readProcFile(pid, name))),
    };
    expect(sinks.processes.join()).toContain('ControlMaster=yes');
    expect(findLeaks([sshd.key.text], sinks)).toEqual([]);
    expect([statSync(folder).mode & 0o777, existsSync(join(folder, 'agent'))]).toEqual([0o700, false]);

    await execa('touch', [join(sshd.home, 'done')]);
    expect((await client).exitCode).toBe(0);
    expect(readdirSync(TMPDIR)).toEqual([]);
    await expect.poll(() => children.filter(isRunning), LONG_POLL).toEqual([]);
  });

  test('end even if nodepool is killed', async () => {
    const {client, TMPDIR, children} = await startClient('while echo in; do sleep 0.1; done');
    expect(children.length).toBeGreaterThan(2);
    client.kill('SIGKILL');
    await expect.poll(() => [children.filter(isRunning), readdirSync(TMPDIR)], LONG_POLL).toEqual([[], []]);
  });

  test('a ProxyCommand that never connects ends with the run', async () => {
    const sshd = await startCertifiedSshd();
    const file = join(scratch(), 'pid');
    const env = homeWith({config: `ConnectTimeout 600\nProxyCommand sh -c 'echo $$ >${file}; exec sleep 600'`});
    const pool = poolWith(credentialsFor(sshd), {knownHosts: sshd.knownHosts, env});
    const failure = pool
      .host(sshd.target, 'lab')
      .hostKey()
      .catch(error => error);
    await expect.poll(() => readFileSync(file, 'utf8'), LONG_POLL).toMatch(/\d\n/);
    pool.close();
    expect(await failure).toMatchObject({kind: 'unreachable'});
    await expect.poll(() => isRunning(Number(readFileSync(file, 'utf8'))), LONG_POLL).toBe(false);
  });
});
