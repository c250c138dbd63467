// Each run has its own /etc/ssh and password file, in a mount namespace.
import {readFileSync} from 'node:fs';
import {userInfo} from 'node:os';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {entryPoint} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {certify, homeWith, makeKey, startSshd, type Sshd} from './sshd.ts';

const MOUNT = 'mount --bind "$0/ssh" /etc/ssh && mount --bind "$0/passwd" /etc/passwd && exec "$@"';
const STOCK = 'Include /etc/ssh/ssh_config.d/*.conf\nHost *\n  GSSAPIAuthentication yes\n';

/** Runs a command on the host `box`. `isOwnHome` says whether the password file agrees with $HOME. */
function execOnBox(sshd: Sshd, dropIn: string, home: Record<string, string>, isOwnHome = true) {
  const {HOME} = homeWith({known_hosts: sshd.knownHosts, ...home});
  const ownLine = new RegExp(`^(${userInfo().username}(?::[^:]*){4}):[^:]*`, 'm');
  const system = scratch({
    'ssh/ssh_config': STOCK,
    'ssh/ssh_config.d/site.conf': dropIn,
    passwd: readFileSync('/etc/passwd', 'utf8').replace(ownLine, `$1:${isOwnHome ? HOME : '/nonexistent'}`),
  });
  const cwd = scratch({'nodepools.yaml': 'clusters: {lab: {provider: k3s, version: 1.34.3, servers: [box]}}'});
  const env = {HOME: `${HOME}/`, NODEPOOL_KNOWN_HOSTS: sshd.knownHosts, SSH_AUTH_SOCK: undefined};
  const command = [...entryPoint('cli'), 'exec', 'lab', '--', 'echo in'];
  return execa('unshare', ['--mount', 'sh', '-c', MOUNT, system, ...command], {cwd, env, all: true, reject: false});
}

const routeTo = ({target, key}: Sshd) =>
  `Host box\n HostName 127.0.0.1\n Port ${target.port}\n User ${target.user}\n IdentityFile ${key.file}\n`;

test.for([true, false])("the system's files alone give a host's route ($HOME is ssh's: %s)", async isOwnHome => {
  const sshd = await startSshd({config: ['LogLevel DEBUG1']});
  const {exitCode, all} = await execOnBox(sshd, routeTo(sshd), {}, isOwnHome);
  expect([exitCode, all]).toEqual([0, expect.stringMatching(/\bin$/m)]);
  expect(sshd.count('software version ssh2js'), "the system's GSSAPIAuthentication does not select OpenSSH").toBe(1);
});

test("the user's file comes before the system's", async () => {
  const [sshd, other] = [await startSshd(), await startSshd()];
  const config = `Host box\n Port ${sshd.target.port}\n IdentityFile ${sshd.key.file}\n`;
  const {exitCode, all} = await execOnBox(sshd, routeTo(other), {config});
  expect(exitCode, all).toBe(0);
  expect([sshd.count('Accepted publickey'), other.count('Connection from')]).toEqual([1, 0]);
});

test("a certificate and a ProxyCommand in the system's files are used through OpenSSH", async () => {
  const [authority, key] = [makeKey(), makeKey()];
  const sshd = await startSshd({config: [`TrustedUserCAKeys ${authority.file}.pub`]});
  const {file} = certify(key, authority, sshd.target.user);
  const relay = `const s = net.connect(%p, "%h"); process.stdin.pipe(s).pipe(process.stdout); console.error("relayed")`;
  const marker = `${scratch()}/relayed`;
  const proxy = `ProxyCommand ${process.execPath} -e '${relay}' 2>${marker}`;
  const {exitCode, all} = await execOnBox(sshd, `${routeTo({...sshd, key})} CertificateFile ${file}\n ${proxy}\n`, {});
  expect(exitCode, all).toBe(0);
  expect([sshd.count('ED25519-CERT') > 0, readFileSync(marker, 'utf8')]).toEqual([true, 'relayed\n']);
});

test("a host that needs nothing from the system's files is reached even if ssh rejects them", async () => {
  const sshd = await startSshd();
  const {exitCode, all} = await execOnBox(sshd, 'User someone\nNonsense yes\n', {config: routeTo(sshd)});
  expect(exitCode, all).toBe(0);
});

test("the default keys are still tried when the system's files name another", async () => {
  const sshd = await startSshd();
  const {exitCode, all} = await execOnBox(sshd, routeTo({...sshd, key: makeKey()}), {id_ed25519: sshd.key.text});
  expect(exitCode, all).toBe(0);
});

test("an old algorithm that only the system's files allow is used", async () => {
  const kex = 'diffie-hellman-group14-sha1';
  const sshd = await startSshd({config: [`KexAlgorithms ${kex}`]});
  const {exitCode, all} = await execOnBox(sshd, `KexAlgorithms +${kex}\n`, {config: routeTo(sshd)});
  expect(exitCode, all).toBe(0);
});

test('a drop-in can include the file that has the route', async () => {
  const sshd = await startSshd();
  const {exitCode, all} = await execOnBox(sshd, `Include ${scratch({route: routeTo(sshd)})}/route\n`, {});
  expect(exitCode, all).toBe(0);
});
