// When disruptive and destructive changes may run, by the policy's windows and freezes.
import {formatDuration} from '../base/duration.ts';
import {DAY_MS, formatLocalTime, HOUR_MS} from '../base/local-time.ts';
import {formatWeeklyHours, isOpen, nextChange, openPeriodsMs, WEEK_MS} from '../base/weekly-hours.ts';
import type {Cluster} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import {covers, overlaps, splitTarget, targetOf, type Target} from '../config/target.ts';
import type {Freeze} from '../config/time.ts';
import type {Operation} from './operations/operation.ts';
import type {Change, TargetSchedule} from './plan.ts';
import {currentAndFormerNames} from './scope.ts';

/** GitHub can start a scheduled run two hours late. */
const MIN_WINDOW_MS = 3 * HOUR_MS;

type Placed = Pick<Change, 'cluster' | 'pool' | 'impact'>;

interface TimeRules {
  windows: Policy['windows'];
  freezes: Freeze[];
}

interface Delay {
  /** Undefined if its windows are never open together. */
  until: number | undefined;
  /** Such as `until Sat 2027-01-02 22:00 Europe/Berlin, when its window opens`. */
  text: string;
}

/** The policy's times, for one operation. `clusters` give the former names of renamed targets. */
export class Schedule {
  readonly #policy: Policy;
  readonly #clusters: readonly Cluster[];
  readonly #isIndivisible: boolean;

  constructor(policy: Policy, clusters: readonly Cluster[], {isIndivisible = false}: Pick<Operation, 'isIndivisible'>) {
    this.#policy = policy;
    this.#clusters = clusters;
    this.#isIndivisible = isIndivisible;
  }

  /** Why the change may not begin at this time. */
  reasonToWait(change: Placed, now: number): string | undefined {
    const target = this.#subjectOf(change);
    const delay = target === undefined ? undefined : delayOf(this.#rulesOf(target), now);
    return delay && `waiting ${delay.text}`;
  }

  /** For one apply. An indivisible operation that may begin also finishes, and a window that closes stays closed. */
  gate(now: () => number): (change: Placed) => string | undefined {
    const startedAt = now();
    const reasons = new Map<Target | undefined, string | undefined>();
    return change => {
      const target = this.#subjectOf(change);
      reasons.set(target, reasons.get(target) ?? this.reasonToWait(change, this.#isIndivisible ? startedAt : now()));
      return reasons.get(target);
    };
  }

  /** An entry for each changed target that has a window, or is frozen now. */
  describe(changes: readonly Change[], now: number): TargetSchedule[] {
    return this.#subjectsOf(changes).flatMap((target): TargetSchedule[] => {
      const rules = this.#rulesOf(target);
      const delay = delayOf(rules, now);
      if (!delay && rules.windows.length === 0) return [];
      const {cluster, pool = null} = splitTarget(target);
      const windows = rules.windows.map(({hours}) => formatWeeklyHours(hours));
      const notBefore = delay?.until === undefined ? null : new Date(delay.until).toISOString();
      return [{cluster, pool, windows, waits: Boolean(delay), notBefore, when: delay?.text ?? untilClosed(rules, now)}];
    });
  }

  hasWindow(target: Target): boolean {
    return this.#rulesOf(target).windows.length > 0;
  }

  warnings(changes: readonly Change[]): string[] {
    const windows = this.#subjectsOf(changes).flatMap(target => this.#rulesOf(target).windows);
    return shortWindowWarnings({...this.#policy, windows: [...new Set(windows)]});
  }

  #subjectsOf(changes: readonly Change[]): Target[] {
    return [...new Set(changes.flatMap(change => this.#subjectOf(change) ?? []))].sort();
  }

  /** The target whose rules a change obeys. A harmless change obeys none. */
  #subjectOf(change: Placed): Target | undefined {
    if (this.#isIndivisible) return change.cluster;
    return change.impact === 'none' ? undefined : targetOf(change);
  }

  /** A target's own window replaces its cluster's. A cluster that has none must meet those of all its pools. */
  #rulesOf(target: Target): TimeRules {
    const {windows, freezes} = this.#policy;
    const names = currentAndFormerNames(this.#clusters, target);
    const windowsWhere = (relation: (key: Target, name: Target) => boolean) =>
      windows.filter(each => names.some(name => relation(each.target, name)));
    const candidates = [windowsWhere((key, name) => key === name), windowsWhere(covers), windowsWhere(overlaps)];
    const isFrozen = ({targets}: Freeze) =>
      targets.length === 0 || targets.some(each => names.some(name => overlaps(each, name)));
    return {windows: candidates.find(found => found.length > 0) ?? [], freezes: freezes.filter(isFrozen)};
  }
}

function delayOf({windows, freezes}: TimeRules, now: number): Delay | undefined {
  let [at, giveUpAt] = [now, now + 2 * WEEK_MS + DAY_MS];
  let cause: {timeZone: string; text: string} | undefined;
  let passed: Freeze | undefined;
  while (at <= giveUpAt) {
    const freeze = freezes.find(({from, until}) => from <= at && at < until);
    const closed = windows.find(({hours}) => !isOpen(hours, at))?.hours;
    if (freeze) {
      [at, giveUpAt, passed] = [freeze.until, freeze.until + 2 * WEEK_MS + DAY_MS, freeze];
      cause = {timeZone: windows[0]?.hours.timeZone ?? freeze.timeZone, text: `when ${nameOf(freeze)} ends`};
    } else if (closed) {
      at = nextChange(closed, at) ?? Infinity;
      cause = {timeZone: closed.timeZone, text: `when its window opens${passed ? ` after ${nameOf(passed)}` : ''}`};
    } else return cause && {until: at, text: `until ${formatLocalTime(at, cause.timeZone)}, ${cause.text}`};
  }
  const hint = 'Give the cluster a window of its own, or add --now';
  return {until: undefined, text: `for ever, as the windows of its pools are never open together. ${hint}`};
}

function nameOf({reason}: Freeze): string {
  return reason ? `the freeze (${reason})` : 'the freeze';
}

function untilClosed({windows, freezes}: TimeRules, now: number): string {
  const ends = [...windows.flatMap(({hours}) => nextChange(hours, now) ?? []), ...freezes.map(({from}) => from)];
  const end = Math.min(...ends.filter(each => each > now));
  return end === Infinity ? 'now' : `now, until ${formatLocalTime(end, windows[0]?.hours.timeZone ?? 'UTC')}`;
}

export function shortWindowWarnings(policy: Policy): string[] {
  return policy.windows.flatMap(({target, hours}) => {
    const longest = Math.max(...openPeriodsMs(hours));
    if (longest >= MIN_WINDOW_MS) return [];
    return [
      `${policy.locate(['windows', target])}: the window of ${target} is open for at most ${formatDuration(longest)}. ` +
        'GitHub can start a scheduled run two hours late, so allow three.',
    ];
  });
}
