import type {Clock} from '../../../base/clock.ts';
import type {Address} from '../gcloud/address.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {listOperations} from '../observe/operations.ts';
import type {Operation} from '../observe/replies.ts';
import {SharedLook} from './shared-look.ts';

const MAX_FAILED_LOOKS = 5;

/** Watches all of a cluster's operations through one `operations list`: often at first, then every 15 seconds. */
export class Poller {
  readonly #look: SharedLook<Operation[]>;
  #latest: readonly Operation[];

  constructor(gcloud: Gcloud, address: Address, clock: Clock, known: readonly Operation[]) {
    const start = clock.now();
    this.#latest = known;
    this.#look = new SharedLook(
      async () => (this.#latest = await listOperations(gcloud, address)),
      () => clock.sleep(Math.min(15_000, Math.max(250, (clock.now() - start) / 20))),
    );
  }

  get latest(): readonly Operation[] {
    return this.#latest;
  }

  /** The operations go on whether or not we can see them, so a few failed looks are no reason to give up. */
  async next(): Promise<Operation[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#look.next();
      } catch (error) {
        if (attempt === MAX_FAILED_LOOKS) throw error;
      }
    }
  }
}
