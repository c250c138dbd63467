// Windows and the workflow that resumes, for tests that run at any time of the week.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {ROOT} from './product.ts';

export const [HOUR, DAY] = [3_600_000, 86_400_000];

export const RESUME_WORKFLOW = {
  '.github/workflows/resume.yml': readFileSync(join(ROOT, 'examples/workflows/resume.yml'), 'utf8'),
};

/** A window from 22:00 to 06:00 in Tokyo, which has no clock changes, that first opens in two to four days. */
export function laterWindow(target: string) {
  const opensAt = Math.floor((Date.now() + 3 * DAY) / DAY) * DAY + 13 * HOUR;
  const [day, date] = [new Date(opensAt).toUTCString().slice(0, 3), new Date(opensAt).toISOString().slice(0, 10)];
  return {
    policy: `windows: {${target}: {open: ['${day} 22:00-06:00'], timeZone: Asia/Tokyo}}\n`,
    opensAt,
    until: `until ${day} ${date} 22:00 Asia/Tokyo, when its window opens`,
  };
}
