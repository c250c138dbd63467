// Changes the nodes of one pool a few at a time, and waits for the jobs of those that may not be evicted.
import pLimit from 'p-limit';
import type {Clock} from '../base/clock.ts';
import {messageOf} from '../base/errors.ts';
import {groupBy} from '../base/group-by.ts';
import {list} from '../base/text.ts';
import {isJob, jobKeyOf} from './jobs.ts';
import {podName, type Pod} from './pods.ts';

const POLL_MS = 2000;
/** A large cluster's pods are costly to read, so the pause between two reads grows with the time that one takes. */
const POLL_BACKOFF = 5;

/** What a rollout needs of a provider. A `Unit` is what changes at once: a node, or a whole node pool. */
export interface RolloutDriver<Unit> {
  clock: Clock;
  /** How many units change at once. As many again may wait cordoned. */
  maxUnavailable: number;
  /** The first unit changes alone, so that a bad change reaches no other. */
  firstAlone: boolean;
  /** False for a unit that is not verified, so that the next one goes alone too. */
  proves?(unit: Unit): boolean;
  /** When to stop waiting. It is first asked for once nothing but busy units is left. */
  deadline(): number;
  /** After a failure or a stop request. */
  isHalted(): boolean;
  /** Defers the unit if it may not begin now, as outside its window. Returns whether it is deferred. */
  postpone?(unit: Unit): boolean;
  /** False if the unit's jobs may be evicted. */
  waits(unit: Unit): boolean;
  /** Whether an earlier run left it cordoned. That cordon may have been lifted since. */
  wasCordoned(unit: Unit): boolean;
  /** The unfinished pods of each unit, or at least its jobs. */
  readPods(units: readonly Unit[]): Promise<ReadonlyMap<Unit, readonly Pod[]>>;
  /** It may be cordoned already. */
  cordon(unit: Unit): Promise<void>;
  uncordon(unit: Unit): Promise<void>;
  /** Reports its own failure, and uncordons the unit when it is done. */
  change(unit: Unit): Promise<void>;
  /** Reports what the unit waits for. */
  pause(unit: Unit, reason: string): void;
  /** Limits how many pools change at once. A pool that is only waiting does not take a turn. */
  takeTurn?(work: () => Promise<void>): Promise<void>;
}

interface Blocker {
  reason: string;
  /** Empty if the pods could not be read. */
  jobKeys: string[];
}

/** Returns the units that were still busy at the deadline, with the reason. Those that wait cordoned stay so. */
export function rollOut<Unit>(units: readonly Unit[], driver: RolloutDriver<Unit>): Promise<Map<Unit, string>> {
  return new Rollout(units, driver).run();
}

class Rollout<Unit> {
  readonly #driver: RolloutDriver<Unit>;
  readonly #pending: Set<Unit>;
  /** The pending units that are cordoned, so that no new job takes the place of one that ends. */
  readonly #cordoned: Set<Unit>;
  /** Those among them whose cordon is an earlier run's, and has yet to be set again. */
  readonly #inherited: Set<Unit>;
  #isProven: boolean;

  constructor(units: readonly Unit[], driver: RolloutDriver<Unit>) {
    this.#driver = driver;
    this.#pending = new Set(units);
    this.#cordoned = new Set(units.filter(unit => driver.waits(unit) && driver.wasCordoned(unit)));
    this.#inherited = new Set(this.#cordoned);
    this.#isProven = !driver.firstAlone;
  }

  async run(): Promise<Map<Unit, string>> {
    const driver = this.#driver;
    const {clock} = driver;
    let deferred = new Map<Unit, string>();
    try {
      while (this.#pending.size > 0 && deferred.size === 0 && !driver.isHalted()) {
        if ([...this.#pending].filter(unit => this.#postpone(unit)).length > 0) continue;
        const startedAt = clock.now();
        const busy = await this.#findBusy([...this.#pending]);
        const pauseMs = Math.max(POLL_MS, (clock.now() - startedAt) * POLL_BACKOFF);
        await this.#cordonBusy(busy);
        const idle = [...this.#pending].filter(unit => !busy.has(unit));
        if (idle.length > 0) await this.#changeAll(idle);
        else if (clock.now() < driver.deadline()) await this.#sleep(Math.min(pauseMs, driver.deadline() - clock.now()));
        else deferred = new Map([...busy].map(([unit, {reason}]) => [unit, reason]));
      }
    } finally {
      // Unless a later apply is expected, a cordon would only waste the node.
      if (deferred.size === 0) await Promise.allSettled([...this.#cordoned].map(unit => driver.uncordon(unit)));
    }
    return deferred;
  }

  /** A unit that was waiting for its jobs stays cordoned, so that it is idle when its window next opens. */
  #postpone(unit: Unit): boolean {
    if (!this.#driver.postpone?.(unit)) return false;
    this.#cordoned.delete(unit);
    return this.#pending.delete(unit);
  }

  async #sleep(ms: number): Promise<void> {
    const driver = this.#driver;
    for (let left = ms; left > 0 && !driver.isHalted(); left -= POLL_MS)
      await driver.clock.sleep(Math.min(left, POLL_MS));
  }

  async #findBusy(units: readonly Unit[]): Promise<Map<Unit, Blocker>> {
    const driver = this.#driver;
    const waiting = units.filter(unit => driver.waits(unit));
    if (waiting.length === 0) return new Map();
    const blockerOf = await driver.readPods(waiting).then(
      pods => (unit: Unit) => blockerAmong(pods.get(unit) ?? [], driver.clock.now()),
      (error: unknown) => () => unreadableJobs(error),
    );
    const busy = new Map<Unit, Blocker>();
    for (const unit of waiting) {
      const blocker = blockerOf(unit);
      if (blocker) driver.pause(unit, blocker.reason);
      if (blocker) busy.set(unit, blocker);
    }
    return busy;
  }

  /** The units of one job are cordoned together, even beyond the limit: the job holds them all anyway. */
  async #cordonBusy(busy: ReadonlyMap<Unit, Blocker>): Promise<void> {
    if ([...busy.values()].some(({jobKeys}) => jobKeys.length === 0)) return;
    const isCordoned = (group: Unit[]) => Number(group.some(unit => this.#cordoned.has(unit)));
    const chosen = new Set([...this.#cordoned].filter(unit => !busy.has(unit)));
    for (const group of groupsOf(busy).sort((a, b) => isCordoned(b) - isCordoned(a))) {
      const fits = chosen.size === 0 || chosen.size + group.length <= this.#driver.maxUnavailable;
      if (fits) for (const unit of group) chosen.add(unit);
    }
    for (const unit of busy.keys()) await this.#setCordon(unit, chosen.has(unit));
  }

  async #setCordon(unit: Unit, isWanted: boolean): Promise<void> {
    if (this.#cordoned.has(unit) === isWanted && !this.#inherited.has(unit)) return;
    await (isWanted ? this.#cordon(unit) : this.#uncordon(unit));
  }

  async #cordon(unit: Unit): Promise<void> {
    this.#inherited.delete(unit);
    this.#cordoned.add(unit);
    await this.#driver.cordon(unit);
  }

  async #uncordon(unit: Unit): Promise<void> {
    await this.#driver.uncordon(unit);
    this.#inherited.delete(unit);
    this.#cordoned.delete(unit);
  }

  async #changeAll(idle: readonly Unit[]): Promise<void> {
    // Those that have waited cordoned go first, as they can run nothing until they are done.
    const queue = idle.toSorted((a, b) => Number(this.#cordoned.has(b)) - Number(this.#cordoned.has(a)));
    const work = async () => {
      while (!this.#isProven && queue.length > 0) await Promise.all(queue.splice(0, 1).map(unit => this.#change(unit)));
      const limit = pLimit(this.#driver.maxUnavailable);
      const changes = queue.map(unit => limit(() => this.#change(unit)));
      await Promise.allSettled(changes);
      await Promise.all(changes);
    };
    await (this.#driver.takeTurn ? this.#driver.takeTurn(work) : work());
  }

  async #change(unit: Unit): Promise<void> {
    const driver = this.#driver;
    if (driver.isHalted() || this.#postpone(unit)) return;
    if (driver.waits(unit)) {
      // A job may have started since the last read, and anyone may have lifted a cordon. After this one, no job can start.
      await this.#cordon(unit);
      if ((await this.#findBusy([unit])).size > 0)
        return this.#setCordon(unit, this.#cordoned.size <= driver.maxUnavailable);
      if (driver.isHalted()) return;
    }
    this.#pending.delete(unit);
    this.#cordoned.delete(unit);
    await driver.change(unit);
    this.#isProven ||= driver.proves?.(unit) ?? true;
  }
}

export function blockerAmong(pods: readonly Pod[], now: number): Blocker | undefined {
  const jobs = pods.filter(pod => isJob(pod, now));
  if (jobs.length === 0) return undefined;
  const names = list(jobs.map(podName).sort(), {max: 3});
  return {reason: `waiting for the ${jobs.length === 1 ? 'job' : 'jobs'} ${names}`, jobKeys: jobs.map(jobKeyOf)};
}

export function unreadableJobs(error: unknown): Blocker {
  return {reason: `waiting, as its jobs cannot be read: ${messageOf(error)}`, jobKeys: []};
}

/** Units that share a job, directly or through another unit, are one group. */
function groupsOf<Unit>(busy: ReadonlyMap<Unit, Blocker>): Unit[][] {
  const shares = [...busy].flatMap(([unit, {jobKeys}]) => jobKeys.map(key => ({key, unit})));
  const sharesOfJob = groupBy(shares, ({key}) => key);
  const ungrouped = new Set(busy.keys());
  const groups: Unit[][] = [];
  for (const first of ungrouped) {
    const group = new Set([first]);
    for (const unit of group) {
      ungrouped.delete(unit);
      for (const key of busy.get(unit)?.jobKeys ?? []) {
        for (const share of sharesOfJob.get(key) ?? []) group.add(share.unit);
        sharesOfJob.delete(key);
      }
    }
    groups.push([...group]);
  }
  return groups;
}
