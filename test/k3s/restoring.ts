// Helpers for the lab tests of backups and restores.
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {generateIdentity, identityToRecipient} from 'age-encryption';
import {expect} from 'vitest';
import {nodesOn, VERSION, type LabCluster} from './lab-cluster.ts';

export const SERVER_DATA = '/var/lib/rancher/k3s/server';
export const BACKUPS = '/var/lib/nodepool/backups';

export const restoreFlags = (backup: string) => ['lab', '--restore', backup, '--allow-delete', 'lab'];
export const FROM_FILE = [...restoreFlags('lab.age'), '--identity', 'key.txt'];

/** Writes a new key to key.txt, and a backup for it to `file`. */
export async function backUpToFile(cluster: LabCluster, file = 'lab.age', env = {}) {
  const identity = await generateIdentity();
  writeFileSync(join(cluster.cwd, 'key.txt'), identity);
  const args = ['backup', 'lab', '--output', file, '--recipient', await identityToRecipient(identity)];
  const {exitCode, stdout, stderr} = await cluster.run(args, env);
  expect(exitCode, String(stderr)).toBe(0);
  return {name: String(stdout), log: String(stderr)};
}

export const uidOfWeb = server => server.kubectl('get', 'deployment', 'web', '--output', 'jsonpath={.metadata.uid}');

/** The hosts are one healthy cluster that matches its file, and `web` runs with the given uid. */
export async function expectRestored(cluster: LabCluster, {servers, agents, web, version = VERSION}) {
  const names = [...servers, ...agents].map(host => host.name).sort();
  const plan = await cluster.plan();
  expect({changes: plan.changes, skipped: plan.skipped}).toEqual({changes: [], skipped: []});
  for (const server of servers) {
    const nodes = await nodesOn(server);
    expect(Object.keys(nodes)).toEqual(names);
    expect(Object.values(nodes)).toMatchObject(names.map(() => ({ready: true, cordoned: false, version})));
    expect(await uidOfWeb(server)).toBe(web);
  }
  const probe = `written-${Date.now()}`;
  await servers[0].kubectl('create', 'configmap', probe);
  expect(await servers.at(-1).kubectl('get', 'configmap', probe, '--output', 'name')).toBe(`configmap/${probe}`);
  for (const host of [...servers, ...agents]) {
    const unit = servers.includes(host) ? 'k3s' : 'k3s-agent';
    expect(await host.run(`systemctl is-enabled ${unit}; ls /etc/nodepool`)).toBe('enabled\nmark.json');
  }
}

/** Waits until the containers of `web` really run: a restored pod's status says that it does, whatever is true. */
export async function expectWebRuns(server, replicas: number): Promise<void> {
  const countRunning = async () => {
    const pods = (await server.kubectl('get', 'pods', '--selector', 'app=web', '--output', 'name')).split('\n');
    const tries = await Promise.all(pods.map(pod => server.attempt('k3s kubectl exec "$1" -- true', {args: [pod]})));
    return tries.filter(({exitCode}) => exitCode === 0).length;
  };
  await expect.poll(countRunning, {timeout: 240_000, interval: 2000}).toBe(replicas);
}
