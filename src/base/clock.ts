import {setTimeout} from 'node:timers/promises';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  sleep(ms: number): Promise<void>;
}

export const systemClock: Clock = {now: () => Date.now(), sleep: ms => setTimeout(ms)};
