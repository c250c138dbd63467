import {writeFileSync} from 'node:fs';
import {createServer, type Socket} from 'node:net';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, onTestFinished, test} from 'vitest';
import {destinationsOf} from '../../src/ssh/destination.ts';
import {scratch} from '../support/scratch.ts';
import {listen, passOn} from './relay.ts';
import {connectTo, homeWith, makeKey, poolWith, startAgent, startSshd} from './sshd.ts';

describe('keys', () => {
  test('uses ssh-agent when no key is given, even past a key file that cannot be read', async () => {
    const sshd = await startSshd();
    const env = {...(await startAgent(makeKey().file, sshd.key.file)), ...homeWith({id_rsa: 'rubbish'})};
    const host = poolWith({knownHosts: sshd.knownHosts}, {env}).host(sshd.target, 'lab');
    expect(await host.output('echo "in${SSH_AUTH_SOCK-}"')).toBe('in\n');

    // sshd would disconnect before the agent's last key.
    const strict = await startSshd({key: sshd.key, config: ['MaxAuthTries 1']});
    const connecting = (config: string) =>
      poolWith({knownHosts: strict.knownHosts}, {env: {...env, ...homeWith({config})}})
        .host(strict.target, 'lab')
        .output('echo in');
    await expect(connecting('')).rejects.toThrow('name the right one with IdentityFile');
    expect(await connecting(`IdentityFile ${sshd.key.file}.pub`)).toBe('in\n');
  });

  test('says so when ssh-agent holds the right key and will not sign', async () => {
    const sshd = await startSshd();
    const env = await startAgent('-c', sshd.key.file);
    const host = poolWith({knownHosts: sshd.knownHosts}, {env}).host(sshd.target, 'lab');
    await expect(host.hostKey()).rejects.toThrow('ssh-agent refused to sign with a key that the host accepts');
  });

  test('times out on an ssh-agent that never answers, and logs in without it', async () => {
    const sshd = await startSshd();
    const env = {SSH_AUTH_SOCK: join(scratch(), 'agent')};
    const asking: Socket[] = [];
    const agent = createServer(socket => asking.push(socket.resume())).listen(env.SSH_AUTH_SOCK);
    onTestFinished(() => void agent.close());
    expect(await connectTo(sshd, {env}).output('echo in')).toBe('in\n');
    await expect.poll(() => asking.map(socket => socket.closed), {timeout: 10_000}).toEqual([true]);
  });

  test('with no usable key, says so and why', async () => {
    const sshd = await startSshd();
    const env = {
      SSH_AUTH_SOCK: join(scratch(), 'none'),
      ...homeWith({id_ed25519: makeKey('ed25519', {passphrase: 'hidden'}).text}),
    };
    await expect(poolWith({knownHosts: sshd.knownHosts}, {env}).host(sshd.target, 'lab').run('true')).rejects.toThrow(
      /^lab 127.0.0.1: there is no SSH key .* ssh-agent does not answer .*id_ed25519 is protected by a passphrase/,
    );
  });

  test('tries each of several keys, with CRLF, a passphrase and no final newline', async () => {
    const sshd = await startSshd({key: makeKey('rsa', {passphrase: 'open up', flags: ['-b', '2048']})});
    const sshKey = (makeKey().text + sshd.key.text).trim().replaceAll('\n', '\r\n');
    const pool = poolWith({sshKey, sshKeyPassphrase: 'open up', knownHosts: sshd.knownHosts});
    expect(await pool.host(sshd.target, 'lab').output('echo in')).toBe('in\n');
  });

  test('does not try again after a refused key', async () => {
    const sshd = await startSshd();
    const host = poolWith({sshKey: makeKey().text, knownHosts: sshd.knownHosts}).host(sshd.target, 'lab');
    await expect(host.run('true')).rejects.toMatchObject({
      kind: 'authentication',
      message: expect.stringMatching(/could not log in with the keys of the ssh-key input .* Check ssh.user/),
    });
    expect(sshd.count('Connection from')).toBe(1);
  });
});

describe('host keys', () => {
  test('refuses an unknown, changed or revoked key before logging in, and shows its fingerprint', async () => {
    const sshd = await startSshd();
    const name = `[127.0.0.1]:${sshd.target.port}`;
    const cases = [
      ['', /unknown: ssh-ed25519 .* Run "nodepool pin"/],
      [`${name} ${makeKey().public}`, /has changed.* "nodepool pin --replace 127.0.0.1:\d+"/],
      [`${name} ${makeKey('ecdsa').public}`, /has changed/],
      [`${sshd.knownHosts}@revoked * ${sshd.hostKeys[0].public}`, /is marked @revoked/],
      [`@cert-authority * ${sshd.hostKeys[0].public}`, /unknown: .* no valid certificate from the @cert-authority/],
    ] as const;
    for (const [knownHosts, message] of cases) {
      const error = await connectTo(sshd, {knownHosts})
        .run('true')
        .catch(thrown => thrown);
      expect(error).toMatchObject({kind: 'host-key', message: expect.stringMatching(message)});
      expect(error.message).toContain(sshd.hostKeys[0].fingerprint);
    }
    expect(sshd.count('Connection from')).toBe(cases.length);
    expect(sshd.count('publickey')).toBe(0);
  });

  test('asks a host that has three types of key for the one that is pinned', async () => {
    const sshd = await startSshd({hostKeys: [makeKey(), makeKey('ecdsa'), makeKey('rsa', {flags: ['-b', '2048']})]});
    for (const [index, line] of sshd.knownHosts.trim().split('\n').entries()) {
      const {fingerprint} = sshd.hostKeys[index];
      expect(await connectTo(sshd, {knownHosts: line}).hostKey()).toMatchObject({line, fingerprint});
    }
  });

  test("reads the user's own hashed file, but only for a host that the repository does not pin", async () => {
    const sshd = await startSshd();
    const env = homeWith({known_hosts: sshd.knownHosts});
    await execa('ssh-keygen', ['-H', '-f', join(env.HOME, '.ssh/known_hosts')]);
    expect(await connectTo(sshd, {knownHosts: '', env}).output('echo in')).toBe('in\n');
    const knownHosts = `[127.0.0.1]:${sshd.target.port} ${makeKey().public}`;
    await expect(connectTo(sshd, {knownHosts, env}).hostKey()).rejects.toThrow('has changed');
  });

  test("as ssh does, accepts on any port a key that the user's file lists without one", async () => {
    const sshd = await startSshd();
    const [right, wrong] = [sshd.hostKeys[0], makeKey()].map(key => `127.0.0.1 ${key.public.trim()}\n`);
    const connect = (known_hosts: string, knownHosts = '') =>
      connectTo(sshd, {knownHosts, env: homeWith({known_hosts})}).output('echo in');
    expect(await connect(right)).toBe('in\n');
    await expect(connect(wrong)).rejects.toThrow('is unknown');
    await expect(connect(`${right}@revoked ${right}`)).rejects.toThrow('is marked @revoked');
    await expect(connect(`${right}[127.0.0.1]:${sshd.target.port} ${makeKey().public}`)).rejects.toThrow('has changed');
    // A pull request can edit the repository's file, and is checked only for the lines that name the port.
    await expect(connect('', right)).rejects.toThrow('is unknown');
  });

  test('reads a known_hosts file with a space in its path', async () => {
    const sshd = await startSshd();
    const folder = scratch({'my keys/known hosts': sshd.knownHosts});
    const config = `UserKnownHostsFile ~/.ssh/none "${folder}/my keys/known hosts" ${folder}/other`;
    expect(await connectTo(sshd, {knownHosts: '', env: homeWith({config})}).output('echo in')).toBe('in\n');
  });

  test('a connection has the destination that known_hosts predicts', async () => {
    const sshd = await startSshd();
    const sources = {credentials: {sudoPasswords: {}}, knownHosts: sshd.knownHosts, env: homeWith({})};
    expect(await destinationsOf(sshd.target, 'lab/gpu', sources)).toEqual([await connectTo(sshd).destination()]);
  });
});

describe('jump hosts', () => {
  async function startThree() {
    const key = makeKey();
    const all = await Promise.all([1, 2, 3].map(() => startSshd({key})));
    return {all, sshKey: key.text, knownHosts: all.map(sshd => sshd.knownHosts).join('')};
  }

  test('two hosts share one, and each is checked under its own name', async () => {
    const {
      all: [jump, a, b],
      sshKey,
      knownHosts,
    } = await startThree();
    const pool = poolWith({sshKey, knownHosts});
    const homes = [a, b].map(({target}) => pool.host({...target, jump: jump.endpoint}, 'lab').output('printf ~'));
    expect(await Promise.all(homes)).toEqual([a.home, b.home]);
    expect(jump.count('Accepted publickey')).toBe(1);

    const swapped = knownHosts.replace(b.hostKeys[0].public, a.hostKeys[0].public);
    const host = poolWith({sshKey, knownHosts: swapped}).host({...b.target, jump: jump.endpoint}, 'lab');
    await expect(host.hostKey()).rejects.toThrow('lab 127.0.0.1: its host key has changed');
  });

  test('goes through a chain, again after the first hop drops, and names a hop that is down', async () => {
    const {
      all: [first, second, last],
      sshKey,
      knownHosts,
    } = await startThree();
    const host = poolWith({sshKey, knownHosts}).host(
      {...last.target, jump: `${first.endpoint},${second.endpoint}`},
      'lab',
    );
    expect(await host.output('printf ~')).toBe(last.home);
    first.cut();
    expect(await host.output('printf ~')).toBe(last.home);
    expect(second.count('Accepted publickey')).toBe(2);
    await first.stop();
    await expect(host.run('true')).rejects.toMatchObject({
      kind: 'unreachable',
      message: expect.stringContaining('jump host 127.0.0.1: cannot connect: the connection was refused'),
    });
  });
});

describe('~/.ssh/config', () => {
  test('supplies every detail of an alias, through Include and ProxyJump', async () => {
    const [jump, sshd] = [await startSshd(), await startSshd()];
    const stanza = (name: string, {target, key}: typeof sshd) =>
      `Host ${name}\n  hostname 127.0.0.1\n  Port ${target.port}\n  User ${target.user}\n  IdentityFile ${key.file}\n`;
    const included = join(scratch({more: stanza('bastion', jump)}), 'more');
    const config = `Include ${included}\n${stanza('gpu-*', sshd)}  ProxyJump bastion\n`;
    const env = homeWith({config, known_hosts: jump.knownHosts + sshd.knownHosts});
    expect(await poolWith({}, {env}).host({address: 'gpu-1'}, 'lab').output('printf ~')).toBe(sshd.home);
    expect(jump.count('Accepted publickey')).toBe(1);
  });

  test('is overridden by the pools file', async () => {
    const sshd = await startSshd();
    const env = homeWith({config: 'Host *\n  Port 1\n  User nobody\n  ProxyCommand false\n'});
    const pool = poolWith({sshKey: sshd.key.text, knownHosts: sshd.knownHosts}, {env});
    expect(await pool.host({...sshd.target, jump: 'none'}, 'lab').output('echo in')).toBe('in\n');
  });

  test('connects through a ProxyCommand, and reports its error output', async () => {
    const sshd = await startSshd();
    const proxy = join(scratch(), 'proxy.cjs');
    writeFileSync(
      proxy,
      'process.stdin.pipe(require("net").connect(process.argv[3], process.argv[2])).pipe(process.stdout)',
    );
    const config = `Host broken\n ProxyCommand sh -c 'echo log in first >&2'\nHost *\n ProxyCommand ${process.execPath} ${proxy} %h %p`;
    const pool = poolWith({sshKey: sshd.key.text, knownHosts: sshd.knownHosts}, {env: homeWith({config})});
    expect(await pool.host(sshd.target, 'lab').output('wc -c', {input: Buffer.alloc(3e6)})).toBe('3000000\n');
    await expect(pool.host({address: 'broken'}, 'lab').hostKey()).rejects.toThrow('ProxyCommand ended (log in first)');
  });

  test('reports a file that ssh rejects, and jump hosts in a loop', async () => {
    const connecting = (config: string) =>
      poolWith({}, {env: homeWith({config})})
        .host({address: 'a'}, 'lab')
        .hostKey();
    await expect(connecting('Nonsense yes')).rejects.toThrow(/^lab a: cannot read .*line 1: Bad configuration option/);
    await expect(connecting('Host a\n ProxyJump b\nHost b\n ProxyJump a')).rejects.toThrow('form a loop');
  });
});

test('a login has the host sign once, not with each of its keys', async () => {
  const sshd = await startSshd({hostKeys: [makeKey(), makeKey('ecdsa')], config: ['LogLevel DEBUG1']});
  const host = connectTo(sshd);
  await host.output('true');
  await host.output('true');
  await expect.poll(() => sshd.count('Starting session')).toBe(2);
  expect(sshd.count('hostkeys-prove')).toBe(0);
});

describe('transient failures', () => {
  test('connects once sshd stops dropping connections', async () => {
    const sshd = await startSshd();
    let attempts = 0;
    const port = await listen(socket => (++attempts < 2 ? socket.destroy() : passOn(socket, sshd.target.port)));
    const pool = poolWith({sshKey: sshd.key.text, knownHosts: `* ${sshd.hostKeys[0].public}`});
    expect(await pool.host({...sshd.target, port}, 'lab').output('echo in')).toBe('in\n');
  });

  test('gives up after three attempts', async () => {
    let attempts = 0;
    const port = await listen(socket => (attempts++, socket.destroy()));
    const host = poolWith({}).host({address: '127.0.0.1', port}, 'lab');
    await expect(host.run('true')).rejects.toMatchObject({kind: 'unreachable'});
    expect(attempts).toBe(3);
  });

  test('gives up on a host that accepts the connection and never answers', async () => {
    const port = await listen(socket => socket.resume());
    const host = poolWith({}, {env: homeWith({config: 'ConnectTimeout 1'})}).host({address: '127.0.0.1', port}, 'lab');
    await expect(host.run('true')).rejects.toThrow('lab 127.0.0.1: cannot connect: no answer within 1s.');
  });
});
