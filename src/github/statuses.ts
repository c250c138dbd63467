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

/** The names whose check or status is missing from the commit, or did not succeed. */
export async function fetchUnmetChecks(
  repository: Repository,
  sha: string,
  names: readonly string[],
): Promise<string[]> {
  if (names.length === 0) return [];
  const page = z.object({check_runs: z.array(z.object({name: z.string(), conclusion: z.string().nullable()}))});
  const checks = await repository.list(
    'GET /commits/{sha}/check-runs',
    {sha},
    page.transform(reply => reply.check_runs),
  );
  const statuses = await fetchStatuses(repository, sha);
  const results = [...statuses, ...checks.map(({name, conclusion}) => [name, conclusion] as const)];
  return names.filter(name => {
    const own = results.filter(([each]) => each === name);
    return own.length === 0 || own.some(([, result]) => result !== 'success');
  });
}
