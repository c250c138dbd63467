// The schemas of weekly hours and freezes.
import {z} from 'zod';
import {DAY_MS, instantOf, isTimeZone} from '../base/local-time.ts';
import {didYouMean} from '../base/text.ts';
import {parseTimeRange, type WeeklyHours} from '../base/weekly-hours.ts';
import {targetText, type Target} from './target.ts';
import {expecting, listOf, section, text, textAs} from './values.ts';

export interface Freeze {
  /** In milliseconds since 1970. `until` is the first moment that is no longer frozen. */
  from: number;
  until: number;
  timeZone: string;
  /** None means all. */
  targets: Target[];
  reason: string | undefined;
}

const ZONE = 'a time zone, as Area/City or UTC';

const timeZone = text(ZONE).superRefine((name, context) => {
  if (isTimeZone(name)) return;
  const zones = ['UTC', ...Intl.supportedValuesOf('timeZone')];
  const meant = zones.find(zone => `/${zone.toLowerCase()}`.endsWith(`/${name.toLowerCase().replaceAll(' ', '_')}`));
  const hint = meant ? ` Did you mean "${meant}"?` : didYouMean(name, zones);
  context.addIssue({code: 'custom', message: expecting(ZONE).error({input: name}) + hint});
});

const timeRange = textAs(
  'days and a 24-hour range, such as "Sat 22:00-06:00" or "Mon-Fri 02:00-05:00"',
  parseTimeRange,
).refine(
  ({spans}) => spans.every(({lengthMs}) => lengthMs > 0),
  'ends when it starts, so it never opens. A whole day is 00:00-24:00.',
);

export const weeklyHours: z.ZodType<WeeklyHours> = section({
  open: listOf(timeRange)
    .min(1, 'is empty, so it never opens. List a range, such as "Sat 22:00-06:00".')
    .describe('Ranges such as `Sat 22:00-06:00` or `Mon-Fri 02:00-05:00`.'),
  timeZone: timeZone.describe('Such as `Europe/Berlin` or `UTC`.'),
});

const date = textAs('a date such as 2027-05-10, or a date and time such as 2027-05-10 18:00', value => {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d))?$/.exec(value) ?? [];
  const iso = `${day}T${time ?? '00:00'}:00Z`;
  return z.iso.datetime().safeParse(iso).success ? {wallClock: Date.parse(iso), isWholeDay: !time} : undefined;
});

export const freeze = section({
  from: date.describe('The first day, or the moment at which it starts.'),
  to: date.describe('The last day, or the moment at which it ends.'),
  timeZone: timeZone.optional().describe('Default: `UTC`.'),
  targets: listOf(targetText)
    .min(1, 'is empty. List the targets, or leave it out to freeze all of them.')
    .optional()
    .describe('Default: all.'),
  reason: text().optional().describe('Shown in each plan that it delays.'),
}).transform(({from, to, timeZone: zone = 'UTC', targets = [], reason}, context): Freeze => {
  const end = to.wallClock + (to.isWholeDay ? DAY_MS : 0);
  if (end <= from.wallClock)
    context.addIssue({code: 'custom', path: ['to'], message: 'must be after "from", or nothing is frozen.'});
  return {from: instantOf(from.wallClock, zone), until: instantOf(end, zone), timeZone: zone, targets, reason};
});
