import {createHash} from 'node:crypto';

const SEED = process.env.FAULTS_SEED ?? '20261225';
/** A regular expression: only cases whose names match are run. */
const ONLY = process.env.FAULTS_MATCHING;

/** Set by `npm run test:faults`. FAULTS_MATCHING also selects from all cases, not from the sample. */
export const ALL_FAULTS = Boolean(process.env.ALL_FAULTS) || Boolean(ONLY);

const rankOf = (name: string) => createHash('sha256').update(`${SEED} ${name}`).digest('hex');

/** Returns every case, or a seeded sample. Cases are ranked by name, so adding one does not reshuffle the others. */
export function sample<T extends {name: string}>(cases: readonly T[], size: number): T[] {
  if (ONLY) return cases.filter(({name}) => new RegExp(ONLY).test(name));
  if (ALL_FAULTS) return [...cases];
  return cases.toSorted((a, b) => rankOf(a.name).localeCompare(rankOf(b.name))).slice(0, size);
}

/** One of `count` parts of the cases, from 0. A case's part depends only on its name. */
export function shareOf<T extends {name: string}>(cases: readonly T[], share: number, count: number): T[] {
  return cases.filter(({name}) => Number.parseInt(rankOf(name).slice(0, 8), 16) % count === share);
}

/** Returns a function that makes labels unique, by numbering the second and later uses of each. */
export function labelNumberer(): (label: string) => string {
  const counts = new Map<string, number>();
  return label => {
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    return count === 1 ? label : `${label} (${count})`;
  };
}

/** Prints each case's result as it ends, because the full set takes too long to wait for the final report. */
export function reportCase({name}: {name: string}, error?: Error): void {
  process.stdout.write(error ? `FAILED ${name}: ${error.message}\n` : `survived ${name}\n`);
}

/** For cases that are discovered while the test runs. Runs them all, then reports every failure. */
export async function runAllCases<T extends {name: string}>(cases: readonly T[], work: (each: T) => Promise<void>) {
  const failures: string[] = [];
  for (const each of cases) {
    try {
      await work(each);
      reportCase(each);
    } catch (error) {
      reportCase(each, error);
      failures.push(`${each.name}\n${error.stack}`);
    }
  }
  if (failures.length > 0) throw new Error(`${failures.length} of ${cases.length} failed:\n\n${failures.join('\n\n')}`);
}
