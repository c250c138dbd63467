// The keys of a k3s cluster. The validation, the JSON Schema and the reference tables all come from here.
import {z} from 'zod';
import {dataDir} from '../../../config/data-dir.ts';
import {isNodeName, parseEndpoint, ssh} from '../../../config/host.ts';
import {JOB_KEYS} from '../../../config/jobs.ts';
import {labels, taints} from '../../../config/labels.ts';
import {nameKey, renamedFrom} from '../../../config/names.ts';
import {
  duration,
  durationOrZero,
  expecting,
  flag,
  integer,
  listOf,
  mappingOf,
  oneOf,
  section,
  text,
  textAs,
} from '../../../config/values.ts';
import {hostItem} from './host-keys.ts';
import {proxy} from './proxy.ts';
import {freeForm, k3sConfig, registries, serverConfig} from './settings.ts';
import {k3sVersion} from './version.ts';

const drain = section({
  timeout: duration.optional().describe('How long a drain may take. Default: `10m`.'),
  emptyDir: oneOf('delete', 'block')
    .optional()
    .describe('What a drain does with pods that have emptyDir data. Default: `delete`.'),
  unmanaged: oneOf('block', 'delete')
    .optional()
    .describe('What a drain does with pods that no controller owns. Default: `block`.'),
  onTimeout: oneOf('fail', 'continue')
    .optional()
    .describe('What happens if pods remain after the timeout. Default: `fail`.'),
});

const maxUnavailable = textAs('a count or a percentage, such as 2 or 25%', source => {
  if (/^[1-9]\d{0,3}$/.test(source)) return {count: Number(source)};
  return /^([1-9]\d?|100)%$/.test(source) ? {percent: Number.parseInt(source)} : undefined;
});

const rollout = section({
  maxUnavailable: maxUnavailable.optional().describe('Nodes that may be down at once: `2` or `25%`. Default: 1.'),
  drain: z
    .union([flag, drain], expecting('false, or a mapping with timeout, emptyDir, unmanaged and onTimeout'))
    .optional()
    .describe('How a node is drained before it is restarted or removed. `false` skips the drain.'),
  ...JOB_KEYS,
  soak: durationOrZero
    .optional()
    .describe('How long a restarted node must stay healthy before the rollout goes on. Default: 0.'),
  rebootTimeout: duration.optional().describe('How long a host may take to come back from a reboot. Default: `20m`.'),
  onFailure: oneOf('stop', 'revert')
    .optional()
    .describe('`revert` gives a node that fails verification its previous settings and release. Default: `stop`.'),
})
  .optional()
  .describe('How disruptive changes are rolled out across the pool.');

export const SERVER_KEYS = {
  hosts: listOf(hostItem).describe("The pool's hosts. An item may be a range, such as `gpu-[01:12].example.com`."),
  ssh,
  labels,
  taints,
  dataDir,
  gpus: integer(0, 256)
    .optional()
    .describe('How many GPUs each host should have. Default: the most that the host has been seen with.'),
  reboot: oneOf('never', 'when-needed')
    .optional()
    .describe('`when-needed` plans a reboot for each host that needs one. Default: `never`, which only reports it.'),
  rollout,
};

export const POOL_KEYS = {
  ...SERVER_KEYS,
  config: k3sConfig.optional().describe("Keys of k3s's `config.yaml` for its agents."),
  version: k3sVersion.optional().describe('Pins the pool to an older k3s release than its servers.'),
  renamedFrom,
};

const gpuOperator = section({
  operatorVersion: text('an exact chart version, such as v26.3.0', /^v?\d+\.\d+\.\d+$/)
    .optional()
    .describe("The version of the NVIDIA GPU Operator's chart."),
  values: freeForm.optional().describe("Helm values, merged over nodepool's defaults."),
  timeout: duration.optional().describe('How long nodes may take to advertise their GPUs. Default: `15m`.'),
  health: oneOf('report', 'quarantine')
    .optional()
    .describe('`quarantine` plans a cordon for a node whose GPUs are unhealthy. Default: `report`.'),
});

const apiAddress = textAs('a DNS name or an IP address, with an optional :port and no scheme', source => {
  const {user, address, port} = parseEndpoint(source) ?? {};
  return address && !user ? {apiAddress: address, ...(port && {apiPort: port})} : undefined;
});

export const CLUSTER_KEYS = {
  provider: z.literal('k3s').describe('`k3s`: your own machines, over SSH.'),
  version: k3sVersion.describe('The exact k3s release: `v1.34.3+k3s1`, or `1.34.3` for the same.'),
  ssh,
  servers: z
    .union([SERVER_KEYS.hosts, z.strictObject(SERVER_KEYS)])
    .describe('1, 3, 5 or 7 hosts, as a list or as a pool. They run workloads too.'),
  serverConfig: serverConfig.optional().describe("Keys of k3s's `config.yaml` for the servers."),
  pools: mappingOf(nameKey, z.strictObject(POOL_KEYS)).optional().describe('The pools of agents, by name.'),
  dataDir,
  parallelPools: integer(1, 50).optional().describe('How many pools of agents roll at once. Default: 1.'),
  datastore: z
    .literal('etcd', expecting('etcd. Leave it out for SQLite'))
    .optional()
    .describe('`etcd` gives a single server embedded etcd instead of SQLite. An existing cluster is converted.'),
  apiAddress: apiAddress
    .optional()
    .describe("The name or address of the API in kubeconfigs, such as a load balancer's. It may have a `:port`."),
  access: oneOf('direct', 'tunnel').optional().describe('How kubeconfigs reach the API. Default: `direct`.'),
  gpu: z
    .union(
      [z.literal('auto'), flag, gpuOperator],
      expecting('auto, false, or a mapping with operatorVersion, values, timeout and health'),
    )
    .optional()
    .describe('`auto` (the default) installs the NVIDIA GPU Operator if a host has GPUs; `false` never does.'),
  proxy: proxy.optional().describe('An HTTP proxy for k3s, containerd and the downloads of every host.'),
  airgap: flag.optional().describe('Send k3s and its images to the hosts, which then download nothing.'),
  registries: registries.optional().describe("The content of k3s's `registries.yaml`, for every node."),
  adopt: flag.optional().describe('Adopt the k3s that another tool installed on these hosts.'),
  gone: listOf(text().refine(isNodeName, expecting("a node's name")))
    .optional()
    .describe('Names of nodes that are permanently unreachable. They are removed without connecting to their hosts.'),
  channel: text('a k3s channel, such as stable or v1.34', /^[a-z][-a-z0-9.]{0,30}$/)
    .optional()
    .describe('The k3s channel that `upgrade` follows. Default: `stable`.'),
  renamedFrom,
};
