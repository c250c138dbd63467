import {randomBytes} from 'node:crypto';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {sha256} from '../../src/base/json.ts';
import type {Credentials} from '../../src/config/credentials.ts';
import {quote} from '../../src/ssh/quote.ts';
import {startHosts, SUDO_PASSWORD, type Fleet, type Host} from '../lab/index.ts';
import {poolWith} from './sshd.ts';
import {attachInTerminal} from './terminal.ts';

const AWKWARD = ` two  spaces $HOME "it's" \\ \`id\` %u `;
let lab: Fleet;
let host: Host;

beforeAll(async () => {
  lab = await startHosts(1);
  [host] = lab.hosts;
});
afterAll(() => lab?.stop());

function logIn(user: string, credentials: Partial<Credentials> = {}, maySendPassword = (_destination: string) => true) {
  const pool = poolWith(
    {sshKey: lab.env.NODEPOOL_SSH_KEY, knownHosts: lab.knownHosts, ...credentials},
    {maySendPassword},
  );
  return pool.host({address: host.address, user}, 'lab/gpu');
}

async function addUser(name: string, sudoers: string) {
  const script = `useradd -m ${name} && chpasswd && cp -r ~ops/.ssh ~${name}/ 2>/dev/null; chown -R ${name} ~${name}
    printf '%s\\n' ${quote(sudoers)} >/etc/sudoers.d/${name}; id ${name}`;
  await host.run(script, {input: `${name}:${AWKWARD}\n`});
}

test.each(['root', 'ops'])('%s becomes root with no password, and the one that was given is not sent', async user => {
  const asked: string[] = [];
  const connection = logIn(user, {sudoPassword: 'unneeded'}, destination => asked.push(destination) > 0);
  expect(await connection.run('id -u; cat', {as: 'root', input: 'input'})).toMatchObject({
    stdout: '0\ninput',
    sudoError: undefined,
  });
  expect(asked).toEqual([]);
});

test.each([1, 127])('a root script that exits with %i is not taken for a refusal by sudo', async exitCode => {
  const script = `echo ran >>/tmp/runs-$1; cat /tmp/runs-$1; echo "\${LC_ALL:-}" >&2; exit $1`;
  const result = await logIn('ops', {}).run(script, {as: 'root-if-possible', args: [String(exitCode)]});
  expect(result).toEqual({exitCode, stdout: 'ran\n', stderr: '\n', sudoError: undefined});
});

test('a password with $, quotes and spaces works with no terminal, and leaves the input whole', async () => {
  await addUser('awkward', 'awkward ALL=(ALL) ALL');
  const asked: string[] = [];
  const credentials = {sudoPassword: 'not this', sudoPasswords: {lab: 'nor this', 'lab/gpu': AWKWARD}};
  const connection = logIn('awkward', credentials, destination => asked.push(destination) > 0);
  const input = randomBytes(1_000_000);
  expect(await connection.run('id -u; sha256sum', {as: 'root', input})).toMatchObject({
    stdout: `0\n${sha256(input)}  -\n`,
    stderr: '',
  });
  const commandLines = await connection.output('cat /proc/[0-9]*/cmdline 2>/dev/null; :', {
    as: 'root',
    args: ['the-token'],
  });
  expect(commandLines).toContain('sudo');
  expect(commandLines).not.toMatch(/two {2}spaces|the-token/);
  expect(asked).toEqual(Array(2).fill(await connection.destination()));
});

test.each([
  ['sudo-needs-password', {}, 'sudo asks for a password. Set the sudo-password input'],
  ['sudo-withheld', {sudoPassword: SUDO_PASSWORD}, 'withheld until approval'],
])(
  '%s stops a root script before it starts, and lets a read-only script run as the user',
  async (kind, credentials, words) => {
    const connection = logIn('pw', credentials, () => false);
    const message = expect.stringMatching(new RegExp(`^lab/gpu ${host.address}: .*${words}`));
    await expect(connection.run('touch /tmp/ran', {as: 'root'})).rejects.toMatchObject({kind, message});
    expect(await connection.run('id -un; cat; ls /tmp/ran', {as: 'root-if-possible', input: 'input'})).toMatchObject({
      stdout: 'pw\ninput',
      sudoError: {kind, message},
    });
  },
);

test('a wrong password is sent once, and is an error even for a read-only script', async () => {
  let sent = 0;
  const connection = logIn('pw', {sudoPasswords: {[host.address]: 'mistaken'}}, () => ++sent > 0);
  for (const as of ['root', 'root-if-possible'] as const) {
    await expect(connection.run('true', {as})).rejects.toMatchObject({
      kind: 'sudo-wrong-password',
      message: expect.stringContaining(
        `sudo refused the password of pw. Check "${host.address}" in the sudo-passwords`,
      ),
    });
  }
  expect(sent).toBe(1);
});

test.each([
  ['guest', '', 'guest may not use sudo'],
  ['narrow', 'narrow ALL=(ALL) NOPASSWD: /usr/bin/true', 'narrow may not use sudo'],
  ['old', 'Defaults:old requiretty\nold ALL=(ALL) NOPASSWD: ALL', 'Defaults:old !requiretty'],
])('says that sudo will not serve %s', async (user, sudoers, words) => {
  await addUser(user, sudoers);
  const connection = logIn(user, {sudoPassword: AWKWARD});
  const denied = {kind: 'sudo-denied', message: expect.stringContaining(words)};
  await expect(connection.run('true', {as: 'root'})).rejects.toMatchObject(denied);
  expect(await connection.run('id -un', {as: 'root-if-possible'})).toMatchObject({
    stdout: `${user}\n`,
    sudoError: denied,
  });
});

test.each(['bash', 'dash', 'zsh', 'fish', 'tcsh'])('works under %s, whatever its rc files print', async shell => {
  await host.setLoginShell('pw', shell);
  await host.run(`cd ~pw; mkdir -p .config/fish; chown -R pw .config
    for file in .bashrc .zshenv .tcshrc .config/fish/config.fish; do
      echo 'printf Welcome; sh -c "echo Password: >&2"' >$file
    done`);
  const connection = logIn('pw', {sudoPassword: SUDO_PASSWORD});
  const args = [AWKWARD, '!!\n*'];
  for (const as of ['user', 'root'] as const) {
    expect(await connection.run('id -un; printf %s "$@"; cat >&2', {as, args, input: 'input'})).toMatchObject({
      stdout: `${as === 'root' ? 'root' : 'pw'}\n${args.join('')}`,
      stderr: 'input',
    });
  }
  const target = {address: host.address, user: 'pw'};
  const login = {key: {text: lab.env.NODEPOOL_SSH_KEY}, knownHosts: lab.knownHosts, target};
  expect((await attachInTerminal(login, `printf %s ${quote(AWKWARD)}`)).stdout).toContain(AWKWARD);
});
