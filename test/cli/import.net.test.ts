import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {ANSIBLE_INI, ANSIBLE_YAML, SKYPILOT} from '../config/inventory/samples.ts';
import {startSshd} from '../ssh/sshd.ts';
import {labYaml, pools} from '../support/files.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {atTerminal} from './terminal.ts';

const OFFLINE = ['--offline', '--k3s-version', '1.33.4'];

function folderWith(files: Record<string, string>) {
  const cwd = scratch(files);
  const options = {cwd, env: {HOME: cwd}};
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {cwd, options, read, run: (...args: string[]) => nodepool(['import', ...args], options)};
}

test("prints a pools file for SkyPilot's pools, and lists what is not imported", async () => {
  const {run} = folderWith({
    'sky.yaml': SKYPILOT.replace('box:', 'box:\n  user: ignored'),
    '.ssh/config': 'Host my-alias\n  HostName 10.0.0.9\n',
  });
  const {stdout, stderr, exitCode} = await run('skypilot', 'sky.yaml', '--name', 'acme', ...OFFLINE);
  expect(exitCode, stderr).toBe(0);
  expect(stdout.split('\n').slice(1).join('\n')).toBe(`name: acme
clusters:
  my-cluster:
    provider: k3s
    version: v1.33.4+k3s1
    adopt: true
    access: tunnel
    servers: [ubuntu@10.0.0.1]
    pools:
      workers:
        hosts: [admin@10.0.0.2, ubuntu@gpu-3.lab]
        rollout: {jobs: wait}
  box:
    provider: k3s
    version: v1.33.4+k3s1
    adopt: true
    access: tunnel
    servers: [my-alias]`);
  for (const note of [
    'has no "ip"',
    'so it is imported as my-cluster',
    '~/.ssh/lab',
    'NODEPOOL_SUDO_PASSWORDS',
    'set up three',
    'replace these aliases with addresses: my-alias',
  ]) {
    expect(stderr).toContain(note);
  }
  expect(stderr).not.toContain('hunter');
});

test("imports an inventory's settings, but none of its secrets", async () => {
  const {run} = folderWith({'inventory.yml': ANSIBLE_YAML});
  const {stdout, stderr} = await run('ansible', 'inventory.yml', '--offline');
  expect(stdout + stderr).not.toContain('hunter');
  const [cluster] = pools(stdout).clusters;
  expect(cluster).toMatchObject({
    version: 'v1.31.12+k3s1',
    adopt: true,
    pools: [{name: 'servers'}, {name: 'workers'}, {name: 'gpu-nodes', labels: {team: 'ml'}, taints: [{key: 'gpu'}]}],
  });
  expect(cluster.pools[0].config).toEqual({
    'write-kubeconfig-mode': '0640',
    disable: ['traefik', 'servicelb'],
    'cluster-cidr': '10.50.0.0/16',
  });
  for (const omitted of ['db.lab', 'token', 'extra_service_envs', 'etcd-s3-secret-key', 'node-ip', 'registries.yaml']) {
    expect(stderr).toContain(omitted);
  }
});

test('adds to a pools file, with the variables beside the inventory, and never replaces a cluster', async () => {
  const before = `# ours\nname: acme\n${labYaml().replace('10.0.0.11', '10.9.9.9')}`;
  const {run, read} = folderWith({
    'nodepools.yaml': before,
    'inventory/hosts': ANSIBLE_INI,
    'inventory/group_vars/agent/main.yml': 'ansible_user: worker',
    'inventory/group_vars/agent/vault.yml': '$ANSIBLE_VAULT;1.1;AES256\n3031\n',
  });
  const args = ['ansible', 'inventory/hosts', '--offline', '--into', 'nodepools.yaml'];
  expect(await run(...args)).toMatchObject({
    exitCode: 0,
    stdout: '',
    stderr: expect.stringContaining('vault.yml is encrypted'),
  });
  const after = read('nodepools.yaml');
  expect(after.startsWith(before)).toBe(true);
  expect(pools(after).clusters[1].pools[1].hosts[0]).toMatchObject({user: 'worker', jump: 'jump@bastion.lab:2022'});

  expect(await run(...args)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('has a cluster "k3s" already'),
  });
  expect(await run(...args, '--cluster', 'again')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('10.0.0.11:2200 is listed'),
  });
  expect(read('nodepools.yaml')).toBe(after);
});

test.each([
  [['skypilot', 'sky.yaml', '--offline'], '--k3s-version VERSION'],
  [['skypilot', 'sky.yaml', '--pool', 'bx', ...OFFLINE], 'Did you mean "box"?'],
  [['ansible', 'two.ini', ...OFFLINE], 'has 2 servers'],
  [['skypilot', 'twice.yaml'], 'twice.yaml lists h twice'],
])('refuses %j', async (args, message) => {
  const {run} = folderWith({'sky.yaml': SKYPILOT, 'two.ini': '[server]\na\nb\n', 'twice.yaml': 'a: {hosts: [h, h]}'});
  expect(await run(...args)).toMatchObject({exitCode: 1, stdout: '', stderr: expect.stringContaining(message)});
});

test('logs in to no host before its key is trusted', async () => {
  const sshd = await startSshd();
  const {cwd, options, run} = folderWith({
    'sky.yaml': `lab: {identity_file: ${sshd.key.file}, hosts: ["${sshd.endpoint}"]}`,
  });
  const {stderr, exitCode} = await run('skypilot', 'sky.yaml');
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/ssh-ed25519 +SHA256:\S+\n.*add --accept-host-keys/);
  const {stdout} = await atTerminal(['import', 'skypilot', 'sky.yaml'], options, {'Trust them?': 'n\n'});
  expect(stdout).toContain('Nothing was imported');
  expect(sshd.count('publickey')).toBe(0);
  expect(existsSync(join(cwd, 'nodepools.known_hosts'))).toBe(false);
});
