// Calls the Kubernetes API through a server's own kubectl, so that the admin certificate never leaves the server.
import {z} from 'zod';
import type {Clock} from '../../../base/clock.ts';
import {messageOf, UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import type {ApiReader} from '../../../kubernetes/pods.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {isUnreachable, lastLines, SshError} from '../../../ssh/errors.ts';
import {SCRIPTS} from '../shell/scripts.ts';

/** The API rejected a request. `reason` is the Status reason, such as `NotFound`. */
export class ApiStatusError extends UserError {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The API could not be reached on any server. This implies nothing about the cluster's contents. */
export class ApiUnavailable extends UserError {}

const REFUSAL = /\((NotFound|Invalid|BadRequest|Conflict|AlreadyExists)\)|\bis (invalid):/;
const MAX_BYTES = 400 * 2 ** 20;

export class KubeApi {
  readonly #cluster: string;
  readonly #clock: Clock;
  readonly #retryMs: number;
  #servers: Connection[];

  /** Each call tries the servers in turn, and retries for `retryMs` after they have all failed once. */
  constructor(cluster: string, servers: readonly Connection[], clock: Clock, retryMs: number) {
    this.#cluster = cluster;
    this.#servers = [...servers];
    this.#clock = clock;
    this.#retryMs = retryMs;
  }

  get servers(): readonly Connection[] {
    return this.#servers;
  }

  /** Tries this server last from now on. */
  putLast(server: Connection): void {
    this.#servers = [...this.#servers.filter(each => each !== server), server];
  }

  forget(server: Connection): void {
    this.#servers = this.#servers.filter(each => each !== server);
  }

  /** Reads several paths with one command. `schema` gets the responses as a list, with null for "not found". */
  read<T>(paths: readonly string[], schema: z.ZodType<T>): Promise<T> {
    return this.scriptJson(SCRIPTS.read, paths, schema);
  }

  /** Runs a script that prints one response on each line. `schema` gets them as a list. */
  async scriptJson<T>(script: string, args: readonly string[], schema: z.ZodType<T>): Promise<T> {
    const lines = (await this.script(script, args)).trimEnd().split('\n');
    try {
      return schema.parse(lines.map((line): unknown => JSON.parse(line)));
    } catch (error) {
      throw new UserError(`${this.#cluster}: cannot parse the Kubernetes API's response.`, {
        output: lastLines(messageOf(error)),
      });
    }
  }

  readonly readOne: ApiReader = async (path, schema) => (await this.read([path], z.tuple([schema])))[0];

  /** The command may be retried, so it must be idempotent. */
  kubectl(args: readonly string[], input?: unknown): Promise<string> {
    const text = input === undefined ? undefined : JSON.stringify(input);
    return this.script(SCRIPTS.kubectl, ['--request-timeout', '60s', ...args], text);
  }

  /** A merge patch, in which null removes a key. */
  async patch(object: readonly string[], patch: unknown): Promise<void> {
    await this.kubectl(['patch', ...object, '--type', 'merge', '--patch-file', '/dev/stdin'], patch);
  }

  async apply(...items: unknown[]): Promise<void> {
    const flags = ['--server-side', '--force-conflicts', '--field-manager', 'nodepool', '--validate=false'];
    await this.kubectl(['apply', ...flags, '--filename', '-'], {apiVersion: 'v1', kind: 'List', items});
  }

  /** Runs a script as root on the first server where it succeeds. */
  async script(script: string, args: readonly string[], input?: string): Promise<string> {
    const faults = new Map<Connection, string>();
    const tryEach = async () => {
      for (const server of this.#servers) {
        const {stdout, fault} = await attempt(server, script, args, input);
        if (fault === undefined) return stdout;
        const [refusal, reason = 'Invalid'] = REFUSAL.exec(fault) ?? [];
        if (refusal) throw new ApiStatusError(reason, `${this.#cluster}: ${fault}`);
        faults.set(server, `${server.where}: ${fault}`);
        this.putLast(server);
      }
      return undefined;
    };
    let answer = await tryEach();
    // A request that hangs can fail after more than `retryMs`, so the first round does not count toward that.
    if (this.#retryMs > 0) answer ??= await poll(this.#clock, {timeoutMs: this.#retryMs, intervalMs: 1000}, tryEach);
    if (answer !== undefined) return answer;
    throw new ApiUnavailable(`${this.#cluster}: the Kubernetes API does not respond on any server.`, {
      output: [...faults.values()].join('\n'),
    });
  }
}

async function attempt(server: Connection, script: string, args: readonly string[], input: string | undefined) {
  try {
    const options = {args, input, as: 'root', repeatable: true, maxOutputBytes: MAX_BYTES} as const;
    const {exitCode, stdout, stderr} = await server.run(script, options);
    return {stdout, fault: exitCode === 0 ? undefined : lastLines(stderr, 3)};
  } catch (error) {
    if (!isUnreachable(error) && !(error instanceof SshError && error.kind === 'timeout')) throw error;
    return {stdout: '', fault: error.reason};
  }
}

/** Returns undefined if the API rejects the call with this Status reason. */
export async function ignoreStatus<T>(reason: string, call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ApiStatusError && error.reason === reason) return undefined;
    throw error;
  }
}

/** Whether this particular server's API is ready. On an etcd member, that requires a quorum. */
export async function isServing(server: Connection): Promise<boolean> {
  const args = ['--request-timeout', '10s', 'get', '--raw', '/readyz'];
  return (await attempt(server, SCRIPTS.kubectl, args, undefined)).fault === undefined;
}
