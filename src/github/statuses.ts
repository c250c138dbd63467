import {z} from 'zod';
import type {Repository} from './repository.ts';

/** Where a commit status goes. */
export interface StatusKey {
  sha: string;
  context: string;
}

export type StatusState = 'pending' | 'success' | 'failure' | 'error';

const MAX_CHARACTERS = 140;

export function setStatus(repository: Repository, key: StatusKey, state: StatusState, text: string, url: string) {
  // GitHub refuses a description with a character outside the basic plane.
  const line = text.replace(/[\s\u{10000}-\u{10FFFF}]+/gu, ' ');
  const description = line.length > MAX_CHARACTERS ? `${line.slice(0, MAX_CHARACTERS - 3)}...` : line;
  return repository.write('POST /statuses/{sha}', {...key, state, description, target_url: url});
}

/** The latest state of each context. */
export async function fetchStatuses(repository: Repository, sha: string): Promise<Map<string, string>> {
  const page = z.object({statuses: z.array(z.object({context: z.string(), state: z.string()}))});
  const all = await repository.list(
    'GET /commits/{sha}/status',
    {sha},
    page.transform(reply => reply.statuses),
  );
  return new Map(all.map(({context, state}) => [context, state]));
}

const checkRun = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullable(),
  html_url: z.string().nullable(),
  app: z.object({id: z.number()}).nullable(),
});

/** The conclusions that satisfy a required check on GitHub. */
const PASSED = ['success', 'skipped', 'neutral'];

/** Each check or status that has not passed, with its state and run: `ci (failure: URL)`. */
export async function fetchUnmetChecks(
  repository: Repository,
  sha: string,
  names: readonly string[],
): Promise<string[]> {
  if (names.length === 0) return [];
  const page = z.object({check_runs: z.array(checkRun)}).transform(reply => reply.check_runs);
  const runs = await repository.list('GET /commits/{sha}/check-runs', {sha}, page);
  const statuses = await fetchStatuses(repository, sha);
  return names.flatMap(name => {
    // GitHub lists the latest run of each check suite, and an App's newest supersedes its others.
    const oldestFirst = runs.filter(run => run.name === name).sort((a, b) => a.id - b.id);
    const latest = [...new Map(oldestFirst.map(run => [run.app?.id, run])).values()];
    const run = latest.find(({conclusion}) => !PASSED.includes(conclusion ?? ''));
    if (run) return `${name} (${[run.conclusion ?? run.status, run.html_url].filter(Boolean).join(': ')})`;
    const state = statuses.get(name) ?? (latest.length > 0 ? 'success' : 'not reported');
    return state === 'success' ? [] : `${name} (${state})`;
  });
}
