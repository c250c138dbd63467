// GPU health and pending reboots, from a host's own files and a real kubelet.
import {afterAll, beforeAll, expect, test} from 'vitest';
import {POD_IMAGE} from '../lab/index.ts';
import {H100} from './gpu-host.ts';
import {create, labCluster, nodesOn, type LabCluster} from './lab-cluster.ts';

const POLL = {timeout: 120_000, interval: 500};

let cluster: LabCluster;
let server, agent;
const statusOfAgent = async () => (await cluster.status()).resources[1];
const offers = (gpus: string) => expect.poll(async () => (await nodesOn(server)).h2.gpus, POLL).toBe(gpus);

beforeAll(async () => {
  cluster = await labCluster(2);
  [server, agent] = cluster.hosts;
  await agent.addGpus(Array(8).fill(H100));
  await agent.startDevicePlugin();
  cluster.write({servers: [server], gpu: false, pools: {gpu: {hosts: [agent]}}});
  await cluster.apply();
});
afterAll(() => cluster.stop());

test('status shows the GPUs that a pod holds, and the driver', async () => {
  await offers('8');
  const containers = [{name: 'train', image: POD_IMAGE, resources: {limits: {'nvidia.com/gpu': 6}}}];
  await create(server, {apiVersion: 'v1', kind: 'Pod', metadata: {name: 'train'}, spec: {containers}});
  await server.kubectl('wait', '--for=condition=Ready', 'pod/train', '--timeout=2m');
  expect(await statusOfAgent()).toMatchObject({healthy: true, usage: {inUse: 6, free: 2}, driver: '590.48.01'});
  await server.kubectl('delete', 'pod/train', '--force');
});

test("a pending reboot is read in each system's own way", async () => {
  const dueAfter = async (script: string) => {
    await agent.run(script);
    return (await statusOfAgent()).rebootDue;
  };
  const dnf = (output: string) =>
    `printf '%s\\n' '#!/bin/sh' "printf '${output}'" 'exit 1' >/bin/dnf; chmod 755 /bin/dnf`;
  expect(await dueAfter('touch /boot/vmlinuz-6.1.0-99-amd64')).toBe('a new kernel');
  expect(await dueAfter(`rm /boot/vmlinuz-*; touch /etc/redhat-release; ${dnf('No such command')}`)).toBeUndefined();
  expect(await dueAfter(dnf('  * kernel\\n\\nReboot is required to fully utilize these updates.'))).toBe(
    'updated packages (kernel)',
  );
  expect(await dueAfter('rm /etc/redhat-release; touch /run/reboot-needed')).toBe('updated packages');
  expect(await dueAfter('touch /run/reboot-required; echo libc6 >/run/reboot-required.pkgs')).toBe(
    'updated packages (libc6)',
  );
});

test('a GPU that falls off the bus is a finding, and is still missed after a reboot', async () => {
  const healthy = await cluster.plan();
  expect((await cluster.run(['status', '--check'])).exitCode).toBe(0);
  await agent.failGpu('lost', 3);
  await offers('7');
  const {id, findings} = await cluster.plan();
  expect(id).toBe(healthy.id);
  expect(findings.map(({problem}) => problem)).toEqual([
    expect.stringContaining('only 7 of 8 GPUs found'),
    expect.stringContaining('Xid 79 (fallen off the bus) at PCI 0000:13:00'),
    expect.stringContaining('its Node offers 7 of 8 nvidia.com/gpu'),
  ]);
  expect(await cluster.run(['status', '--check'])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('Unhealthy lab/gpu h2: only 7 of 8 GPUs found'),
  });

  const bootId = () => agent.run('cat /proc/sys/kernel/random/boot_id');
  const before = await bootId();
  await agent.failGpu('absent', 3);
  await agent.attempt('systemctl reboot');
  await expect.poll(() => agent.boots, POLL).toBe(2);
  const recovered = {state: 'Ready', healthy: false, findings: [expect.stringContaining('only 7 of 8 GPUs found')]};
  await expect.poll(statusOfAgent, POLL).toMatchObject(recovered);
  expect(await bootId()).not.toBe(before);
  expect(await statusOfAgent()).not.toHaveProperty('rebootDue');

  await agent.run('rm /etc/nodepool/gpus');
  expect((await statusOfAgent()).healthy).toBe(true);
});

test("the lab's device plugin has no room under a low max-pods, and returns without it", async () => {
  const file = '/etc/rancher/k3s/config.yaml.d/99-test.yaml';
  await offers('7');
  await agent.run(`echo 'kubelet-arg+: [max-pods=2]' >${file}; systemctl restart k3s-agent`);
  const maxPods = () => server.kubectl('get', 'node/h2', '--output=jsonpath={.status.allocatable.pods}');
  await expect.poll(maxPods, POLL).toBe('2');
  await offers('0');
  await agent.run(`rm ${file}; systemctl restart k3s-agent`);
  await offers('7');
});
