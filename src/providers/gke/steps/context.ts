import type {Clock} from '../../../base/clock.ts';
import type {SharedPoll} from '../../../base/shared-poll.ts';
import type {GkeCluster} from '../config/cluster.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import type {LiveCluster} from '../observe/replies.ts';
import type {GkeOperationPoller} from './poller.ts';

/** What a step needs to run. */
export interface GkeStepContext {
  cluster: GkeCluster;
  gcloud: Gcloud;
  poller: GkeOperationPoller;
  live: SharedPoll<LiveCluster>;
  clock: Clock;
  stop: AbortSignal;
  /** The prefix of error messages: `train/v5p v5p-0`. */
  where: string;
  logInfo: (text: string) => void;
}

/** Thrown instead of starting an operation after the run has been asked to stop. */
export class RunStopped extends Error {}
