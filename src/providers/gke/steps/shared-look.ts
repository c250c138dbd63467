/** One read that serves all who wait for it, so that a hundred operations cost no more calls than one. */
export class SharedLook<T> {
  readonly #read: () => Promise<T>;
  readonly #pause: () => Promise<void>;
  #last: Promise<unknown> = Promise.resolve();
  #next: Promise<T> | undefined;

  constructor(read: () => Promise<T>, pause: () => Promise<void> = async () => {}) {
    this.#read = read;
    this.#pause = pause;
  }

  /** The result of a read that starts after this call. */
  next(): Promise<T> {
    if (this.#next) return this.#next;
    const next = this.#last.then(this.#pause).then(() => {
      this.#next = undefined;
      return this.#read();
    });
    this.#next = next;
    this.#last = next.catch(() => {});
    return next;
  }
}
