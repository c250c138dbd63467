// Hours that repeat each week by a local clock, such as `Sat 22:00-06:00`.
import {DAY_MS, HOUR_MS, MINUTE_MS, wallClockOf, WEEKDAYS} from './local-time.ts';

export const WEEK_MS = 7 * DAY_MS;
/** Every time zone changes its offset on a quarter hour. */
const QUARTER_MS = 15 * MINUTE_MS;
const A_SUNDAY = Date.UTC(1970, 0, 4);
const DAY_NAMES = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

/** `startMs` counts from Sunday 00:00. */
type Span = {startMs: number; lengthMs: number};

export type TimeRange = {text: string; spans: Span[]};

export type WeeklyHours = {open: TimeRange[]; timeZone: string};

const modulo = (value: number, by: number) => ((value % by) + by) % by;

/**
 * Reads `DAYS HH:MM-HH:MM`, where DAYS is like `Sat`, `Mon-Fri` or `Tue,Thu`, or is left out for every day. A range
 * past midnight belongs to the day on which it opens. One that ends when it starts has no length.
 */
export function parseTimeRange(text: string): TimeRange | undefined {
  const compact = text.trim().replace(/\s*[-–]\s*/g, '-');
  const [, dayList, from = '', to = ''] = /^(?:(\D+)\s)?(\d\d?:[0-5]\d)-(\d\d?:[0-5]\d)$/.exec(compact) ?? [];
  const [start = NaN, end = NaN] = [from, to].map(time => {
    const [hours = NaN, minutes = NaN] = time.split(':').map(Number);
    return hours * HOUR_MS + minutes * MINUTE_MS;
  });
  const groups = (dayList ?? 'Sun-Sat').split(',').map(group => group.trim().split('-').map(dayOf));
  if (!(start < DAY_MS && end <= DAY_MS) || groups.some(group => group.length > 2 || group.includes(-1)))
    return undefined;
  const days = groups.flatMap(([first = 0, last = first]) =>
    Array.from({length: modulo(last - first, 7) + 1}, (_, index) => (first + index) % 7),
  );
  const lengthMs = end >= start ? end - start : end + DAY_MS - start;
  const named = groups.map(group => group.map(day => WEEKDAYS[day]).join('-')).join(',');
  return {
    text: `${dayList ? `${named} ` : ''}${from.padStart(5, '0')}-${to.padStart(5, '0')}`,
    spans: [...new Set(days)].map(day => ({startMs: day * DAY_MS + start, lengthMs})),
  };
}

function dayOf(name: string): number {
  return name.length < 3 ? -1 : DAY_NAMES.findIndex(day => day.startsWith(name.toLowerCase()));
}

const spansOf = ({open}: WeeklyHours) => open.flatMap(({spans}) => spans);
const timeOfWeek = ({timeZone}: WeeklyHours, at: number) => modulo(wallClockOf(at, timeZone) - A_SUNDAY, WEEK_MS);

function includes(hours: WeeklyHours, time: number): boolean {
  return spansOf(hours).some(({startMs, lengthMs}) => modulo(time - startMs, WEEK_MS) < lengthMs);
}

function edgesOf(hours: WeeklyHours): number[] {
  const edges = spansOf(hours).flatMap(({startMs, lengthMs}) => [startMs, (startMs + lengthMs) % WEEK_MS]);
  return [...new Set(edges)].sort((a, b) => a - b);
}

/** By what the clock shows, so a range lasts longer or shorter on the day of a clock change. */
export function isOpen(hours: WeeklyHours, at: number): boolean {
  return includes(hours, timeOfWeek(hours, at));
}

/** When it next opens, or closes if it is open. Undefined if it is always open. */
export function nextChange(hours: WeeklyHours, from: number): number | undefined {
  const [wasOpen, edges] = [isOpen(hours, from), edgesOf(hours)];
  // A clock change can skip one week's range.
  for (let at = from - modulo(from, MINUTE_MS); at < from + 2 * WEEK_MS + DAY_MS;) {
    const time = timeOfWeek(hours, at);
    if (includes(hours, time) !== wasOpen) return at;
    at += Math.min(QUARTER_MS - modulo(at, QUARTER_MS), ...edges.map(edge => modulo(edge - time - 1, WEEK_MS) + 1));
  }
  return undefined;
}

/** The length of each unbroken open period, in a week with no clock change. */
export function openPeriodsMs(hours: WeeklyHours): number[] {
  const edges = edgesOf(hours).filter(edge => includes(hours, edge) !== includes(hours, edge - 1));
  if (edges.length === 0) return includes(hours, 0) ? [WEEK_MS] : [];
  return edges.flatMap((edge, index) =>
    includes(hours, edge) ? modulo((edges[index + 1] ?? edges[0] ?? 0) - edge, WEEK_MS) : [],
  );
}

/** `Sat 22:00-06:00, Mon-Fri 02:00-05:00 (Europe/Berlin)` */
export function formatWeeklyHours({open, timeZone}: WeeklyHours): string {
  return `${open.map(({text}) => text).join(', ')} (${timeZone})`;
}
