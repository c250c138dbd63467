import {z} from 'zod';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {compareNames} from '../../../base/text.ts';
import {locationFlags, type GkeClusterAddress} from '../gcloud/address.ts';
import {GcloudError} from '../gcloud/errors.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {listOperations} from './operations.ts';
import * as replies from './replies.ts';
import type {SleepingSlice} from './sleeping-slices.ts';

/** A cluster's observed state. Reading it takes three gcloud calls, however many node pools there are. */
export interface ObservedCluster {
  cluster: replies.LiveCluster;
  /** Oldest first. */
  operations: replies.GkeOperation[];
  /** The target size of each instance group, by `zone/name`. */
  groupSizes: ReadonlyMap<string, number>;
  /** How many of those VMs each group is still trying to create. */
  groupShortfalls?: ReadonlyMap<string, number>;
  /** Why `groupSizes` lacks some of the cluster's groups, if they could not be read. */
  sizesError?: string;
  /** Set by `asAwake`: the sleeping node pools that really have no nodes and no autoscaler. */
  asleep?: ReadonlySet<string>;
  /** Set by `withSleepingSlices`: the node pools that exist only as saved settings. */
  sleepingSlices?: ReadonlyMap<string, SleepingSlice>;
}

/** Only the beta track shows `hostMaintenancePolicy`. */
export async function observe(
  gcloud: Gcloud,
  address: GkeClusterAddress,
  track: 'ga' | 'beta' = 'ga',
): Promise<ObservedCluster> {
  const reads = [
    describeCluster(gcloud, address, track),
    listOperations(gcloud, address),
    readGroupSizes(gcloud, address),
  ] as const;
  await allOrThrow<unknown>(reads);
  const [cluster, operations, sizes] = await Promise.all(reads);
  // The list covers every region, and an outage in another one is no concern of this cluster.
  const groups = cluster.nodePools.flatMap(live => live.instanceGroupUrls.map(groupKey));
  const isComplete = groups.length > 0 && groups.every(key => sizes.groupSizes.has(key));
  return {cluster, operations, ...sizes, sizesError: isComplete ? undefined : sizes.sizesError};
}

export async function describeCluster(
  gcloud: Gcloud,
  address: GkeClusterAddress,
  track: 'ga' | 'beta' = 'ga',
): Promise<replies.LiveCluster> {
  const command = ['container', 'clusters', 'describe', address.gkeName, ...locationFlags(address)];
  try {
    const cluster = await gcloud.read(track === 'beta' ? ['beta', ...command] : command, replies.cluster);
    return {...cluster, nodePools: cluster.nodePools.toSorted((a, b) => compareNames(a.name, b.name))};
  } catch (cause) {
    if (!(cause instanceof GcloudError) || cause.kind !== 'not-found') throw cause;
    const hint = 'Check "project", "location" and "name". The cluster must exist already: only its pools are managed.';
    throw new UserError(
      `There is no GKE cluster ${address.gkeName} in ${address.location} of the project ${address.project}. ${hint}`,
      {cause},
    );
  }
}

export type GroupSizes = Pick<ObservedCluster, 'groupSizes' | 'groupShortfalls' | 'sizesError'>;

export async function readGroupSizes(gcloud: Gcloud, {project}: GkeClusterAddress): Promise<GroupSizes> {
  const command = ['compute', 'instance-groups', 'managed', 'list', `--project=${project}`];
  const {amount} = replies;
  const currentActions = z.object({creating: amount, creatingWithoutRetries: amount, recreating: amount}).prefault({});
  const reply = z.array(z.object({selfLink: z.string(), targetSize: amount, currentActions}));
  try {
    const {items, omitted} = await gcloud.readPartial(command, reply, 'selfLink,targetSize,currentActions');
    const byGroup = (count: (group: (typeof items)[number]) => number) =>
      new Map(items.map(group => [groupKey(group.selfLink), count(group)]));
    return {
      groupSizes: byGroup(group => group.targetSize),
      groupShortfalls: byGroup(({currentActions: now}) => now.creating + now.creatingWithoutRetries + now.recreating),
      sizesError: omitted?.message,
    };
  } catch (error) {
    if (!(error instanceof GcloudError)) throw error;
    return {groupSizes: new Map(), sizesError: error.message};
  }
}

export function groupKey(url: string): string {
  return url.replace(/^.*\/zones\/([^/]+)\/[^/]+\//, '$1/');
}

/** The target size of each zone. Undefined if an instance group was not found: its size is then unknown, not zero. */
export function sizesOf({groupSizes}: GroupSizes, pool: replies.NodePool): number[] | undefined {
  const byZone = new Map<string, number>();
  for (const key of pool.instanceGroupUrls.map(groupKey)) {
    const [size, zone = ''] = [groupSizes.get(key), key.split('/')[0]];
    if (size === undefined) return undefined;
    byZone.set(zone, (byZone.get(zone) ?? 0) + size);
  }
  return byZone.size > 0 ? [...byZone.values()] : undefined;
}

/** The nodes that exist in each zone, which after a stockout are fewer than its target size. */
export function runningSizesOf(observed: GroupSizes, pool: replies.NodePool): number[] | undefined {
  const running = pool.instanceGroupUrls.map(groupKey).flatMap((key): [string, number][] => {
    const size = observed.groupSizes.get(key);
    return size === undefined ? [] : [[key, Math.max(0, size - (observed.groupShortfalls?.get(key) ?? 0))]];
  });
  return sizesOf({groupSizes: new Map(running)}, pool);
}

/** The nodes that exist, over all zones. */
export function nodeCountOf(observed: GroupSizes, pool: replies.NodePool): number | undefined {
  return runningSizesOf(observed, pool)?.reduce((sum, size) => sum + size, 0);
}
