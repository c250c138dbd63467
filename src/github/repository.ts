// One repository's API, through any Octokit. Every response is validated, and every failure becomes a UserError.
import {z} from 'zod';
import {systemClock, type Clock} from '../base/clock.ts';
import {messageOf, UserError} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import {retry} from '../base/retry.ts';

type Parameters = Record<string, unknown>;

const CREATE_RETRY_DELAYS_MS = [1000, 4000, 9000];

/** What is needed of an Octokit. Waiting out rate limits and retrying are left to its plugins. */
export interface Requester {
  request(route: string, parameters?: Parameters): Promise<{data: unknown; headers: {link?: string; date?: string}}>;
  graphql(query: string, variables?: Parameters): Promise<unknown>;
}

export class GitHubError extends UserError {
  override name = 'GitHubError';
  readonly status: number;
  /** The message without the hint about a workflow's permissions. */
  readonly summary: string;
  readonly lacksPermission: boolean;

  constructor(what: string, cause: unknown) {
    const status = isRecord(cause) && typeof cause.status === 'number' ? cause.status : 0;
    const reason = messageOf(cause).replace(/ - https:\/\/\S+$/, '');
    const summary = `GitHub failed ${what}${status ? ` (${status})` : ''}: ${reason.slice(0, 300)}`;
    const lacksPermission = /not accessible/i.test(reason);
    super(summary + (lacksPermission ? permissionHint(what) : ''), {cause});
    this.lacksPermission = lacksPermission;
    this.summary = summary;
    this.status = status;
  }
}

const PERMISSIONS: [path: RegExp, permission: string][] = [
  [/\/actions\//, 'actions'],
  [/\/check-runs/, 'checks'],
  [/\/status/, 'statuses'],
  [/\/pulls/, 'pull-requests'],
  [/\/issues|GraphQL/, 'issues and pull-requests'],
  [/./, 'contents'],
];

function permissionHint(what: string): string {
  const permission = PERMISSIONS.find(([path]) => path.test(what))?.[1];
  return `. Give the job ${what.startsWith('GET') ? 'read' : 'write'} access to ${permission}, under "permissions".`;
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof GitHubError && statuses.includes(error.status);
}

/** A route such as `GET /pulls/{number}` is relative to the repository, unless it is a user's or an App's. */
export class Repository {
  readonly owner: string;
  readonly repo: string;
  readonly clock: Clock;
  readonly #octokit: Requester;
  #skew = 0;

  constructor(octokit: Requester, {owner, repo}: {owner: string; repo: string}, clock: Clock = systemClock) {
    this.owner = owner;
    this.repo = repo;
    this.clock = clock;
    this.#octokit = octokit;
  }

  /** The time by GitHub's clock, which stamps the comments that it is compared with. */
  now(): number {
    return this.clock.now() + this.#skew;
  }

  async call<T>(route: string, parameters: Parameters, reply: z.ZodType<T>): Promise<T> {
    return parseReply(route, reply, (await this.#send(route, parameters)).data);
  }

  /** An idempotent write whose response is not needed. */
  async write(route: string, parameters: Parameters): Promise<void> {
    await this.#send(route, parameters);
  }

  /** Undefined on a 404, and on nothing else. */
  async find<T>(route: string, parameters: Parameters, reply: z.ZodType<T>): Promise<T | undefined> {
    try {
      return await this.call(route, parameters, reply);
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  }

  /** Fetches every page of a list, or stops as soon as `isComplete` holds. */
  async list<T>(route: string, parameters: Parameters, page: z.ZodType<T[]>, isComplete?: (items: T[]) => boolean) {
    const items: T[] = [];
    for (let cursor: Parameters | undefined = {}; cursor && !isComplete?.(items);) {
      const {data, headers} = await this.#send(route, {...parameters, per_page: 100, ...cursor});
      items.push(...parseReply(route, page, data));
      const next = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
      cursor = next === undefined ? undefined : Object.fromEntries(new URL(next).searchParams);
    }
    return items;
  }

  /** A write that is not idempotent. A 5xx may come after it took effect, so `lookUp` runs before each retry. */
  async create<T>(route: string, parameters: Parameters, reply: z.ZodType<T>, lookUp: () => Promise<T | undefined>) {
    let serverError: GitHubError | undefined;
    const policy = {delaysMs: CREATE_RETRY_DELAYS_MS, retryIf: (error: unknown) => error === serverError};
    return retry(this.clock, policy, async attempt => {
      if (serverError) {
        const created = await lookUp();
        if (created !== undefined) return created;
        // The last attempt only checks: nothing would follow to find out whether its write took effect.
        if (attempt > CREATE_RETRY_DELAYS_MS.length) throw serverError;
      }
      return this.call(route, {...parameters, request: {retries: 0}}, reply).catch((error: unknown) => {
        if (error instanceof GitHubError && error.status >= 500) serverError = error;
        throw error;
      });
    });
  }

  async graphql<T>(query: string, variables: Parameters, reply: z.ZodType<T>): Promise<T> {
    const what = 'a GraphQL request';
    const data = await this.#octokit.graphql(query, variables).catch((error: unknown) => {
      throw new GitHubError(what, error);
    });
    return parseReply(what, reply, data);
  }

  async #send(route: string, parameters: Parameters) {
    const [method, path = ''] = route.split(' ');
    const full = /^\/(users|app)\//.test(path) ? route : `${method} /repos/${this.owner}/${this.repo}${path}`;
    const response = await this.#octokit.request(full, parameters).catch((error: unknown) => {
      throw new GitHubError(full, error);
    });
    this.#skew = Date.parse(response.headers.date ?? '') - this.clock.now() || 0;
    return response;
  }
}

function parseReply<T>(what: string, reply: z.ZodType<T>, data: unknown): T {
  const parsed = reply.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new UserError(`GitHub's reply to ${what} does not match its API description.`, {
    output: z.prettifyError(parsed.error),
  });
}

/** A user, as REST replies and webhooks name one. A deleted account is null, and shown by GitHub as `ghost`. */
export const account = z
  .object({login: z.string(), type: z.string().optional()})
  .nullish()
  .transform(user => ({
    login: user?.login ?? 'ghost',
    isBot: user?.type === 'Bot' || (user?.login ?? '').endsWith('[bot]'),
  }));

export type Account = z.output<typeof account>;

/** GraphQL leaves "[bot]" off an author's login, and not off the viewer's. */
export const graphqlAuthor = z
  .object({__typename: z.string(), login: z.string()})
  .nullable()
  .transform((author): Account => {
    const isBot = author?.__typename === 'Bot';
    return {login: `${author?.login ?? 'ghost'}${isBot ? '[bot]' : ''}`, isBot};
  });

export const timestamp = z.string().transform(Date.parse).pipe(z.number());
