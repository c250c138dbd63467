import {expect, test} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {RESTORE} from '../../src/plan/operations/restore.ts';
import {Schedule} from '../../src/plan/schedule.ts';
import {planMarkdown} from '../../src/report/plan-markdown.ts';
import {change, planOf} from '../support/plans.ts';

const TUESDAY = Date.parse('2027-05-04T10:00Z');
const SATURDAY_NIGHT = Date.parse('2027-05-08T21:00Z');
const WINDOW = "windows: {lab/gpu: {open: ['Sat 22:00-06:00'], timeZone: Europe/Berlin}}\n";
const upgrade = (target = 'lab/gpu') => change(`upgrade ${target} a`);
const scheduleOf = (policy: string, operation: any = CONVERGE, clusters = []) =>
  new Schedule(parsePolicy('policy.yml', policy), clusters, operation);

test('only disruptive changes wait, and only for their own window', () => {
  const schedule = scheduleOf(WINDOW);
  const changes = [upgrade(), change('create lab/gpu b'), upgrade('lab/cpu')];
  expect(changes.map(each => schedule.reasonToWait(each, TUESDAY))).toEqual([
    'waiting until Sat 2027-05-08 22:00 Europe/Berlin, when its window opens',
    undefined,
    undefined,
  ]);
  expect(schedule.describe(changes, SATURDAY_NIGHT)).toMatchObject([
    {pool: 'gpu', waits: false, notBefore: null, when: 'now, until Sun 2027-05-09 06:00 Europe/Berlin'},
  ]);
});

test('the plan says when, and its id covers the window but neither the time nor a freeze', () => {
  const planAt = (policy: string, now: number) =>
    planOf([upgrade()], {schedule: scheduleOf(policy).describe([upgrade()], now)});
  const freeze = 'freezes: [{from: 2027-05-01, to: 2027-05-10, reason: paper *deadline*}]';
  const [early, late, frozen] = [
    planAt(WINDOW, TUESDAY),
    planAt(WINDOW, SATURDAY_NIGHT),
    planAt(WINDOW + freeze, TUESDAY),
  ];
  expect([late.id, frozen.id]).toEqual([early.id, early.id]);
  expect(planAt(freeze, TUESDAY).id).toBe(planOf([upgrade()]).id);
  expect([planOf([upgrade()]).id, planAt(WINDOW.replace('Sat', 'Fri'), TUESDAY).id]).not.toContain(early.id);
  expect(frozen.schedule).toMatchObject([{waits: true, notBefore: '2027-05-15T20:00:00.000Z'}]);
  expect(planMarkdown(frozen).replace(/\u2060/g, '')).toMatch(
    /`lab\/gpu` \*\*wait\*\* until Sat 2027\S+05\S+15 22\S+00 Europe\S+Berlin, when its window opens after the freeze \S*paper \\\*deadline\\\*/,
  );
});

test('a freeze includes its last day, in its own time zone, and reaches only its targets', () => {
  const schedule = scheduleOf(
    'freezes: [{from: 2027-05-04, to: 2027-05-05, timeZone: Asia/Tokyo, targets: [lab/gpu]}]',
  );
  const waits = (time: string, target?: string) => Boolean(schedule.reasonToWait(upgrade(target), Date.parse(time)));
  expect(['03T14:59', '03T15:00', '05T14:59', '05T15:00'].map(time => waits(`2027-05-${time}Z`))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(['lab', 'lab/cpu'].map(target => waits('2027-05-04T00:00Z', target))).toEqual([true, false]);
});

test("a pool's window replaces its cluster's, and follows a rename", () => {
  const policy = `windows: {lab: {open: ['Tue 00:00-24:00'], timeZone: UTC}, lab/old: {open: ['Wed 00:00-24:00'], timeZone: UTC}}`;
  const schedule = scheduleOf(policy, CONVERGE, [{name: 'lab', pools: [{name: 'gpu', renamedFrom: 'old'}]}]);
  expect(['lab', 'lab/cpu', 'lab/gpu'].map(target => schedule.reasonToWait(upgrade(target), TUESDAY))).toEqual([
    undefined,
    undefined,
    expect.stringContaining('Wed 2027-05-05 00:00 UTC'),
  ]);
});

test('a change to a whole cluster needs the windows of all its pools, and says so if they never meet', () => {
  const withCpu = (range: string) =>
    scheduleOf(WINDOW.replace('{lab', `{lab/cpu: {open: ['${range}'], timeZone: UTC}, lab`)).reasonToWait(
      upgrade('lab'),
      TUESDAY,
    );
  expect(withCpu('Sun 01:00-09:00')).toContain('Sun 2027-05-09 01:00 UTC');
  expect(withCpu('Mon 01:00-09:00')).toContain('never open together. Give the cluster a window of its own');
});

test('a window that closes during an apply stays closed, but a restore that has begun goes on', () => {
  let now = SATURDAY_NIGHT;
  const [rolling, restoring] = [CONVERGE, RESTORE].map(operation => scheduleOf(WINDOW, operation).gate(() => now));
  expect([rolling(upgrade()), restoring(upgrade())]).toEqual([undefined, undefined]);
  now += 24 * 3_600_000;
  expect([rolling(upgrade()), restoring(upgrade())]).toEqual([expect.stringContaining('05-15'), undefined]);
  now += 6 * 24 * 3_600_000;
  expect(rolling(upgrade())).toContain('05-15');
  expect(scheduleOf(WINDOW, RESTORE).reasonToWait(change('create lab/servers a'), TUESDAY)).toContain('05-08');
});

test('a window under three hours is warned of', () => {
  expect(scheduleOf(WINDOW.replace('06:00', '00:30')).warnings([upgrade()])).toEqual([
    expect.stringMatching(/^policy.yml:1:\d+: the window of lab\/gpu is open for at most 2h30m/),
  ]);
  expect(scheduleOf(WINDOW).warnings([upgrade()])).toEqual([]);
});

test.each([
  ["open: ['Sat 22-06']\n    timeZone: UTC", /^policy.yml:3:13: .* must be days and a 24-hour range/],
  ["open: ['Sat 22:00-22:00']\n    timeZone: UTC", /^policy.yml:3:13: .* never opens/],
  ['open: []\n    timeZone: UTC', /^policy.yml:3:5: .* never opens/],
  ["open: ['Sat 22:00-06:00']\n    timeZone: EST", /^policy.yml:4:15: .* as Area\/City or UTC, not "EST"/],
  ["open: ['Sat 22:00-06:00']\n    timeZone: new york", /Did you mean "America\/New_York"/],
  ["open: ['Sat 22:00-06:00']\n    timeZone: Europe/Berln", /Did you mean "Europe\/Berlin"/],
  ["open: ['Sat 22:00-06:00']", /"windows.lab.timeZone" is missing/],
])('refuses the window %j', (keys, message) => {
  expect(() => parsePolicy('policy.yml', `windows:\n  lab:\n    ${keys}\n`)).toThrow(message);
});

test.each([
  ['{from: 2027-05-10, to: 2027-05-09}', /1:34: "freezes.to" must be after "from"/],
  ['{from: 2027-02-30, to: 2027-05-09}', /must be a date such as 2027-05-10/],
  ['{from: 2027-05-10, to: 2027-05-11, targets: []}', /leave it out to freeze all/],
])('refuses the freeze %s', (keys, message) => {
  expect(() => parsePolicy('policy.yml', `freezes: [${keys}]`)).toThrow(message);
});
