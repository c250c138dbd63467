// The changes that can be made to one host. Each checks the host's mark first.
import {randomBytes} from 'node:crypto';
import {posix} from 'node:path';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import type {Secrets} from '../../../config/secrets.ts';
import type {Connection, RunOptions, RunResult} from '../../../ssh/connection.ts';
import {isUnreachable, lastLines} from '../../../ssh/errors.ts';
import {quote} from '../../../ssh/quote.ts';
import type {NodeConfigFiles, NodeHost} from '../diff/tasks.ts';
import {FILES, settingsText} from '../observe/config-files.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {Mark, NodeRole} from '../observe/mark.ts';
import type {ClusterContext} from '../observe/observe.ts';
import {proxyText} from '../observe/proxy-file.ts';
import type {Release} from '../releases/releases.ts';
import {secretUsesIn, withValues} from '../secrets.ts';
import {SCRIPTS} from '../shell/scripts.ts';

/** With the mode `random`, the host generates a secret as the content, unless the file exists. */
export type HostFile = [path: string, mode: '600' | '644' | 'random', text: string | ((secrets: Secrets) => string)];

interface Activation {
  restart: 'always' | 'if-needed' | 'never';
  files: HostFile[];
  release?: Release;
  installer?: string;
}

const STEP_TIMEOUT_MS = 960_000;
/** Long enough for a network to come back, or a machine to reboot. */
const RECONNECT_MS = 120_000;

export function hostFiles(files: NodeConfigFiles): HostFile[] {
  const plain = (['node', 'settings'] as const).flatMap((name): HostFile[] => {
    const settings = files[name];
    return settings ? [[FILES[name], '644', settingsText(settings)]] : [];
  });
  const withSecrets = (['registries', 'secrets'] as const).flatMap((name): HostFile[] => {
    const content = files[name];
    if (!content) return [];
    const text = (secrets: Secrets) => settingsText(withValues(name, content, secrets));
    return [[FILES[name], secretUsesIn(name, content).length > 0 ? '600' : '644', text]];
  });
  const proxy: HostFile[] = files.proxy
    ? [[FILES.proxy, '644', files.proxy === 'none' ? '' : proxyText(files.proxy)]]
    : [];
  return [...plain, ...withSecrets, ...proxy];
}

export class RemoteHost {
  readonly connection: Connection;
  readonly where: string;
  /** As they were when the plan was made. */
  readonly facts: HostFacts;
  /** The checksums of the files that are staged on the host. */
  readonly staged = new Set<string>();
  readonly #context: ClusterContext;
  /** What mark.sh must find: `blank`, someone else's k3s, or our id. */
  #expected: string;
  #mark: Mark | undefined;
  #id: string;

  constructor(context: ClusterContext, connection: Connection, machine: NodeHost, facts: HostFacts) {
    const {mark, k3s} = facts;
    this.facts = facts;
    this.#context = context;
    this.connection = connection;
    this.where = `${context.cluster.name}/${machine.pool} ${machine.name} (${machine.ssh.address})`;
    this.#mark = mark;
    this.#id = mark?.id ?? newId();
    this.#expected = mark?.id ?? (k3s ? `k3s:${k3s.ca}` : 'blank');
  }

  get id(): string {
    return this.#id;
  }

  get #role(): NodeRole {
    return this.#mark?.role ?? 'agent';
  }

  async mark(fields: Pick<Mark, 'name' | 'role' | 'ca' | 'stage' | 'adopted' | 'dataDir'>): Promise<void> {
    const {name, role, ca, stage, adopted, dataDir} = fields;
    const {owner, cluster} = this.#context;
    const mark: Mark = {
      formatVersion: 1,
      owner,
      cluster: cluster.name,
      ca,
      id: this.#id,
      stage,
      name,
      role,
      adopted,
      dataDir,
    };
    await this.runOrThrow('write its mark', SCRIPTS.mark, [this.#expected, JSON.stringify(mark)]);
    this.#mark = mark;
    this.#expected = mark.id;
  }

  /** Writes the mark again, under the cluster's present name. */
  async updateMark(changes: Partial<Mark> = {}): Promise<void> {
    if (!this.#mark) throw new UserError(`${this.where}: it has no mark.`);
    await this.mark({...this.#mark, ...changes});
  }

  /** Returns when the old k3s stopped, in milliseconds by the host's clock, or 0 if it was not restarted. */
  async activate({restart, files, release, installer = ''}: Activation): Promise<number> {
    const {binary, images} = release ?? {};
    const staged = [binary?.sha256 ?? '', images?.sha256 ?? '', posix.basename(images?.path ?? '')];
    const {secrets} = this.#context;
    const contents = files.flat().map(part => (typeof part === 'string' ? part : part(secrets)));
    const args = [this.#id, this.#mark?.role ?? '', restart, ...staged, installer, ...contents];
    const stopped = Number.parseFloat(
      await this.runDetached(installer ? 'install k3s' : 'update k3s', SCRIPTS.activate, args),
    );
    return stopped * 1000 || 0;
  }

  async service(): Promise<string> {
    return (await this.runOrThrow('read its service', SCRIPTS.service, [this.#role, 'await'])).trim();
  }

  /** Leaves k3s running, but prevents it from starting again once its etcd member is removed. */
  async retire(): Promise<void> {
    await this.runDetached('retire k3s', SCRIPTS.service, [this.#role, 'retire', this.#id]);
  }

  async stop(): Promise<void> {
    await this.runDetached('stop k3s', SCRIPTS.service, [this.#role, 'stop', this.#id]);
  }

  async uninstall(): Promise<void> {
    await this.runDetached('uninstall k3s', SCRIPTS.uninstall, [this.#id, this.#mark?.ca ?? '']);
    this.#mark = undefined;
    this.#expected = 'blank';
    this.#id = newId();
    this.staged.clear();
  }

  /** An error with the relevant lines of k3s's log. */
  async failure(message: string): Promise<UserError> {
    const journal = this.connection.output(SCRIPTS.journal, {args: [this.#role], as: 'root'});
    return new UserError(`${this.where}: ${message}`, {output: await journal.catch(() => undefined)});
  }

  /** Runs a script to completion on the host, even if the connection drops. */
  runDetached(purpose: string, script: string, args: readonly string[]): Promise<string> {
    const text = `set -- ${quote(...args)}\n${script}`;
    return this.runOrThrow(purpose, SCRIPTS.detach, [randomBytes(8).toString('hex'), text]);
  }

  async runOrThrow(purpose: string, script: string, args: readonly string[]): Promise<string> {
    const {exitCode, stdout, stderr} = await this.run(script, async () => ({args}));
    if (exitCode === 0) return stdout;
    throw new UserError(`${this.where}: cannot ${purpose}: ${lastLines(stderr, 1)}`, {output: lastLines(stderr, 25)});
  }

  /** Runs a script as root. It is retried after a dropped connection, so it must be idempotent. */
  async run(script: string, options: () => Promise<RunOptions>): Promise<RunResult> {
    const {clock} = this.#context;
    const once = async () =>
      this.connection.run(script, {as: 'root', timeoutMs: STEP_TIMEOUT_MS, ...(await options())});
    const unlessDropped = () =>
      once().catch((error: unknown) => (isUnreachable(error) ? undefined : Promise.reject(error)));
    const result = await unlessDropped();
    if (result) return result;
    this.#context.log.warn(this.where, 'the connection was lost; connecting again');
    return (await poll(clock, {timeoutMs: RECONNECT_MS, intervalMs: 1000}, unlessDropped)) ?? once();
  }
}

function newId(): string {
  return randomBytes(16).toString('hex');
}
