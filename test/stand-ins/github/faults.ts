// Injects GitHub-side faults into chosen API calls.
import {STATUS_CODES} from 'node:http';
import type {Call} from './model/records.ts';
import type {State} from './model/state.ts';
import type {Reply} from './rest/route.ts';

/** An operation id, a pattern for "METHOD /path", a predicate, or undefined for every call. */
export type Match = string | RegExp | ((call: Call) => boolean) | undefined;

/** The fault starts at the `nth` matching call from now, and affects `times` matching calls. */
interface Timing {
  nth?: number;
  times?: number;
}

type Proceed = () => Promise<Reply>;
type Fault = (call: Call, proceed: Proceed) => Promise<Reply>;

function matches(match: Match, call: Call): boolean {
  if (typeof match === 'string') return call.operation === match;
  if (match instanceof RegExp) return match.test(`${call.method} ${decodeURIComponent(call.path)}`);
  return match?.(call) ?? true;
}

function trigger(match: Match, {nth = 1, times = 1}: Timing) {
  let seen = 0;
  return (call: Call) => matches(match, call) && ++seen >= nth && seen < nth + times;
}

export class Faults {
  readonly #state: State;
  #faults: Fault[] = [];

  constructor(state: State) {
    this.#state = state;
  }

  /** With `after`, the call takes effect and only its reply is lost. */
  fail(match: Match, {status = 502, after = false, ...timing}: Timing & {status?: number; after?: boolean} = {}): void {
    const shouldFire = trigger(match, timing);
    this.#faults.push(async (call, proceed) => {
      if (!shouldFire(call)) return proceed();
      if (after) await proceed();
      return {status, body: {message: STATUS_CODES[status]}};
    });
  }

  /** From the matching call on, every API call is rate-limited for `seconds` of real time. */
  rateLimit(kind: 'primary' | 'secondary', options: {match?: Match; seconds?: number; nth?: number} = {}): void {
    const shouldFire = trigger(options.match, options);
    let until = 0;
    this.#faults.push(async (call, proceed) => {
      if (call.operation.startsWith('artifacts/')) return proceed();
      if (shouldFire(call)) until = Date.now() + (options.seconds ?? 1) * 1000;
      if (Date.now() >= until) return proceed();
      if (kind === 'secondary') {
        const message = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
        return {status: 403, body: {message}, headers: {'retry-after': `${Math.ceil((until - Date.now()) / 1000)}`}};
      }
      const headers = {'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${Math.ceil(until / 1000)}`};
      const message = 'API rate limit exceeded for installation.';
      if (call.operation === 'graphql')
        return {status: 200, body: {errors: [{type: 'RATE_LIMITED', message}]}, headers};
      return {status: 403, body: {message}, headers};
    });
  }

  /** Simulates replica lag: each ref created from now on is missing from the first read that names it. */
  hideNewRefs(): void {
    const {refs} = this.#state;
    const hidden = new Set<string>();
    this.#faults.push(async (call, proceed) => {
      const isRead = call.method === 'GET' || call.operation === 'graphql';
      const requestText = decodeURIComponent(call.path) + JSON.stringify(call.body);
      const ref = isRead && [...hidden].find(name => requestText.includes(name.replace(/^refs\/\w+\//, '')));
      if (ref) {
        hidden.delete(ref);
        const sha = refs.get(ref);
        refs.delete(ref);
        return proceed().finally(() => sha && refs.set(ref, sha));
      }
      const reply = await proceed();
      if (call.operation === 'git/create-ref' && reply.status === 201) hidden.add(call.body.ref);
      return reply;
    });
  }

  /** Pauses the matching call until the hook has finished. */
  before(match: Match, hook: (call: Call) => unknown, timing: Timing = {}): void {
    const shouldFire = trigger(match, timing);
    // Outermost, so that no other fault is half done while the call waits.
    this.#faults.unshift(async (call, proceed) => {
      if (shouldFire(call)) await hook(call);
      return proceed();
    });
  }

  clear(): void {
    this.#faults = [];
  }

  around(call: Call, handle: () => Reply): Promise<Reply> {
    const wrap = (proceed: Proceed, fault: Fault) => () => fault(call, proceed);
    return this.#faults.reduceRight<Proceed>(wrap, async () => handle())();
  }
}
