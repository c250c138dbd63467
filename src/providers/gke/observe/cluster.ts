import {z} from 'zod';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {compareNames} from '../../../base/text.ts';
import {locationFlags, type GkeClusterAddress} from '../gcloud/address.ts';
import {GcloudError} from '../gcloud/errors.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {listOperations} from './operations.ts';
import * as replies from './replies.ts';

/** A cluster's observed state. Reading it takes three gcloud calls, however many node pools there are. */
export interface ObservedCluster {
  cluster: replies.LiveCluster;
  /** Oldest first. */
  operations: replies.GkeOperation[];
  /** The target size of each instance group, by `zone/name`. */
  groupSizes: ReadonlyMap<string, number>;
  /** Why `groupSizes` is empty, if it could not be read. */
  sizesError?: string;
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
  return {cluster, operations, ...sizes};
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

async function readGroupSizes(
  gcloud: Gcloud,
  {project}: GkeClusterAddress,
): Promise<Pick<ObservedCluster, 'groupSizes' | 'sizesError'>> {
  const command = ['compute', 'instance-groups', 'managed', 'list', `--project=${project}`];
  const reply = z.array(z.object({selfLink: z.string(), targetSize: replies.amount}));
  try {
    const groups = await gcloud.read(command, reply, 'selfLink,targetSize');
    return {groupSizes: new Map(groups.map(group => [groupKey(group.selfLink), group.targetSize]))};
  } catch (error) {
    if (!(error instanceof GcloudError)) throw error;
    return {groupSizes: new Map(), sizesError: error.message};
  }
}

function groupKey(url: string): string {
  return url.replace(/^.*\/zones\/([^/]+)\/[^/]+\//, '$1/');
}

/** The node count of each zone. Undefined if an instance group was not found: its size is then unknown, not zero. */
export function sizesOf({groupSizes}: ObservedCluster, pool: replies.NodePool): number[] | undefined {
  const byZone = new Map<string, number>();
  for (const key of pool.instanceGroupUrls.map(groupKey)) {
    const [size, zone = ''] = [groupSizes.get(key), key.split('/')[0]];
    if (size === undefined) return undefined;
    byZone.set(zone, (byZone.get(zone) ?? 0) + size);
  }
  return byZone.size > 0 ? [...byZone.values()] : undefined;
}

export function nodeCountOf(observed: ObservedCluster, pool: replies.NodePool): number | undefined {
  return sizesOf(observed, pool)?.reduce((sum, size) => sum + size, 0);
}
