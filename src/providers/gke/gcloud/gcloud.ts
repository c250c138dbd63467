import {mkdtemp, rm, writeFile} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import pLimit from 'p-limit';
import {z} from 'zod';
import type {Clock} from '../../../base/clock.ts';
import {UserError} from '../../../base/errors.ts';
import {HttpClient} from '../../../base/http.ts';
import type {Redactor} from '../../../base/redactor.ts';
import {retry} from '../../../base/retry.ts';
import {gcloudEnvironment} from './environment.ts';
import {explainFailure, GcloudError} from './errors.ts';
import {SYSTEM_CONFIG_FLAG} from './flags.ts';

// A gcloud process uses about 100 MB, so these limits are shared by all clusters. Writes have their own limit, because
// gcloud waits half a minute after a 429 and would starve the poller.
const reading = pLimit(4);
const changing = pLimit(3);

const CALL_TIMEOUT_MS = 300_000;
const READ_RETRY_DELAYS_MS = [2000, 4000];

export interface GcloudInstallation {
  /** 588 for 588.0.0. */
  release: number;
  beta: boolean;
}

export interface GcloudOptions {
  /** The prefix of error messages: the cluster's name. */
  where: string;
  env: NodeJS.ProcessEnv;
  clock: Clock;
  redactor: Redactor;
}

export interface PartialList<T> {
  items: T;
  omitted?: GcloudError;
}

/** The one place where gcloud is run. Failures are thrown as `GcloudError`. */
export class Gcloud {
  readonly #options: GcloudOptions;
  #installation: Promise<GcloudInstallation> | undefined;

  constructor(options: GcloudOptions) {
    this.#options = options;
    options.redactor.add(options.env.CLOUDSDK_AUTH_ACCESS_TOKEN);
  }

  /** For requests that gcloud has no command for. It uses the same proxy variables as gcloud. */
  httpClient(ca?: string | Buffer, timeoutMs?: number): HttpClient {
    const {env, clock} = this.#options;
    return new HttpClient({env, clock, ca, timeoutMs});
  }

  /** Runs a read-only command, with retries after transient failures. `fields` is a projection for `--format`. */
  async read<T>(args: readonly string[], reply: z.ZodType<T>, fields?: string): Promise<T> {
    return (await this.#read(args, reply, fields, false)).items;
  }

  /** Like `read`, for a Compute list that may lack some zones. `omitted` says why, if it does. */
  readPartial<T>(args: readonly string[], reply: z.ZodType<T>, fields: string): Promise<PartialList<T>> {
    return this.#read(args, reply, fields, true);
  }

  /** Runs a command with other environment variables, for its failure alone. */
  async probe(args: readonly string[], env: NodeJS.ProcessEnv): Promise<void> {
    await reading(() => this.#run(args, {env}));
  }

  /** Runs a mutating command, without retries. Returns undefined if `stop` was aborted while the command was queued. */
  change<T>(args: readonly string[], reply: z.ZodType<T>, stop: AbortSignal): Promise<T | undefined> {
    return changing(async () =>
      stop.aborted ? undefined : this.#parse(args, (await this.#run([...args, '--format=json'])).stdout, reply),
    );
  }

  installation(): Promise<GcloudInstallation> {
    const versions = z.object({'Google Cloud SDK': z.string(), beta: z.string().optional()});
    this.#installation ??= this.read(['version'], versions).then(found => ({
      release: Number.parseInt(found['Google Cloud SDK']),
      beta: found.beta !== undefined,
    }));
    return this.#installation;
  }

  /** The access token of gcloud's login. It is registered with the redactor. */
  async accessToken(): Promise<string> {
    const reply = z.object({credential: z.object({access_token: z.string()})});
    const {credential} = await this.read(
      ['config', 'config-helper', '--min-expiry=5m'],
      reply,
      'credential.access_token',
    );
    this.#options.redactor.add(credential.access_token);
    return credential.access_token;
  }

  #read<T>(
    args: readonly string[],
    reply: z.ZodType<T>,
    fields: string | undefined,
    allowsPartial: boolean,
  ): Promise<PartialList<T>> {
    const format = fields ? `--format=json(${fields})` : '--format=json';
    const retryIf = (error: unknown) => error instanceof GcloudError && error.kind === 'transient';
    return retry(this.#options.clock, {delaysMs: READ_RETRY_DELAYS_MS, retryIf}, async () => {
      const {stdout, omitted} = await reading(() => this.#run([...args, format], {allowsPartial}));
      return {items: this.#parse(args, stdout, reply), omitted};
    });
  }

  async #run(args: readonly string[], {env = {}, allowsPartial = false} = {}) {
    const {execa} = await import('execa');
    const result = await withSystemConfigFile(args, words =>
      execa('gcloud', [...words, '--quiet', '--verbosity=warning'], {
        env: {...gcloudEnvironment(this.#options.env), ...env},
        extendEnv: false,
        stdin: 'ignore',
        timeout: CALL_TIMEOUT_MS,
        reject: false,
      }),
    );
    // A denied Compute list prints [] and exits 0. Only this warning distinguishes it from an empty list.
    const isPartial = result.stderr.includes('Some requests did not succeed');
    if (!result.failed && !isPartial) return {stdout: result.stdout};
    const failure = explainFailure(this.#options.where, result);
    if (result.failed || !allowsPartial || result.stdout.trim() === '[]') throw failure;
    return {stdout: result.stdout, omitted: failure};
  }

  #parse<T>(args: readonly string[], stdout: string, reply: z.ZodType<T>): T {
    try {
      return reply.parse(JSON.parse(stdout));
    } catch (cause) {
      const command = args.filter(word => !word.startsWith('-')).join(' ');
      const output = cause instanceof z.ZodError ? z.prettifyError(cause) : undefined;
      throw new UserError(`${this.#options.where}: cannot parse the output of "gcloud ${command}". Update gcloud.`, {
        cause,
        output,
      });
    }
  }
}

async function withSystemConfigFile<T>(
  args: readonly string[],
  run: (args: readonly string[]) => Promise<T>,
): Promise<T> {
  const inline = args.find(word => word.startsWith(`${SYSTEM_CONFIG_FLAG}={`));
  if (!inline) return run(args);
  const folder = await mkdtemp(join(tmpdir(), 'nodepool-'));
  try {
    const file = join(folder, 'system-config.json');
    await writeFile(file, inline.slice(SYSTEM_CONFIG_FLAG.length + 1));
    return await run(args.map(word => (word === inline ? `${SYSTEM_CONFIG_FLAG}=${file}` : word)));
  } finally {
    await rm(folder, {recursive: true, force: true});
  }
}
