// The keys of a GKE cluster. The validation, the JSON Schema and the reference tables all come from here.
import {z} from 'zod';
import {labels, taints} from '../../../config/labels.ts';
import {nameKey, renamedFrom} from '../../../config/names.ts';
import {JOB_KEYS} from '../../../config/jobs.ts';
import {weeklyHours} from '../../../config/time.ts';
import {expecting, flag, integer, listOf, mappingOf, oneOf, section, text} from '../../../config/values.ts';
import {kubelet} from './kubelet.ts';
import {scopes} from './scopes.ts';
import * as values from './values.ts';
import {capacity, machineType, matching, PROJECT, REGION, RESOURCE, setOf, zones} from './values.ts';
import {gkeVersion} from './version.ts';

export const MAX_POOLS = 1000;
export const MAX_NAME_LENGTH = 40;
export const GKE_NAME = /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/;

const gkeName = text('up to 40 lower-case letters, digits and dashes, starting with a letter', GKE_NAME);

export const POOL_KEYS = {
  device: values.device
    .optional()
    .describe('A TPU, GPU or CPU shape: `v5p-128`, `v5p-4x4x4`, `l4-1`. See `nodepool devices`.'),
  machineType: machineType.optional().describe('Any machine type, in place of `device`.'),
  topology: matching('a TPU topology, such as 2x4 or 4x4x4', '[1-9]\\d{0,2}(x[1-9]\\d{0,2}){1,2}')
    .optional()
    .describe('The topology of a TPU `machineType`, for a shape that is not a `device`.'),
  accelerator: section({
    type: matching('a GPU type, such as nvidia-tesla-t4', 'nvidia-[-a-z0-9]{1,50}')
      .optional()
      .describe("GKE's name for the GPU, such as `nvidia-tesla-t4`."),
    count: integer(1, 16).optional().describe('GPUs on each node. Default: 1.'),
    driver: oneOf('default', 'latest', 'disabled')
      .optional()
      .describe('The driver that GKE installs. Default: `latest`, or `default` on Ubuntu.'),
    partition: matching('none, or a MIG size such as 1g.10gb', 'none|\\dg\\.\\d{1,3}gb([-+][a-z.]+)?')
      .optional()
      .describe('Splits each GPU into MIG instances of this size, such as `1g.10gb`. Default: `none`.'),
    sharing: values.sharing.optional().describe('Lets several containers use one GPU. Default: `none`.'),
  })
    .optional()
    .describe('The GPUs of a `machineType`. A GPU `device` sets `type` and `count` itself.'),
  slices: integer(0, MAX_POOLS)
    .optional()
    .describe('The number of identical GKE node pools, named `<pool>-0`, `<pool>-1` ...'),
  nodes: values.nodes
    .optional()
    .describe("Nodes in each zone of each slice: a number, or limits to autoscale. Default: the device's, or 1."),
  locationPolicy: oneOf('balanced', 'any')
    .optional()
    .describe('Where the autoscaler adds nodes: evenly over the zones, or in `any` zone that has capacity.'),
  zones,
  capacity,
  fallback: listOf(values.fallbackStep)
    .max(10, 'has over 10 steps. Remove some.')
    .optional()
    .describe('What to try, in order, if creating a node pool hits a stockout.'),
  reservationAffinity: oneOf('any', 'none', 'any-reservation-then-fail')
    .optional()
    .describe('Whether nodes use a matching reservation that `capacity` does not name. Default: `any`.'),
  queued: flag.optional().describe('Queued provisioning: nodes are created all at once, for a ProvisioningRequest.'),
  maxRunDuration: values.maxRunDuration.optional().describe('How long a node may run, such as `12h`. Default: `none`.'),
  placement: values.placement
    .optional()
    .describe("Keeps nodes close together: `compact`, `{policy: NAME}` or `none`. Default: the device's."),
  version: gkeVersion.optional().describe("The minimum version of its nodes. Default: the cluster's."),
  labels,
  taints,
  resourceLabels: values.resourceLabels.optional().describe('Google Cloud labels of its VMs, as billing reports show.'),
  tags: setOf(matching('a network tag of lower-case letters, digits and dashes', RESOURCE))
    .optional()
    .describe('Network tags of its nodes, for firewall rules.'),
  disk: section({
    size: values.gigabytes.optional().describe('In GB.'),
    type: matching('a disk type, such as pd-balanced', '(pd|hyperdisk)-[-a-z]{1,30}')
      .optional()
      .describe('Such as `pd-balanced` or `hyperdisk-balanced`.'),
    kmsKey: values.kmsKey.optional().describe('The Cloud KMS key that encrypts it. Default: `none`.'),
  })
    .optional()
    .describe('The boot disk.'),
  localSsd: integer(0, 64).optional().describe("Local SSDs that back each node's ephemeral storage."),
  imageType: matching('an image type, such as COS_CONTAINERD', '[A-Za-z]\\w{1,40}')
    .transform(type => type.toUpperCase())
    .optional()
    .describe('The node image, such as `COS_CONTAINERD` or `UBUNTU_CONTAINERD`.'),
  imageStreaming: flag
    .optional()
    .describe("Whether containers start before their image is pulled. Default: the cluster's."),
  secureBoot: flag.optional().describe('Whether nodes use Secure Boot. Default: `false`.'),
  sandbox: oneOf('gvisor', 'microvm', 'none')
    .optional()
    .describe('GKE Sandbox: `gvisor` or `microvm`. Default: `none`.'),
  kubelet: kubelet.optional().describe("The kubelet's settings, named as in GKE's node system configuration."),
  sysctls: values.sysctls.optional().describe('Kernel parameters, such as `net.core.somaxconn: 4096`.'),
  serviceAccount: matching("a service account's email address", '\\w[-\\w.]*@[-\\w.]+|default')
    .optional()
    .describe("The nodes' service account. The policy's `allow.serviceAccounts` must list it."),
  scopes: scopes
    .optional()
    .describe("OAuth scopes, as gcloud's aliases or URLs. Default: `cloud-platform` with a device, else gcloud's."),
  networks: z
    .union([z.literal('auto'), listOf(values.network)], expecting('auto, or a list of {network, subnetwork}'))
    .optional()
    .describe('Additional networks. With `auto`, GKE creates them. Default: `auto` for v6e, and for H100 and later.'),
  gvnic: flag.optional().describe('Whether nodes use gVNIC. Default: `true` with a device.'),
  privateNodes: flag.optional().describe("Whether nodes have only internal addresses. Default: the cluster's."),
  podRange: matching("a secondary range's name", RESOURCE)
    .optional()
    .describe("An existing secondary range of the subnetwork, for its pods' addresses. Default: the cluster's."),
  maxPodsPerNode: integer(8, 512)
    .optional()
    .describe("Default: 15 for a multi-host TPU, 32 for H100 Mega, else the cluster's."),
  hostMaintenanceInterval: oneOf('AS_NEEDED', 'PERIODIC')
    .optional()
    .describe("The host maintenance interval. Needs gcloud's beta component."),
  autoUpgrade: z
    .union([z.literal('hold'), flag], expecting('true, false or hold'))
    .optional()
    .describe(
      "Whether GKE upgrades its nodes automatically. `hold` stops it until the version's end of support. Default: `true`.",
    ),
  autoRepair: flag
    .optional()
    .describe('Whether GKE repairs its nodes automatically. Default: `true`, except with flex-start.'),
  workloadIdentity: flag.optional().describe("Whether its pods use Workload Identity. Default: the cluster's key."),
  rollout: section({
    maxSurge: integer(0, 100)
      .optional()
      .describe('Extra nodes per zone during a rolling update. Default: 1, or 0 on a reservation.'),
    maxUnavailable: integer(0, 100)
      .optional()
      .describe('Nodes per zone that may be unavailable at once. Default: 0, or 1 with no surge.'),
    blueGreen: flag.optional().describe('Upgrades by creating a second set of nodes, in place of surge nodes.'),
    slices: integer(1, MAX_POOLS)
      .optional()
      .describe('How many slices change at once. Default: 1 if they are deleted first, else 10.'),
    ...JOB_KEYS,
  })
    .refine(
      ({blueGreen, maxSurge, maxUnavailable}) => !blueGreen || (maxSurge ?? maxUnavailable) === undefined,
      'cannot have "maxSurge" or "maxUnavailable" with "blueGreen". Remove one.',
    )
    .refine(
      ({maxSurge, maxUnavailable}) => maxSurge !== 0 || maxUnavailable !== 0,
      'cannot have both "maxSurge" and "maxUnavailable" at 0. Raise one of them.',
    )
    .optional()
    .describe('How disruptive changes are rolled out across the pool.'),
  awake: weeklyHours.optional().describe("The hours in which it has nodes. The policy's `sleep` must list it."),
  replace: oneOf('create-first', 'delete-first')
    .optional()
    .describe('The order of a replacement. Default: `create-first`, or `delete-first` within one reservation.'),
  adopt: setOf(gkeName).optional().describe('Names of existing GKE node pools to adopt, as this pool or its slices.'),
  extraArgs: listOf(matching('--flag or --flag=value', '--[a-z][-a-z0-9]*(=[ -~]*)?'))
    .optional()
    .describe("More flags for `gcloud container node-pools create`. The policy's `allow.gcloudFlags` must list them."),
  renamedFrom,
};

const pathways = section({
  machineType: machineType.optional().describe('Default: `n2-standard-64`.'),
  zones: zones.describe("Default for a new pool: the zones of the file's TPU pools."),
  capacity,
  scopes: scopes.optional().describe("OAuth scopes. Default for a new pool: xpk's, which can write to Cloud Storage."),
  adopt: flag.optional().describe('Adopt the `cpu-np` node pool that xpk created.'),
});

export const CLUSTER_KEYS = {
  provider: z.literal('gke').describe('`gke`: an existing GKE Standard cluster.'),
  project: matching("a Google Cloud project's id", PROJECT).describe("The id of the cluster's project."),
  location: matching('a region or a zone, such as us-east5', `${REGION}(-[a-z][a-z0-9]*)?`).describe(
    "The cluster's region or zone.",
  ),
  name: gkeName.optional().describe("The cluster's name in GKE. Default: its key."),
  version: gkeVersion
    .optional()
    .describe(
      "The minimum version of its pools: `1.33`, or an exact version. Without it, new pools get the control plane's.",
    ),
  workloadIdentity: flag.optional().describe("Its pools' default for `workloadIdentity`."),
  pathways: z
    .union([flag, pathways], expecting('true, or a mapping with machineType'))
    .optional()
    .describe('Adds the pool `cpu-np`, of 1 to 20 CPU nodes, that Pathways needs.'),
  xpk: flag.optional().describe("Update xpk's resources ConfigMap in each apply."),
  pools: mappingOf(nameKey, z.strictObject(POOL_KEYS)).optional().describe('The pools, by name.'),
  renamedFrom,
};
