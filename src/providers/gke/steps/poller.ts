import type {Clock} from '../../../base/clock.ts';
import {noDelays, retry} from '../../../base/retry.ts';
import {SharedPoll} from '../../../base/shared-poll.ts';
import type {GkeClusterAddress} from '../gcloud/address.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {listOperations} from '../observe/operations.ts';
import type {GkeOperation} from '../observe/replies.ts';

const MAX_FAILED_POLLS = 5;

/** Watches all of a cluster's operations through one `operations list`: often at first, then every 15 seconds. */
export class GkeOperationPoller {
  readonly #poll: SharedPoll<GkeOperation[]>;
  readonly #clock: Clock;
  #latest: readonly GkeOperation[];

  constructor(gcloud: Gcloud, address: GkeClusterAddress, clock: Clock, known: readonly GkeOperation[]) {
    const start = clock.now();
    this.#clock = clock;
    this.#latest = known;
    this.#poll = new SharedPoll(
      async () => (this.#latest = await listOperations(gcloud, address)),
      () => clock.sleep(Math.min(15_000, Math.max(250, (clock.now() - start) / 20))),
    );
  }

  get latest(): readonly GkeOperation[] {
    return this.#latest;
  }

  /** The operations go on whether or not we can see them, so a few failed polls are no reason to give up. */
  next(): Promise<GkeOperation[]> {
    return retry(this.#clock, {delaysMs: noDelays(MAX_FAILED_POLLS - 1)}, () => this.#poll.next());
  }
}
