import {createHash} from 'node:crypto';

const SEED = process.env.FAULTS_SEED ?? '20261225';
/** A pattern for the names of the only cases to run. */
const ONLY = process.env.FAULTS_MATCHING;

/** Set by `npm run test:faults`. A pattern, too, chooses among them all. */
export const ALL_FAULTS = Boolean(process.env.ALL_FAULTS) || Boolean(ONLY);

const rankOf = (name: string) => createHash('sha256').update(`${SEED} ${name}`).digest('hex');

/** Every case, or a seeded few. They are picked by name, so a new case does not reshuffle the others. */
export function sample<T extends {name: string}>(cases: readonly T[], size: number): T[] {
  if (ONLY) return cases.filter(({name}) => new RegExp(ONLY).test(name));
  if (ALL_FAULTS) return [...cases];
  return cases.toSorted((a, b) => rankOf(a.name).localeCompare(rankOf(b.name))).slice(0, size);
}

/** Gives each label as it comes, with a number from its second time on. */
export function labelNumberer(): (label: string) => string {
  const counts = new Map<string, number>();
  return label => {
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    return count === 1 ? label : `${label} (${count})`;
  };
}

/** A line for each case as it ends: the whole set takes too long to wait for the report. */
export function reportCase({name}: {name: string}, error?: Error): void {
  process.stdout.write(error ? `FAILED ${name}: ${error.message.split('\n')[0]}\n` : `survived ${name}\n`);
}

/** For cases that are only known once the test runs. It tries them all, and then names each that failed. */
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
