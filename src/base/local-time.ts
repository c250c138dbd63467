// Wall-clock time in a named time zone. A wall-clock time is held as the instant at which UTC shows the same.
import {memoize} from './memoize.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

const formatterOf = memoize(timeZone => {
  const [year, month, day, hour, minute] = ['numeric', 'numeric', 'numeric', 'numeric', 'numeric'] as const;
  return new Intl.DateTimeFormat('en-US', {timeZone, hourCycle: 'h23', year, month, day, hour, minute});
});

/** Abbreviations are not accepted: Intl takes EST for Panama, and IST for India. */
export function isTimeZone(name: string): boolean {
  try {
    return Boolean(formatterOf(name)) && (name === 'UTC' || /^[A-Z]\w+\/[A-Z]/.test(name));
  } catch {
    return false;
  }
}

/** To the minute. */
export function wallClockOf(instant: number, timeZone: string): number {
  const parts = formatterOf(timeZone).formatToParts(instant);
  const part = (name: string) => Number(parts.find(({type}) => type === name)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute'));
}

/** When the clock first shows this time. A time that a clock change skips is moved forward by the change. */
export function instantOf(wallClock: number, timeZone: string): number {
  const withOffsetAt = (instant: number) => wallClock - (wallClockOf(instant, timeZone) - instant);
  const [byEarlier, byLater] = [withOffsetAt(wallClock - DAY_MS), withOffsetAt(wallClock + DAY_MS)];
  return [byEarlier, byLater].find(instant => wallClockOf(instant, timeZone) === wallClock) ?? byEarlier;
}

/** `Sat 2027-01-02 22:00 Europe/Berlin` */
export function formatLocalTime(instant: number, timeZone: string): string {
  const date = new Date(wallClockOf(instant, timeZone));
  return `${WEEKDAYS[date.getUTCDay()]} ${date.toISOString().slice(0, 16).replace('T', ' ')} ${timeZone}`;
}
