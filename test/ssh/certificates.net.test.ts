import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {destinationsOf} from '../../src/ssh/destination.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {
  certify,
  connectTo,
  credentialsFor,
  homeWith,
  makeKey,
  poolWith,
  startAgent,
  startCertifiedSshd,
  startSshd,
} from './sshd.ts';

const EXPIRED = ['-V', '20200101000000Z:20200102000000Z'];

describe('user certificates', () => {
  /** The host's own key is pinned, so only the user's certificate can lead to OpenSSH. */
  const logIn = (sshd, credentials, env = {}) =>
    poolWith(credentials, {knownHosts: sshd.pinned, env}).host(sshd.target, 'lab').output('echo in');

  test.each([
    ['ed25519', []],
    ['ecdsa', ['-b', '256']],
    ['ecdsa', ['-b', '521']],
    ['rsa', ['-b', '2048', '-m', 'PEM']],
  ])('the input certifies an encrypted %s key (%j), and no login fails', async (type, flags) => {
    const sshd = await startCertifiedSshd({key: makeKey(type, {passphrase: 'open up', flags})});
    const sshKey = (makeKey().text + sshd.key.text).replaceAll('\n', '\r\n');
    const env = homeWith({config: 'IdentitiesOnly yes\nIdentityFile /nonexistent'});
    expect(await logIn(sshd, {...credentialsFor(sshd), sshKey, sshKeyPassphrase: 'open up'}, env)).toBe('in\n');
    expect([sshd.count('Connection from'), sshd.count('Failed publickey')]).toEqual([1, 0]);
  });

  test('are found beside a default or a named key, and through CertificateFile', async () => {
    const sshd = await startCertifiedSshd();
    const {key, certificate} = sshd;
    const beside = homeWith({id_ed25519: key.text, 'id_ed25519-cert.pub': certificate.text});
    const file = join(beside.HOME, '.ssh/id_ed25519');
    // ssh refuses a key that others can read.
    rmSync(file);
    writeFileSync(file, key.text, {mode: 0o600});
    const named = `IdentityFile ${key.file}\nCertificateFile ${certificate.file}`;
    for (const env of [beside, homeWith({config: `IdentityFile ${file}`}), homeWith({config: named})]) {
      expect(await logIn(sshd, {}, env)).toBe('in\n');
    }
    expect([sshd.count('Connection from'), sshd.count('Failed publickey')]).toEqual([3, 0]);
  });

  test('one beside an encrypted key file works with the passphrase input', async () => {
    const sshd = await startCertifiedSshd({key: makeKey('ed25519', {passphrase: 'open up'})});
    writeFileSync(`${sshd.key.file}-cert.pub`, sshd.certificate.text);
    const env = homeWith({config: `IdentityFile ${sshd.key.file}`});
    expect(await logIn(sshd, {sshKeyPassphrase: 'open up'}, env)).toBe('in\n');
  });

  test('one in ssh-agent works, alone or beside another key, and the agent is never forwarded', async () => {
    const sshd = await startCertifiedSshd();
    writeFileSync(`${sshd.key.file}-cert.pub`, sshd.certificate.text);
    const env = {...(await startAgent(sshd.key.file)), ...homeWith({config: 'ForwardAgent yes'})};
    for (const credentials of [{}, {sshKey: makeKey().text}]) {
      const host = poolWith(credentials, {knownHosts: sshd.pinned, env}).host(sshd.target, 'lab');
      expect(await host.output('echo "in${SSH_AUTH_SOCK-}"')).toBe('in\n');
    }
    expect(sshd.count('Connection from')).toBe(2);
  });

  test('a host that knows only the plain key still gets it', async () => {
    const sshd = await startSshd();
    const certificate = certify(sshd.key, makeKey(), sshd.target.user);
    expect(await connectTo({...sshd, certificate}).output('echo in')).toBe('in\n');
  });

  test('a refusal names its cause, and is not tried again', async () => {
    const sshd = await startCertifiedSshd();
    const {key, authority, target} = sshd;
    const cases = [
      [certify(key, authority, target.user, ...EXPIRED), 'expired at 2020-01-02T00:00:00Z. Get a new one.'],
      [certify(key, authority, target.user, '-V', '+52w:+53w'), 'is not valid until 20'],
      [certify(key, authority, 'ada,bob'), `is for ada and bob, not ${target.user}. Check ssh.user`],
      [certify(key, makeKey(), target.user), "was not accepted. Check that the host's TrustedUserCAKeys"],
    ] as const;
    for (const [{text}, cause] of cases) {
      await expect(logIn(sshd, {sshKey: key.text, sshCertificate: text})).rejects.toMatchObject({
        kind: 'authentication',
        message: expect.stringContaining(
          `The certificate in the ssh-certificate input (NODEPOOL_SSH_CERTIFICATE) ${cause}`,
        ),
      });
    }
    expect([sshd.count('Connection from'), sshd.count('Certificate invalid: expired')]).toEqual([cases.length, 0]);

    const [[expired]] = cases;
    const env = homeWith({config: `IdentityFile ${key.file}\nCertificateFile ${expired.file}`});
    await expect(logIn(sshd, {}, env)).rejects.toThrow(`The certificate in ${expired.file} expired at`);
  });

  test('a wrong input is refused before connecting, and is not quoted', async () => {
    const sshd = await startCertifiedSshd();
    const {key, authority, certificate} = sshd;
    const forHost = certify(key, authority, 'a', '-h').text;
    for (const sshCertificate of [key.text, key.public, forHost, certificate.file, certificate.text.slice(0, 400)]) {
      await expect(logIn(sshd, {sshKey: key.text, sshCertificate})).rejects.toThrow(
        /^lab 127.0.0.1: the ssh-certificate input \S+ holds something other than a user certificate. Give .* one line.$/,
      );
    }
    await expect(logIn(sshd, {...credentialsFor(sshd), sshKey: makeKey().text})).rejects.toThrow(
      'certifies none of the keys',
    );
    expect(sshd.count('Connection from')).toBe(0);
  });
});

describe('host certificates', () => {
  /** Tells ssh to trust anything, in every way that it offers. */
  const carelessHome = (sshd: {pinned: string}) => {
    const file = join(scratch({known: sshd.pinned}), 'known');
    const options = [
      'StrictHostKeyChecking no',
      'NoHostAuthenticationForLocalhost yes',
      `KnownHostsCommand /bin/cat ${file}`,
    ];
    return homeWith({config: options.join('\n')});
  };

  test('an authority is trusted from any source, for a pattern or on any port, and the key stays the same', async () => {
    const sshd = await startCertifiedSshd();
    const line = (pattern: string) => `@cert-authority ${pattern} ${sshd.authority.public}`;
    const {fingerprint} = sshd.hostKeys[0];
    for (const options of [
      {knownHosts: line('127.0.0.*')},
      {knownHosts: `[127.0.0.1]:${sshd.target.port} ${makeKey().public}\n${line('*')}`},
      {knownHosts: '', env: homeWith({known_hosts: line('127.0.0.1')})},
    ]) {
      expect(await connectTo(sshd, options).hostKey()).toEqual({type: 'ssh-ed25519', fingerprint});
    }
  });

  test('with a plain login key, a certified key that has been rotated needs no new pin', async () => {
    const [authority, hostKey] = [makeKey(), makeKey()];
    const config = [`HostCertificate ${certify(hostKey, authority, '127.0.0.1', '-h').file}`];
    const sshd = await startSshd({hostKeys: [hostKey], config});
    const knownHosts = `@cert-authority * ${authority.public}`;
    expect(await connectTo(sshd, {knownHosts}).output('echo in')).toBe('in\n');
    expect(await connectTo(sshd, {knownHosts: `* ${makeKey().public}\n${knownHosts}`}).output('echo in')).toBe('in\n');
    expect([sshd.count('Accepted publickey'), sshd.count('Failed publickey')]).toEqual([2, 0]);
  });

  test('an unknown, changed or revoked key is refused before logging in, whatever ssh_config says', async () => {
    const sshd = await startCertifiedSshd();
    const [hostKey] = sshd.hostKeys;
    const cases = [
      ['', /is unknown: .* Run "nodepool pin"/],
      [`* ${makeKey().public}`, /has changed.* "nodepool pin --replace/],
      [`* ${makeKey('ecdsa').public}`, /has changed/],
      [`@cert-authority * ${makeKey().public}`, /no valid certificate from the @cert-authority in the repository's/],
      [`@cert-authority *,!*127.0.0.1* ${sshd.authority.public}`, /is unknown: .* Run "nodepool pin"/],
      [`${sshd.knownHosts}@revoked * ${hostKey.public}`, /is marked @revoked/],
      [`${sshd.knownHosts}@revoked * ${sshd.authority.public}`, /no valid certificate .* \(marked @revoked in/],
    ] as const;
    for (const [knownHosts, message] of cases) {
      const error = await connectTo(sshd, {knownHosts, env: carelessHome(sshd)})
        .run('true')
        .catch(thrown => thrown);
      expect(error).toMatchObject({kind: 'host-key', message: expect.stringMatching(message)});
      expect(error.message).toContain(hostKey.fingerprint);
    }
    const overruled = {knownHosts: `* ${makeKey().public}`, env: homeWith({known_hosts: sshd.knownHosts})};
    await expect(connectTo(sshd, overruled).hostKey()).rejects.toThrow('has changed');
    expect(sshd.count('publickey')).toBe(0);
  });

  test.each([
    [{hostFlags: EXPIRED}, /its host certificate has expired \(valid from 20\S+ to 2020-01-0\S+, local time\)/],
    [{hostName: 'other'}, /its host certificate does not list 127.0.0.1 as a principal/],
  ])('an invalid one is refused, with the cause: %j', async (options, message) => {
    const sshd = await startCertifiedSshd(options);
    await expect(connectTo(sshd).hostKey()).rejects.toMatchObject({
      kind: 'host-key',
      message: expect.stringMatching(message),
    });
    expect(sshd.count('publickey')).toBe(0);
  });

  test('a sudo destination is predicted, and changes if a key or an authority is added', async () => {
    const sshd = await startCertifiedSshd();
    const sources = {credentials: {sudoPasswords: {}}, knownHosts: sshd.knownHosts, env: homeWith({})};
    const trusted = await destinationsOf(sshd.target, 'lab/gpu', sources);
    expect(trusted).toEqual([await connectTo(sshd).destination()]);
    for (const added of [`@cert-authority * ${makeKey().public}`, `* ${makeKey().public}`]) {
      const knownHosts = sshd.knownHosts + added;
      const destination = await connectTo(sshd, {knownHosts}).destination();
      expect(trusted).not.toContain(destination);
      expect(await destinationsOf(sshd.target, 'lab/gpu', {...sources, knownHosts})).toContain(destination);
    }
  });
});

describe('pin', () => {
  function project({endpoint}: {endpoint: string}, files = {}) {
    const cluster = {provider: 'k3s', version: 'v1.34.1+k3s1', servers: [endpoint]};
    const cwd = scratch({'nodepools.yaml': JSON.stringify({clusters: {lab: cluster}}), ...files});
    return {
      pin: (...args: string[]) => nodepool(['pin', ...args], {cwd, env: {HOME: cwd}}),
      pinned: () =>
        readdirSync(cwd).includes('nodepools.known_hosts')
          ? readFileSync(join(cwd, 'nodepools.known_hosts'), 'utf8')
          : '',
    };
  }

  test("copies the user's authority for that host alone, and offers no credential", async () => {
    const sshd = await startCertifiedSshd();
    const {pin, pinned} = project(sshd, {'.ssh/known_hosts': `@cert-authority * ${sshd.authority.public}`});
    expect((await pin()).stdout).toMatch(/@cert-authority ssh-ed25519 +SHA256:\S+ +added/);
    expect(JSON.parse(String((await pin('--json')).stdout)).pins).toMatchObject([
      {fingerprint: sshd.authority.fingerprint, state: 'unchanged', authority: true},
    ]);
    expect([pinned(), sshd.count('publickey')]).toEqual([sshd.knownHosts, 0]);
  });

  test('--replace drops the old key of a host that is certified now', async () => {
    const sshd = await startCertifiedSshd();
    const old = sshd.pinned.replace(sshd.hostKeys[0].public, makeKey().public);
    const {pin, pinned} = project(sshd, {'nodepools.known_hosts': old + sshd.knownHosts});
    expect((await pin('--replace', '127.0.0.1')).stdout).toContain('replaced');
    expect(pinned()).toBe(sshd.knownHosts);
  });

  test('takes the key of a host whose certificate is invalid or gone only with --replace', async () => {
    const [expired, plain] = [await startCertifiedSshd({hostFlags: EXPIRED}), await startSshd()];
    const forAll = `@cert-authority * ${expired.authority.public}\n`;
    const first = project(expired, {'nodepools.known_hosts': forAll});
    expect((await first.pin()).stderr).toMatch(/host certificate has expired.* "nodepool pin --replace/);
    expect(first.pinned()).toBe(forAll);
    await first.pin('--replace', '127.0.0.1');
    expect(first.pinned()).toBe(forAll + expired.pinned);

    const named = project(plain, {'nodepools.known_hosts': forAll.replace('*', `[127.0.0.1]:${plain.target.port}`)});
    expect((await named.pin()).stderr).toContain('it presents no certificate from its @cert-authority');
    // A pattern also covers hosts that were never certified.
    const covered = project(plain, {'nodepools.known_hosts': forAll});
    await covered.pin();
    expect(covered.pinned()).toBe(forAll + plain.knownHosts);
  });
});
