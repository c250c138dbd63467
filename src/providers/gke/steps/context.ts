import type {Clock} from '../../../base/clock.ts';
import type {SharedPoll} from '../../../base/shared-poll.ts';
import type {GkeCluster} from '../config/cluster.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import type {ClusterApi} from '../observe/cluster-api.ts';
import type {LiveCluster, NodePool} from '../observe/replies.ts';
import type {GkeOperationPoller} from './poller.ts';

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

/** What the creations of one pool's slices have in common. */
export interface Siblings {
  /** The zones flag of those that were created in this run, if the pool has a fallback. */
  zones?: string;
  /** Those that were created with a step of the fallback. */
  fallbacks: {pool: string; step: number; text: string}[];
}

/** Reads the node pool afresh. */
export async function findLivePool({live}: GkeStepContext, pool: string): Promise<NodePool | undefined> {
  return (await live.next()).nodePools.find(({name}) => name === pool);
}

/** Thrown instead of starting an operation after the run has been asked to stop. */
export class RunStopped extends Error {}
