// A cluster's life on Debian 13, with OpenSSH 10, sudo-rs and a password. Each test continues from the previous one.
import {join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {readKubeconfig} from '../../src/access/files.ts';
import {stopTunnels} from '../../src/access/tunnel/configure.ts';
import {PREVIOUS_VERSION, VERSION} from '../lab/index.ts';
import {labCluster, nodesOn, type LabCluster} from './lab-cluster.ts';

let cluster: LabCluster;
let server, agent;
const write = (keys = {}) =>
  cluster.write({ssh: {user: 'pw'}, servers: [server], pools: {work: {hosts: [agent]}}, ...keys});
const DESTROY = ['--destroy', '--allow-delete', 'lab'];

beforeAll(async () => {
  cluster = await labCluster(2, {debian: 13});
  [server, agent] = cluster.hosts;
  await Promise.all(cluster.hosts.map(host => host.useSudoRs()));
  write({version: PREVIOUS_VERSION});
});
afterAll(() => cluster.stop());

test('tells a missing and a wrong password of sudo-rs apart', async () => {
  expect(await server.run('sudo -V 2>&1; ssh -V 2>&1')).toMatch(/^sudo-rs [^]*OpenSSH_10\./);
  const applyWith = async password =>
    (await cluster.run(['apply', '--yes'], {NODEPOOL_SUDO_PASSWORD: password})).stderr;
  expect(await applyWith('')).toContain('sudo asks for a password');
  expect(await applyWith('mistaken')).toContain('sudo refused the password of pw');
});

test("warns of a ufw or a firewalld that blocks pods, until the warning's own commands have been run", async () => {
  await server.run('ufw allow 22/tcp; ufw --force enable');
  await agent.run('systemctl start firewalld');
  const {warnings} = await cluster.plan();
  expect(warnings).toEqual([
    expect.stringContaining(`ufw blocks traffic from pods on ${server.address}`),
    expect.stringContaining(`firewalld blocks traffic from pods on ${agent.address}`),
  ]);
  for (const [index, host] of cluster.hosts.entries()) await host.run(warnings[index].split('Run there: ')[1]);
  expect((await cluster.plan()).warnings).toEqual([]);
  await server.run('ufw disable');
  await agent.run('systemctl stop firewalld');
});

test('names the cause when an SELinux host cannot fetch its policy, and leaves no repository', async () => {
  // The lab's kernel has SELinux off. These are the files by which nodepool and k3s's installer know such a host.
  await server.run(`mkdir -p /usr/share/selinux /etc/yum.repos.d /run/fs/cgroup /run/fs/selinux
    touch /etc/redhat-release /run/fs/selinux/enforce
    mount --rbind /sys/fs/cgroup /run/fs/cgroup && mount --rbind /run/fs /sys/fs`);
  const {exitCode, stderr} = await cluster.run(['apply', '--yes']);
  expect(stderr).toMatch(/h1 .*it uses SELinux, and cannot fetch k3s's policy.*install the packages container-selinux/);
  expect(exitCode).toBe(1);
  await cluster.apply(...DESTROY);
  expect(await server.run('ls /etc/yum.repos.d; ls -d /etc/nodepool /usr/local/bin/k3s* 2>/dev/null || :')).toBe('');
  await server.reboot();
});

test('installs, with the data folder of the server on another disk', async () => {
  await server.run(`mkdir -p /var/lib/big/data /var/lib/rancher; echo mine >/var/lib/big/data/corpus
    ln -s /var/lib/big /var/lib/rancher/k3s`);
  expect(await cluster.apply()).toMatchObject({result: 'applied'});
  await server.run('test -s /var/lib/big/server/tls/server-ca.key');
});

test.each(['size=4k', 'ro'])("plans while the server's /tmp is unusable (%s)", async option => {
  await server.run('mount -t tmpfs -o "$1" tmpfs /tmp; cat /dev/zero >/tmp/filler || :', {args: [option]});
  expect(await cluster.changes().finally(() => server.run('umount /tmp'))).toEqual([]);
});

test('upgrades, and gives a kubeconfig through the tunnel', async () => {
  write({access: 'tunnel'});
  await cluster.apply();
  expect(Object.values(await nodesOn(server))).toMatchObject(Array(2).fill({version: VERSION, ready: true}));
  const file = join(cluster.cwd, 'kubeconfig');
  expect(await cluster.run(['kubeconfig', 'lab', '--output', file])).toMatchObject({exitCode: 0});
  const {stdout} = await execa('kubectl', ['--kubeconfig', file, 'get', 'nodes', '-o', 'name'], {env: cluster.lab.env});
  expect(stdout).toBe('node/h1\nnode/h2');
  await stopTunnels((await readKubeconfig(file)).users);
});

test('refuses to destroy a cluster whose CA is not the marked one, until it is adopted again', async () => {
  const changeCa = `sed -i -E 's/"ca":"[0-9a-f]+"/"ca":"${'0'.repeat(64)}"/' /etc/nodepool/mark.json`;
  await Promise.all(cluster.hosts.map(host => host.run(changeCa)));
  expect(await cluster.run(['apply', '--yes', ...DESTROY])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('If the CA was rotated, set "adopt: true" and apply, then destroy.'),
  });
  write({adopt: true});
  expect(await cluster.changes()).toEqual(['adopt servers h1', 'adopt work h2']);
  await cluster.apply();
});

test("destroys it, with k3s's files behind the link and no others", async () => {
  await server.run('mkdir -p /srv/shared/pvc-of-another-node; ln -s /srv/shared /var/lib/big/storage');
  await cluster.apply(...DESTROY);
  await server.run('test -d /srv/shared/pvc-of-another-node && rm /var/lib/big/storage');
  expect(await server.run('cd /var/lib/rancher/k3s; find . -mindepth 1')).toBe('./data\n./data/corpus');
  for (const host of cluster.hosts) await host.run('test ! -e /etc/nodepool && test ! -e /usr/local/bin/k3s');
});
