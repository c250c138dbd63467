// The keys of a GKE cluster. The validation, the JSON Schema and the reference tables all come from here.
import {z} from 'zod';
import {labels, taints} from '../../../config/labels.ts';
import {nameKey, renamedFrom} from '../../../config/names.ts';
import {
  expecting,
  flag,
  listOf,
  mappingOf,
  oneOf,
  section,
  show,
  text,
  textAs,
  integer,
} from '../../../config/values.ts';
import {hintForUnknownDevice, findDevice} from '../devices/catalogue.ts';
import {scopes} from './scopes.ts';
import {gkeVersion} from './version.ts';

export const MAX_POOLS = 1000;
export const MAX_NAME_LENGTH = 40;
export const GKE_NAME = /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/;
const MAX_NODES = 15_000;

const RESOURCE = '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?';
const PROJECT = '(?:[-a-z0-9.]{1,63}:)?[a-z0-9][-a-z0-9]{0,29}';
const REGION = '[a-z]+-[a-z]+\\d+';
const RESERVATION = `(projects/${PROJECT}/reservations/)?${RESOURCE}(/reservationBlocks/${RESOURCE}(/reservationSubBlocks/${RESOURCE})?)?`;

const matching = (what: string, pattern: string) => text(what, new RegExp(`^(?:${pattern})$`));
const gkeName = text('up to 40 lower-case letters, digits and dashes, starting with a letter', GKE_NAME);
const machineType = matching('a machine type, such as n2-standard-32', '[a-z][a-z0-9]*(-[a-z0-9]+){1,6}');

const setOf = (item: z.ZodType<string>) =>
  listOf(item).refine(all => new Set(all).size === all.length, 'has a duplicate entry. Remove it.');

const device = text('a device, such as v5p-128 or l4-1').transform((name, context) => {
  const found = findDevice(name.toLowerCase());
  if (!found) context.addIssue({code: 'custom', message: `cannot be ${show(name)}. ${hintForUnknownDevice(name)}`});
  return found ?? z.NEVER;
});

const zones = setOf(matching('a zone, such as us-east5-a', `${REGION}-[a-z][a-z0-9]*`))
  .min(1, 'is empty. List a zone, or leave it out.')
  .optional()
  .describe("The zones of its nodes. Default: the cluster's.");

const reservation = matching(
  'NAME or projects/PROJECT/reservations/NAME, optionally followed by /reservationBlocks/BLOCK and /reservationSubBlocks/SUB',
  RESERVATION,
);

const capacity = z
  .union(
    [
      z.enum(['on-demand', 'spot', 'flex-start']),
      section({
        reservation: z
          .union(
            [reservation, setOf(reservation).min(1, 'is empty. Name one.')],
            expecting('a name, or a list of them'),
          )
          .describe(
            '`[projects/P/reservations/]NAME[/reservationBlocks/B[/reservationSubBlocks/S]]`, or a list to fill in order.',
          ),
      }),
    ],
    expecting('on-demand, spot, flex-start or {reservation: NAME}'),
  )
  .optional()
  .describe('`on-demand`, `spot`, `flex-start` or `{reservation: NAME}`. Required with `device`; else on-demand.');

const range = section({
  min: integer(0, MAX_NODES).optional().describe('The minimum number of nodes per zone. Default: 0.'),
  max: integer(1, MAX_NODES).describe('The maximum number of nodes per zone.'),
})
  .transform(({min = 0, max}) => ({min, max}))
  .refine(({min, max}) => min <= max, 'has a "min" above its "max". Swap them.');

const gigabytes = textAs('gigabytes from 10 to 65536, such as 200 or 200GB', source => {
  const size = Number(/^(\d{2,5}) ?(Gi?B?)?$/i.exec(source)?.[1]);
  return size >= 10 && size <= 65_536 ? size : undefined;
});

const network = section({
  network: matching("a VPC network's name", RESOURCE).describe('An existing VPC network.'),
  subnetwork: matching("a subnetwork's name", RESOURCE).describe("Its subnetwork in the cluster's region."),
});

export const POOL_KEYS = {
  device: device
    .optional()
    .describe('A TPU, GPU or CPU shape: `v5p-128`, `v5p-4x4x4`, `l4-1`. See `nodepool devices`.'),
  machineType: machineType.optional().describe('Any machine type, in place of `device`.'),
  accelerator: section({
    type: matching('a GPU type, such as nvidia-tesla-t4', 'nvidia-[-a-z0-9]{1,50}')
      .optional()
      .describe("GKE's name for the GPU, such as `nvidia-tesla-t4`."),
    count: integer(1, 16).optional().describe('GPUs on each node. Default: 1.'),
    driver: oneOf('default', 'latest', 'disabled')
      .optional()
      .describe('The driver that GKE installs. Default: `latest`, or `default` on Ubuntu.'),
  })
    .optional()
    .describe('The GPUs of a `machineType`. With a GPU `device`, only `driver`.'),
  slices: integer(0, MAX_POOLS)
    .optional()
    .describe('The number of identical GKE node pools, named `<pool>-0`, `<pool>-1` ...'),
  nodes: z
    .union([integer(0, MAX_NODES), range], expecting('a number, or {min: 1, max: 20}'))
    .optional()
    .describe("Nodes in each zone of each slice: a number, or `{min, max}` to autoscale. Default: the device's, or 1."),
  zones,
  capacity,
  version: gkeVersion.optional().describe("The minimum version of its nodes. Default: the cluster's."),
  labels,
  taints,
  tags: setOf(matching('a network tag of lower-case letters, digits and dashes', RESOURCE))
    .optional()
    .describe('Network tags of its nodes, for firewall rules.'),
  disk: section({
    size: gigabytes.optional().describe('In GB.'),
    type: matching('a disk type, such as pd-balanced', '(pd|hyperdisk)-[-a-z]{1,30}')
      .optional()
      .describe('Such as `pd-balanced` or `hyperdisk-balanced`.'),
  })
    .optional()
    .describe('The boot disk.'),
  imageType: matching('an image type, such as COS_CONTAINERD', '[A-Za-z]\\w{1,40}')
    .transform(type => type.toUpperCase())
    .optional()
    .describe('The node image, such as `COS_CONTAINERD` or `UBUNTU_CONTAINERD`.'),
  serviceAccount: matching("a service account's email address", '\\w[-\\w.]*@[-\\w.]+|default')
    .optional()
    .describe("The nodes' service account. The policy's `allow.serviceAccounts` must list it."),
  scopes: scopes
    .optional()
    .describe("OAuth scopes, as gcloud's aliases or URLs. Default: `cloud-platform` with a device, else gcloud's."),
  networks: z
    .union([z.literal('auto'), listOf(network)], expecting('auto, or a list of {network, subnetwork}'))
    .optional()
    .describe('Additional networks. With `auto`, GKE creates them. Default: `auto` for v6e, and for H100 and later.'),
  gvnic: flag.optional().describe('Whether nodes use gVNIC. Default: `true` with a device.'),
  maxPodsPerNode: integer(8, 512)
    .optional()
    .describe("Default: 15 for a multi-host TPU, 32 for H100 Mega, else the cluster's."),
  hostMaintenanceInterval: oneOf('AS_NEEDED', 'PERIODIC')
    .optional()
    .describe("The host maintenance interval. Needs gcloud's beta component."),
  autoUpgrade: flag.optional().describe('Whether GKE upgrades its nodes automatically. Default: `true`.'),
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
  })
    .refine(
      ({maxSurge, maxUnavailable}) => maxSurge !== 0 || maxUnavailable !== 0,
      'cannot have both "maxSurge" and "maxUnavailable" at 0. Raise one of them.',
    )
    .optional()
    .describe('The surge upgrade settings that GKE uses to recreate its nodes.'),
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
  zones,
  capacity,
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
