import {pipeline, type Duplex} from 'node:stream';

/** Pipes two connections into each other until either fails. */
export function splice(one: Duplex, other: Duplex): void {
  const onEnd = (error: Error | null) => {
    if (error) for (const side of [one, other]) side.destroy();
  };
  pipeline(one, other, onEnd);
  pipeline(other, one, onEnd);
}
