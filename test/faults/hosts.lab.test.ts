// Faulty hosts and downloads. Each test breaks the same upgrade in a different way, and the last one completes it.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {nodesOn, readyCluster, startOf, VERSION, type LabCluster} from '../k3s/lab-cluster.ts';
import {PREVIOUS_VERSION as OLD} from '../lab/index.ts';
import {fillDisk} from './full-disk.ts';
import {shortenConnectTimeout} from '../ssh/short-timeout.ts';

let cluster: LabCluster;
let server, agent;

beforeAll(async () => {
  cluster = await readyCluster(2, {version: OLD});
  [server, agent] = cluster.hosts;
  cluster.write({servers: [server], pools: {work: {hosts: [agent]}}});
});
afterAll(() => cluster.stop());

async function expectHealthy(...versions: string[]) {
  const nodes = Object.values(await nodesOn(server));
  expect(nodes).toMatchObject(versions.map(version => ({version, ready: true, cordoned: false})));
}

async function failedApply(): Promise<string> {
  const {exitCode, all} = await cluster.run(['apply', '--yes']);
  expect(exitCode, String(all)).toBe(1);
  return String(all);
}

test.for(['truncated', 'wrong'] as const)('a %s download restarts nothing', async fault => {
  const starts = await Promise.all(cluster.hosts.map(startOf));
  cluster.lab.mirror.injectFault(`${VERSION}/k3s`, fault);
  const output = await failedApply().finally(() => cluster.lab.mirror.clearFaults());
  expect(output).toMatch(fault === 'wrong' ? /checksum/ : /cannot (download|fetch)/i);
  expect(await Promise.all(cluster.hosts.map(startOf))).toEqual(starts);
  await expectHealthy(OLD, OLD);
});

test.for(['/var/lib/nodepool/staged', '/usr/local/bin', '/var/lib/nodepool/backups'])(
  'a server keeps running unchanged when %s is full',
  async folder => {
    const freeDisk = await fillDisk(server, folder);
    expect(await failedApply().finally(freeDisk)).toMatch(
      folder.endsWith('backups') ? /h1.*0 MiB are free in \S+, and a backup needs/ : /h1.*No space left on device/,
    );
    await expect.poll(() => expectHealthy(OLD, OLD).then(() => true), {timeout: 60_000, interval: 1000}).toBe(true);
    expect(await cluster.changes()).toEqual(['upgrade servers h1', 'upgrade work h2']);
  },
);

test('a host with endless output is reported and skipped', async () => {
  await agent.run('cat >/usr/local/sbin/uname; chmod 755 /usr/local/sbin/uname', {input: '#!/bin/sh\nexec yes >&2\n'});
  const {stdout} = await cluster.run(['plan', '--json'], {NODE_OPTIONS: '--max-old-space-size=256'});
  await agent.run('rm /usr/local/sbin/uname');
  const {changes, skipped} = JSON.parse(String(stdout));
  expect(changes).toMatchObject([{resource: 'h1'}]);
  expect(skipped).toMatchObject([{resource: 'h2', reason: expect.stringContaining('a command printed more than')}]);
});

test('a host that accepts connections and never responds is skipped, and the other hosts are upgraded', async () => {
  await agent.run('kill -STOP "$(systemctl show ssh --property MainPID --value)"');
  shortenConnectTimeout(agent);
  const {stdout} = await cluster.run(['apply', '--yes', '--json']);
  await agent.run('kill -CONT "$(systemctl show ssh --property MainPID --value)"');
  expect(JSON.parse(String(stdout))).toMatchObject({result: 'incomplete', skipped: [{pool: 'work'}]});
  await expectHealthy(VERSION, OLD);
});

test('an agent with no disk space for the new k3s is uncordoned, and the next apply finishes the upgrade', async () => {
  const freeDisk = await fillDisk(agent, '/usr/local/bin');
  expect(await failedApply().finally(freeDisk)).toMatch(/h2.*No space left on device/);
  await expectHealthy(VERSION, OLD);
  await cluster.apply();
  await expectHealthy(VERSION, VERSION);
});
