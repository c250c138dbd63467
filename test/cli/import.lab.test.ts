// Clusters installed the way each tool installs them, then imported, adopted and upgraded.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {adoptAndUpgrade, NEWER, OLDER, untilReady} from '../k3s/adopting.ts';
import {labCluster, nodesOn, type LabCluster} from '../k3s/lab-cluster.ts';
import {IS_REAL_K3S, SUDO_PASSWORD} from '../lab/index.ts';
import {pools} from '../support/files.ts';

async function blankHosts(count: number) {
  const cluster = await labCluster(count);
  onTestFinished(() => cluster.stop());
  return cluster;
}

/** Adopts and upgrades the imported cluster, and returns the warnings of the adoption. */
async function applyImported(cluster: LabCluster, names: string[]): Promise<string[]> {
  expect(await cluster.changes()).toEqual([`adopt servers ${names[0]}`, `adopt workers ${names[1]}`]);
  const path = join(cluster.cwd, 'nodepools.yaml');
  const newer = readFileSync(path, 'utf8').replace(OLDER, NEWER);
  const warnings = await adoptAndUpgrade(cluster, () => writeFileSync(path, newer));
  expect(Object.keys(await nodesOn(cluster.hosts[0]))).toEqual(names);
  expect(await cluster.changes()).toEqual([]);
  return warnings;
}

test("imports SkyPilot's cluster with only the credentials in its own file", async () => {
  const cluster = await blankHosts(3);
  const [head, worker, blank] = cluster.hosts;
  await head.installK3s({version: OLDER, role: 'server', env: {K3S_TOKEN: 'mytoken', K3S_NODE_NAME: head.address}});
  await worker.installK3s({
    version: OLDER,
    role: 'agent',
    args: ['--node-label', `skypilot-ip=${worker.address}`],
    env: {K3S_TOKEN: 'mytoken', K3S_URL: `https://${head.address}:6443`, K3S_NODE_NAME: worker.address},
  });
  await untilReady(head, 2);
  const hosts = [head.address, {ip: worker.address, user: 'ops'}, blank.address];
  const lab = {user: 'pw', identity_file: cluster.lab.keyFile, password: SUDO_PASSWORD, hosts};
  writeFileSync(join(cluster.cwd, 'sky.yaml'), JSON.stringify({lab}));

  const noCredentials = {NODEPOOL_SSH_KEY: '', NODEPOOL_SUDO_PASSWORD: '', NODEPOOL_KNOWN_HOSTS: ''};
  const args = ['import', 'skypilot', 'sky.yaml', '--into', 'nodepools.yaml', '--accept-host-keys'];
  const {all, exitCode} = await cluster.run(args, noCredentials);
  expect(exitCode, all).toBe(0);
  expect(all).toContain(`${blank.address} does not run k3s`);
  const [file, keys] = ['yaml', 'known_hosts'].map(ending =>
    readFileSync(join(cluster.cwd, `nodepools.${ending}`), 'utf8'),
  );
  for (const secret of [SUDO_PASSWORD, 'mytoken']) expect(all + file).not.toContain(secret);
  expect(keys).toContain(`${worker.address} ssh-ed25519`);
  const warnings = await applyImported(cluster, [head.address, worker.address]);
  expect(warnings).toEqual([expect.stringContaining('the well-known "mytoken"')]);
}, 900_000);

// The lab gives the real k3s settings of its own, which would be imported too.
test.skipIf(IS_REAL_K3S)(
  "imports k3s-ansible's cluster from its hosts when the inventory is out of date",
  async () => {
    const cluster = await blankHosts(2);
    const [server, agent] = cluster.hosts;
    const configure = (host, input: string) =>
      host.run('mkdir -p /etc/rancher/k3s; cat >/etc/rancher/k3s/config.yaml', {input});
    await configure(server, `token: hunter2\ntls-san: ${server.address}\n`);
    await server.installK3s({version: OLDER, role: 'server', args: ['--disable', 'traefik']});
    await configure(agent, 'token: hunter2\nkubelet-arg: [max-pods=60]\nnode-label: [team=ml, old=yes]\n');
    await agent.installK3s({version: OLDER, role: 'agent', args: ['--server', `https://${server.address}:6443`]});
    await untilReady(server, 2);
    await server.kubectl('label', 'node', agent.name, 'old-');
    await agent.addGpus(['NVIDIA L4']);
    const variables = 'ansible_user=ops\nk3s_version=v1.31.4+k3s1\ntoken=hunter2\n';
    writeFileSync(
      join(cluster.cwd, 'hosts'),
      `[server]\n${server.address}\n[agent]\n${agent.address}\n[all:vars]\n${variables}`,
    );

    const {stdout, all, exitCode} = await cluster.run(['import', 'ansible', 'hosts']);
    expect(exitCode, all).toBe(0);
    expect(all).not.toContain('hunter2');
    const [imported] = pools(stdout).clusters;
    expect(imported).toMatchObject({
      version: OLDER,
      gpu: false,
      pools: [{config: {disable: 'traefik'}}, {config: {'kubelet-arg': ['max-pods=60']}}],
    });
    expect(imported.pools[1].labels).toEqual({team: 'ml'});
    writeFileSync(join(cluster.cwd, 'nodepools.yaml'), stdout);
    await applyImported(cluster, [server.name, agent.name]);
  },
  900_000,
);
