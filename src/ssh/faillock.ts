// Parses pam_faillock's record of the login user, as printed by launch.sh. The record is never changed.

export interface Faillock {
  locked: boolean;
  /** A recent sudo failure still counts towards a lockout, so another attempt is risky. */
  sudoFailedRecently: boolean;
}

/** pam_faillock's defaults. Times are in seconds. */
const DEFAULTS = {deny: 3, fail_interval: 900, unlock_time: 600};

export function parseFaillock(report: string): Faillock {
  // The module's arguments come after faillock.conf, and override it.
  const setting = (name: keyof typeof DEFAULTS) => {
    const value = [...report.matchAll(new RegExp(`\\b${name} *= *(\\d+|never)`, 'g'))].at(-1)?.[1];
    return value === 'never' ? 0 : Number(value ?? DEFAULTS[name]);
  };
  // Every time is in the host's zone, and only their differences matter.
  const secondsOf = (time = '') => Date.parse(`${time.replace(' ', 'T')}Z`) / 1000;
  const now = secondsOf(/^now (.*)$/m.exec(report)?.[1]);
  const failures = [...report.matchAll(/^(\d{4}-\S+ \S+) +\S+ +(\S*) +V$/gm)].map(([, time, source]) => {
    return {age: now - secondsOf(time), source};
  });

  const latest = Math.min(...failures.map(({age}) => age));
  const counted = failures.filter(({age}) => age - latest < setting('fail_interval'));
  const isLockActive = setting('unlock_time') === 0 || latest <= setting('unlock_time');
  return {
    locked: setting('deny') > 0 && counted.length >= setting('deny') && isLockActive,
    sudoFailedRecently: failures.some(({age, source}) => source === 'sudo' && age <= setting('fail_interval')),
  };
}
