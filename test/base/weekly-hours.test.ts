import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatLocalTime, instantOf, wallClockOf} from '../../src/base/local-time.ts';
import {isOpen, nextChange, openPeriodsMs, parseTimeRange} from '../../src/base/weekly-hours.ts';
import {assertProperty} from '../support/properties.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const DAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];
const hours = (timeZone: string, ...open: string[]) => ({open: open.map(parseTimeRange), timeZone});

/** Each zone with its clock changes of 2027. Lord Howe's are half an hour, and Santiago's are at midnight. */
const CHANGES = Object.entries({
  'Europe/Berlin': ['2027-03-28T01:00Z', '2027-10-31T01:00Z'],
  'America/New_York': ['2027-03-14T07:00Z', '2027-11-07T06:00Z'],
  'Australia/Lord_Howe': ['2027-04-03T15:00Z', '2027-10-02T15:30Z'],
  'America/Santiago': ['2027-04-04T03:00Z', '2027-09-05T04:00Z'],
  'Asia/Kathmandu': ['2027-01-01T00:00Z'],
}).flatMap(([zone, times]) => times.map(time => ({zone, change: Date.parse(time)})));

const nearChange = fc
  .tuple(fc.constantFrom(...CHANGES), fc.integer({min: -30 * 60, max: 30 * 60}))
  .map(([{zone, change}, minutes]) => ({zone, at: change + minutes * MINUTE}));
const time = fc
  .integer({min: 0, max: 24 * 6 - 1})
  .map(tens => `${String(Math.floor(tens / 6)).padStart(2, '0')}:${tens % 6}0`);
const range = fc.record({day: fc.constantFrom(5, 6, 0, 1), from: time, to: time}).filter(({from, to}) => from !== to);
const textOf = ({day, from, to}) => `${DAYS[day]} ${from}-${to}`;

/** Compares what a clock in the zone shows, as text. */
function isOpenByClock(ranges, timeZone: string, at: number): boolean {
  const shown = new Date(at).toLocaleString('en-GB', {timeZone, weekday: 'short', hour: '2-digit', minute: '2-digit'});
  const [today, now] = [DAYS.indexOf(shown.slice(0, 3)), shown.slice(-5)];
  return ranges.some(({day, from, to}) =>
    from < to
      ? today === day && from <= now && now < to
      : (today === day && now >= from) || (today === (day + 1) % 7 && now < to),
  );
}

test('is open when the local clock is in a range, which belongs to the day on which it opens', () => {
  assertProperty(
    fc.property(fc.array(range, {minLength: 1, maxLength: 3}), nearChange, (ranges, {zone, at}) => {
      expect(isOpen(hours(zone, ...ranges.map(textOf)), at)).toBe(isOpenByClock(ranges, zone, at));
    }),
    500,
  );
});

test('finds the first minute at which it opens or closes, across clock changes', () => {
  assertProperty(
    fc.property(fc.array(range, {minLength: 1, maxLength: 2}), nearChange, (ranges, {zone, at}) => {
      const weekly = hours(zone, ...ranges.map(textOf));
      const [next, before] = [nextChange(weekly, at), isOpenByClock(ranges, zone, at)];
      expect([isOpenByClock(ranges, zone, next - MINUTE), isOpenByClock(ranges, zone, next)]).toEqual([
        before,
        !before,
      ]);
      // No range is shorter than ten minutes, and a clock change leaves at least five of one.
      const end = Math.min(next, at + 36 * HOUR);
      for (let each = at; each < end; each += 5 * MINUTE) if (isOpen(weekly, each) !== before) expect(each).toBe(next);
    }),
    100,
  );
});

test('a local time leads back to the first instant that shows it', () => {
  assertProperty(
    fc.property(nearChange, ({zone, at}) => {
      const first = instantOf(wallClockOf(at, zone), zone);
      expect(wallClockOf(first, zone)).toBe(wallClockOf(at, zone));
      expect([0, 30 * MINUTE, HOUR]).toContain(at - first);
    }),
  );
});

test('a clock change skips a range, or doubles it', () => {
  const weekly = hours('Europe/Berlin', 'Sun 02:00-03:00');
  const next = (at: number) => nextChange(weekly, at);
  expect(formatLocalTime(next(Date.parse('2027-03-27T12:00Z')), 'Europe/Berlin')).toBe(
    'Sun 2027-04-04 02:00 Europe/Berlin',
  );
  const opens = next(Date.parse('2027-10-30T12:00Z'));
  expect([new Date(opens).toISOString(), next(opens) - opens]).toEqual(['2027-10-31T00:00:00.000Z', 2 * HOUR]);
});

test.each([
  [['mon – friday 8:00 - 20:00'], 'Mon-Fri 08:00-20:00', [12, 12, 12, 12, 12]],
  [['Fri-Mon 00:00-24:00'], 'Fri-Mon 00:00-24:00', [96]],
  [['Tue, Thu 23:00-01:00'], 'Tue,Thu 23:00-01:00', [2, 2]],
  [['Sat 22:00-06:00', 'Sun 05:00-07:00'], 'Sat 22:00-06:00', [9]],
  [['00:00-24:00'], '00:00-24:00', [168]],
])('reads %s', (ranges, text, lengths) => {
  const weekly = hours('UTC', ...ranges);
  expect([weekly.open[0].text, openPeriodsMs(weekly).map(ms => ms / HOUR)]).toEqual([text, lengths]);
});

test.each([
  'Sat',
  'Sat 22-06',
  'Sat 10pm-6am',
  'S 01:00-02:00',
  'Sat 24:00-02:00',
  'Sat 01:00-24:01',
  'Mon-Wed-Fri 01:00-02:00',
])('does not read %s', text => expect(parseTimeRange(text)).toBeUndefined());
