import type {Clock} from '../../../base/clock.ts';
import {UserError} from '../../../base/errors.ts';
import {SharedPoll} from '../../../base/shared-poll.ts';
import type {GkeCluster} from '../config/cluster.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {ClusterApi} from '../observe/cluster-api.ts';
import {describeCluster, readGroupSizes, runningSizesOf, sizesOf, type ObservedCluster} from '../observe/cluster.ts';
import type {LiveCluster, NodePool} from '../observe/replies.ts';
import {GkeOperationPoller} from './poller.ts';

/** What a step needs to run. */
export interface GkeStepContext {
  cluster: GkeCluster;
  gcloud: Gcloud;
  api: ClusterApi;
  poller: GkeOperationPoller;
  live: SharedPoll<LiveCluster>;
  clock: Clock;
  stop: AbortSignal;
  /** The prefix of error messages: `train/v5p v5p-0`. */
  where: string;
  siblings: Siblings;
  /** Logs what the change is doing, and shows it as the change's progress. */
  logInfo: (text: string) => void;
  /** Adds a note to the run's result. */
  note: (text: string) => void;
}

/** The part of the context that all steps on one cluster share. */
export function clusterStepContextOf(
  {cluster, observed}: {cluster: GkeCluster; observed: ObservedCluster},
  gcloud: Gcloud,
  clock: Clock,
  stop: AbortSignal,
) {
  const api = new ClusterApi(gcloud, observed.cluster, clock);
  const poller = new GkeOperationPoller(gcloud, cluster, clock, observed.operations);
  return {cluster, gcloud, api, poller, live: new SharedPoll(() => describeCluster(gcloud, cluster)), clock, stop};
}

/** What the creations of one pool's slices have in common. */
export interface Siblings {
  /** The zones flag of those that were created in this run, if the pool has a fallback. */
  zones?: string;
  /** Those that were created with a step of the fallback. */
  fallbacks: {pool: string; step: number; text: string}[];
}

/** Reads the node pool again. */
export async function findLivePool({live}: GkeStepContext, pool: string): Promise<NodePool | undefined> {
  return (await live.next()).nodePools.find(({name}) => name === pool);
}

/** Reads the node pool again, with each zone's target size and running nodes. */
export async function readSizedPool(context: GkeStepContext, pool: string) {
  const [live, groups] = await Promise.all([
    findLivePool(context, pool),
    readGroupSizes(context.gcloud, context.cluster),
  ]);
  const [sizes, running] = live ? [sizesOf(groups, live), runningSizesOf(groups, live)] : [];
  if (!live || !sizes || !running)
    throw new UserError(`${context.where}: the size of ${pool} cannot be read. ${groups.sizesError ?? 'Plan again.'}`);
  return {live, sizes, running};
}

/** Thrown instead of starting an operation after the run has been asked to stop. */
export class RunStopped extends Error {}
