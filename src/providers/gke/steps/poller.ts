import type {Clock} from '../../../base/clock.ts';
import type {GkeClusterAddress} from '../gcloud/address.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {listOperations} from '../observe/operations.ts';
import type {GkeOperation} from '../observe/replies.ts';
import {SharedLook} from './shared-look.ts';

const MAX_FAILED_POLLS = 5;

/** Watches all of a cluster's operations through one `operations list`: often at first, then every 15 seconds. */
export class GkeOperationPoller {
  readonly #look: SharedLook<GkeOperation[]>;
  #latest: readonly GkeOperation[];

  constructor(gcloud: Gcloud, address: GkeClusterAddress, clock: Clock, known: readonly GkeOperation[]) {
    const start = clock.now();
    this.#latest = known;
    this.#look = new SharedLook(
      async () => (this.#latest = await listOperations(gcloud, address)),
      () => clock.sleep(Math.min(15_000, Math.max(250, (clock.now() - start) / 20))),
    );
  }

  get latest(): readonly GkeOperation[] {
    return this.#latest;
  }

  /** The operations go on whether or not we can see them, so a few failed looks are no reason to give up. */
  async next(): Promise<GkeOperation[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#look.next();
      } catch (error) {
        if (attempt === MAX_FAILED_POLLS) throw error;
      }
    }
  }
}
