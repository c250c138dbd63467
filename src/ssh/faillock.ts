// What pam_faillock has on record for the login user, from the lines that launch.sh prints. The record is only read.

export interface Faillock {
  locked: boolean;
  /** A failed sudo still counts towards a lock, so a further try that may fail would bring the lock nearer. */
  sudoFailedRecently: boolean;
}

/** pam_faillock's own, in seconds. */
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
  const lockHolds = setting('unlock_time') === 0 || latest <= setting('unlock_time');
  return {
    locked: setting('deny') > 0 && counted.length >= setting('deny') && lockHolds,
    sudoFailedRecently: failures.some(({age, source}) => source === 'sudo' && age <= setting('fail_interval')),
  };
}
