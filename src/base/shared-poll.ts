/** Batches reads: all callers that are waiting share the next one, so a hundred waiters cost no more calls than one. */
export class SharedPoll<T> {
  readonly #read: () => Promise<T>;
  readonly #delay: () => Promise<void>;
  #previous: Promise<unknown> = Promise.resolve();
  #next: Promise<T> | undefined;

  /** Reads never overlap, and `delay` is awaited before each. */
  constructor(read: () => Promise<T>, delay: () => Promise<void> = async () => {}) {
    this.#read = read;
    this.#delay = delay;
  }

  /** The result of a read that starts after this call. */
  next(): Promise<T> {
    if (this.#next) return this.#next;
    const next = this.#previous.then(this.#delay).then(() => {
      this.#next = undefined;
      return this.#read();
    });
    this.#next = next;
    this.#previous = next.catch(() => {});
    return next;
  }
}
