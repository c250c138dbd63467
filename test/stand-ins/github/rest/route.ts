import type {RequiredPermission} from '../model/access.ts';
import type {AppRecord, Token} from '../model/records.ts';
import type {State} from '../model/state.ts';

export interface Request {
  state: State;
  token: Token;
  /** Set when the caller authenticated with an App's JWT. */
  app?: AppRecord;
  url: URL;
  accept: string;
  params: Record<string, string>;
  query: Record<string, string>;
  /** Already validated against the operation's schema. */
  body: any;
}

export interface Reply {
  status: number;
  /** A Buffer is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** By operation id: the required permission ('jwt' and 'token' are not tied to a repository), and the handler. */
export type Routes = Record<string, [RequiredPermission | 'jwt' | 'token', (request: Request) => Reply]>;

export const ok = (body: unknown): Reply => ({status: 200, body});
export const created = (body: unknown): Reply => ({status: 201, body});
export const NO_CONTENT: Reply = {status: 204};

/** One page of the items, with its Link header. `wrap` builds the response body from the page. */
export function paged<T>({url, query}: Request, items: T[], wrap: (page: T[]) => unknown, cursor = 'page'): Reply {
  const size = Math.min(Number(query.per_page) > 0 ? Number(query.per_page) : 30, 100);
  const page = Math.max(Number(query[cursor]) || 1, 1);
  const last = Math.max(Math.ceil(items.length / size), 1);
  const around = {...(page > 1 && {prev: page - 1, first: 1}), ...(page < last && {next: page + 1, last})};
  const link = Object.entries(around).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set(cursor, String(number));
    return `<${target.href}>; rel="${relation}"`;
  });
  const body = wrap(items.slice((page - 1) * size, page * size));
  return {status: 200, body, headers: link.length > 0 ? {link: link.join(', ')} : {}};
}

export const list = <T>(request: Request, items: T[], shape: (state: State, item: T) => unknown) =>
  paged(request, items, page => page.map(item => shape(request.state, item)));

/** A list in the form `{total_count, KEY: [...]}`. */
export const listWithCount = <T>(
  request: Request,
  key: string,
  items: T[],
  shape: (state: State, item: T) => unknown,
) => paged(request, items, page => ({total_count: items.length, [key]: page.map(item => shape(request.state, item))}));
