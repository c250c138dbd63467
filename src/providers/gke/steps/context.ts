import type {Clock} from '../../../base/clock.ts';
import type {GkeCluster} from '../config/cluster.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import type {LiveCluster} from '../observe/replies.ts';
import type {GkeOperationPoller} from './poller.ts';
import type {SharedLook} from './shared-look.ts';

/** What a step works with. */
export interface GkeStepContext {
  cluster: GkeCluster;
  gcloud: Gcloud;
  poller: GkeOperationPoller;
  live: SharedLook<LiveCluster>;
  clock: Clock;
  stop: AbortSignal;
  /** What its errors start with: `train/v5p v5p-0`. */
  where: string;
  logInfo: (text: string) => void;
}

/** Thrown in place of starting an operation once the run has been told to stop. */
export class RunStopped extends Error {}
