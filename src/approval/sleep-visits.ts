import {z} from 'zod';

/** `resume` left a pool as its hours ask. While `key` holds, and before `until`, it does not contact the cluster for it. */
export const sleepVisit = z.looseObject({
  name: z.string(),
  target: z.string(),
  key: z.string(),
  until: z.iso.datetime().optional(),
});

export type SleepVisit = z.output<typeof sleepVisit>;

export function withSleepVisits(before: readonly SleepVisit[] = [], visits: readonly SleepVisit[]): SleepVisit[] {
  const isReplaced = (old: SleepVisit) => visits.some(({name, target}) => old.name === name && old.target === target);
  return [...before.filter(old => !isReplaced(old)), ...visits];
}
