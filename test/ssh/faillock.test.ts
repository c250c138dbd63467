import {expect, test} from 'vitest';
import {parseFaillock} from '../../src/ssh/faillock.ts';

const report = (settings: string, source: string, ...times: string[]) =>
  [settings, 'now 2026-05-01 12:00:00', ...times.map(time => `2026-05-01 ${time}:00 SVC   ${source}     V`)].join('\n');
const THREE_OLD = ['10:00', '10:01', '10:02'];

test.each([
  ['no failure', report('', 'sudo'), false, false],
  ['three recent failures', report('', 'sudo', '11:55', '11:56', '11:57'), true, true],
  ['a lock that has ended', report('', 'sudo', ...THREE_OLD), false, false],
  ['a lock that never ends', report('unlock_time = never', 'sudo', ...THREE_OLD), true, false],
  ['failures too far apart', report('', 'sudo', '11:00', '11:30', '11:59'), false, true],
  ['a longer interval', report('fail_interval = 86400', 'sudo', '10:00'), false, true],
  ["the module's own limit", report('deny = 1\nauth required pam_faillock.so deny=5', 'sudo', '11:59'), false, true],
  ["another service's failure", report('', 'login', '11:59'), false, false],
])('reads %s', (_what, text, locked, sudoFailedRecently) => {
  expect(parseFaillock(text)).toEqual({locked, sudoFailedRecently});
});
