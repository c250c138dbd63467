import {expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';

const parse = (keys: string) =>
  parsePoolsFile('nodepools.yaml', `clusters:\n  lab:\n    provider: k3s\n    version: 1.34.3\n${keys}`);
const withFolder = (path: string) => parse(`    servers: [a]\n    dataDir: ${JSON.stringify(path)}`);

test("gives each host its own dataDir, or else its pool's or its cluster's", () => {
  const {clusters} = parse(`
    dataDir: /data/k3s/
    servers: [a]
    pools:
      gpu: {dataDir: /nvme/k3s, hosts: [b, {address: c, dataDir: /mnt/ssd}]}`);
  const folders = clusters[0].pools.flatMap(({hosts = []}) => hosts.map(host => host.dataDir));
  expect(folders).toEqual(['/data/k3s', '/nvme/k3s', '/mnt/ssd']);
});

test.each(['/data', '/var/lib/rancher/k3s', '/var/k3s', '/home/ops/cluster'])('accepts the dataDir %s', path => {
  expect(withFolder(path).clusters[0].pools[0].hosts?.[0].dataDir).toBe(path);
});

test.each([
  ...['/', 'k3s', '/data/../etc', '/data//k3s', '/data/my k3s', '/data/*', '/data/$x'].map(path => [
    path,
    'must be an',
  ]),
  ...['/etc/k3s', '/usr/', '/run/k3s', '/var/lib/nodepool', '/var/lib/kubelet/k3s'].map(path => [path, 'system uses']),
  ...['/mnt', '/home/ops', '/var/lib', '/var/lib/rancher/'].map(path => [path, 'other programs']),
])('refuses the dataDir %s', (path, reason) => {
  expect(() => withFolder(path)).toThrow(new RegExp(`nodepools.yaml:6:15: "dataDir" in lab .*${reason}`));
});
