const UNITS = {d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000};

export const DURATION = /^(?=\d)(?:(\d{1,6})d)?(?:(\d{1,6})h)?(?:(\d{1,6})m)?(?:(\d{1,6})s)?$/;

/** Node fires a timer at once if it is set for longer than this, which is under 25 days. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Milliseconds in `90s`, `10m`, `1h30m` or `7d`. A bare number has no unit, so it is not a duration. */
export function parseDuration(text: string): number | undefined {
  const match = DURATION.exec(text);
  if (!match) return undefined;
  return Object.values(UNITS).reduce((sum, unit, index) => sum + unit * Number(match[index + 1] ?? 0), 0);
}

export function formatDuration(ms: number): string {
  let rest = Math.round(ms / 1000) * 1000;
  let text = '';
  for (const [name, unit] of Object.entries(UNITS)) {
    if (rest >= unit) text += `${Math.floor(rest / unit)}${name}`;
    rest %= unit;
  }
  return text || '0s';
}

/** The two largest units: `2d 4h`, `3m 20s`. */
export function formatElapsed(ms: number): string {
  const parts = formatDuration(Math.max(0, ms)).match(/\d+\D/g) ?? [];
  return parts.slice(0, 2).join(' ');
}

export function formatOptionalDuration(ms: number | undefined): string | undefined {
  return ms === undefined ? undefined : formatDuration(ms);
}
