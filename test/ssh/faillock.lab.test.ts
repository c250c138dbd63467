// Hosts that lock an account after three failed logins, with a sudo that counts `-n` as one, as 1.9.9 does.
import {afterAll, beforeAll, beforeEach, expect, test} from 'vitest';
import {startHosts, SUDO_PASSWORD, type Fleet, type Host} from '../lab/index.ts';
import {poolWith} from './sshd.ts';

const PAM = `auth required pam_faillock.so preauth
auth [success=1 default=ignore] pam_unix.so nodelay
auth [default=die] pam_faillock.so authfail nodelay
auth sufficient pam_faillock.so authsucc
auth required pam_deny.so
`;
let lab: Fleet;
let host: Host;

beforeAll(async () => {
  lab = await startHosts(1);
  [host] = lab.hosts;
  await host.run('cat >/etc/pam.d/common-auth; echo "Defaults noninteractive_auth" >/etc/sudoers.d/old', {input: PAM});
});
beforeEach(() => host.run('rm -f /run/faillock/*').then(() => {}));
afterAll(() => lab?.stop());

/** Each is a run of its own. */
const logIn = (user: string, sudoPassword?: string) =>
  poolWith({sshKey: lab.env.NODEPOOL_SSH_KEY, knownHosts: lab.knownHosts, sudoPassword}).host(
    {address: host.address, user},
    'lab/gpu',
  );
const failures = async () => (await host.run('faillock --user pw')).match(/ V$/gm)?.length ?? 0;
const failLogins = (times: number) =>
  host.attempt(`for each in $(seq ${times}); do runuser -u pw -- sudo -n true; done`);

test('any number of runs with no password count as one failed login, and the password still works', async () => {
  for (let run = 0; run < 5; run++) {
    expect(await logIn('pw').run('id -un', {as: 'root-if-possible'})).toMatchObject({
      stdout: 'pw\n',
      sudoError: {kind: 'sudo-needs-password'},
    });
  }
  expect(await failures()).toBe(1);
  expect(await logIn('pw', SUDO_PASSWORD).output('id -u', {as: 'root'})).toBe('0\n');
});

test('commands that run at once with the password count as none', async () => {
  const connection = logIn('pw', SUDO_PASSWORD);
  const outputs = await Promise.all(Array.from({length: 6}, () => connection.output('id -u', {as: 'root'})));
  expect([outputs, await failures()]).toEqual([Array(6).fill('0\n'), 0]);
});

test('NOPASSWD works with a password and without', async () => {
  for (const password of [undefined, 'unneeded']) {
    expect(await logIn('ops', password).output('id -u; cat', {as: 'root', input: 'input'})).toBe('0\ninput');
  }
});

test.each([undefined, SUDO_PASSWORD])(
  'a locked account is named, and not taken for a wrong password (%#)',
  async password => {
    await failLogins(3);
    const locked = {kind: 'sudo-locked', message: expect.stringContaining('the account pw is locked')};
    await expect(logIn('pw', password).run('true', {as: 'root'})).rejects.toMatchObject(locked);
    expect(await logIn('pw', password).run('id -un', {as: 'root-if-possible'})).toMatchObject({
      stdout: 'pw\n',
      sudoError: locked,
    });
    expect(await failures()).toBe(3);
  },
);
