import {z} from 'zod';
import {account, type Repository} from './repository.ts';

/** `closed` is closed without a merge. */
export type PullState = 'open' | 'merged' | 'closed';

export interface Pull {
  number: number;
  state: PullState;
  title: string;
  url: string;
  author: string;
  head: string;
  branch: string;
  /** The branch that it would merge into. */
  base: string;
  fork: boolean;
}

const side = z.object({sha: z.string(), ref: z.string(), repo: z.object({full_name: z.string()}).nullable()});

/** Reads a pull request from a REST reply or a webhook. */
export const pull = z
  .object({
    number: z.number(),
    state: z.string(),
    merged_at: z.string().nullish(),
    title: z.string(),
    html_url: z.string(),
    user: account,
    head: side,
    base: side,
  })
  .transform(({number, state, merged_at: mergedAt, title, html_url: url, user, head, base}): Pull => ({
    number,
    state: state === 'open' ? 'open' : mergedAt ? 'merged' : 'closed',
    title,
    url,
    author: user.login,
    head: head.sha,
    branch: head.ref,
    base: base.ref,
    fork: !head.repo || head.repo.full_name !== base.repo?.full_name,
  }));

export function fetchPull(repository: Repository, number: number): Promise<Pull> {
  return repository.call('GET /pulls/{number}', {number}, pull);
}

/** Undefined if the number is an issue's. */
export function findPullByNumber(repository: Repository, number: number): Promise<Pull | undefined> {
  return repository.find('GET /pulls/{number}', {number}, pull);
}

/** The open pull request from one of our own branches, or else the newest. */
export async function findPull(repository: Repository, branch: string): Promise<Pull | undefined> {
  const parameters = {head: `${repository.owner}:${branch}`, state: 'all', sort: 'created', direction: 'desc'};
  const pulls = await repository.call('GET /pulls', parameters, z.array(pull));
  return pulls.find(({state}) => state === 'open') ?? pulls[0];
}

export function openPull(repository: Repository, fields: {head: string; base: string; title: string; body: string}) {
  return repository.create('POST /pulls', fields, pull, async () => {
    const found = await findPull(repository, fields.head);
    return found?.state === 'open' ? found : undefined;
  });
}

export function updatePull(
  repository: Repository,
  number: number,
  fields: {title: string; body: string} | {state: 'closed'},
) {
  return repository.write('PATCH /pulls/{number}', {number, ...fields});
}

const graphqlState = z.object({
  state: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['open', 'merged', 'closed'])),
});

/** One call, however many there are. */
export async function fetchPullStates(
  repository: Repository,
  numbers: readonly number[],
): Promise<Map<number, PullState>> {
  if (numbers.length === 0) return new Map();
  const fields = [...new Set(numbers)].map(number => `p${number}: pullRequest(number: ${number}) { state }`);
  const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
  const {owner, repo} = repository;
  const reply = await repository.graphql(
    query,
    {owner, repo},
    z.object({repository: z.record(z.string(), graphqlState)}),
  );
  return new Map(Object.entries(reply.repository).map(([alias, {state}]) => [Number(alias.slice(1)), state]));
}

/** The merged pull requests that brought a commit to the default branch. */
export async function fetchMergedPulls(repository: Repository, sha: string): Promise<Pull[]> {
  const pulls = await repository.list('GET /commits/{sha}/pulls', {sha}, z.array(pull));
  return pulls.filter(({state}) => state === 'merged');
}
