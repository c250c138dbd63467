import {spawn, type ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import {connect} from 'node:net';
import type {Duplex} from 'node:stream';
import {text} from 'node:stream/consumers';
import {errorCodeOf, UserError} from '../../base/errors.ts';
import {lastLines} from '../../ssh/errors.ts';
import type {SshEnvironment} from '../../ssh/route.ts';
import type {CommandRunner, RunningCommand} from './runner.ts';

export interface PodReference {
  namespace: string;
  name: string;
  /** Default: the one that kubectl chooses. */
  container?: string;
  /** Default: the kubeconfig's current one. */
  context?: string;
}

export type PodSubresource = 'exec' | 'portforward';

const BEST_SHELL = ['sh', '-c', 'if command -v bash >/dev/null; then exec bash; else exec sh; fi'];

function explainFailure(stderr: string): string {
  if (/\(Unauthorized\)|must be logged in/.test(stderr))
    return 'your kubeconfig has expired or was revoked. Get a new one.';
  if (stderr.includes('(Forbidden)')) return "your kubeconfig's role does not cover its namespace.";
  return 'kubectl cannot find it.';
}

export class PodRunner implements CommandRunner {
  readonly name: string;
  readonly #pod: PodReference;
  readonly #env: SshEnvironment;
  readonly #children = new Set<ChildProcess>();
  /** For each of the pod's ports, the local one that a kubectl forwards to it. */
  readonly #forwards = new Map<number, Promise<number>>();

  /** `env` has the KUBECONFIG to use. */
  constructor(pod: PodReference, env: SshEnvironment) {
    this.name = pod.name;
    this.#pod = pod;
    this.#env = env;
  }

  async check(): Promise<void> {
    const {
      stdout: phase,
      stderr,
      exitCode,
    } = await this.#query('get', 'pod', this.name, '--output=jsonpath={.status.phase}');
    const where = `pod ${this.#pod.namespace}/${this.name}`;
    if (exitCode !== 0) throw new UserError(`${where}: ${explainFailure(stderr)}`, {output: lastLines(stderr, 5)});
    if (phase !== 'Running') throw new UserError(`${where}: it is ${phase}. Name a pod that is Running.`);
  }

  /** A role that may read a pod need not be allowed into it, and kubectl would say so only for each connection. */
  async checkPermission(subresource: PodSubresource): Promise<void> {
    const {stdout} = await this.#query('auth', 'can-i', 'create', `pods/${this.name}`, `--subresource=${subresource}`);
    if (!stdout.startsWith('no')) return;
    const {namespace} = this.#pod;
    throw new UserError(
      `pod ${namespace}/${this.name}: your kubeconfig's role does not allow pods/${subresource}. Ask for the role edit in ${namespace}.`,
    );
  }

  start(command: readonly string[]): Promise<RunningCommand> {
    return this.#kubectl(...this.#exec(), '--', ...command);
  }

  async attach(command: readonly string[]): Promise<number | undefined> {
    const args = [...this.#exec(), '--tty', '--', ...(command.length > 0 ? command : BEST_SHELL)];
    return (await this.#watch(spawn('kubectl', this.#inNamespace(args), {env: this.#env, stdio: 'inherit'}))).exited;
  }

  async connect(port: number): Promise<Duplex> {
    const forward = this.#forwards.get(port) ?? this.#forward(port);
    this.#forwards.set(port, forward);
    return connect({host: '127.0.0.1', port: await forward, allowHalfOpen: true, noDelay: true});
  }

  /** Ends every kubectl that is still running. */
  close(): void {
    for (const child of this.#children) child.kill();
  }

  async #forward(port: number): Promise<number> {
    const {stdout, stderr, exited} = await this.#kubectl(
      'port-forward',
      `pod/${this.name}`,
      `:${port}`,
      '--address=127.0.0.1',
    );
    let [printed, errorOutput] = ['', ''];
    stderr.on('data', (chunk: Buffer) => (errorOutput = lastLines(errorOutput + chunk.toString(), 3)));
    return new Promise((resolve, reject) => {
      stdout.on('data', (chunk: Buffer) => {
        printed = (printed + chunk.toString()).slice(0, 200);
        const local = /Forwarding from 127\.0\.0\.1:(\d+) /.exec(printed)?.[1];
        if (local) resolve(Number(local));
      });
      // kubectl gives up at the first connection that fails, so the next one starts it again.
      void exited.then(() => {
        this.#forwards.delete(port);
        reject(new UserError(`${this.name}: kubectl cannot forward port ${port}: ${errorOutput}`));
      });
    });
  }

  #exec(): string[] {
    const {container} = this.#pod;
    return ['exec', this.name, '--stdin', '--quiet', ...(container ? [`--container=${container}`] : [])];
  }

  #inNamespace(args: string[]): string[] {
    const {namespace, context} = this.#pod;
    return [...(context ? [`--context=${context}`] : []), `--namespace=${namespace}`, ...args];
  }

  async #query(...args: string[]) {
    const kubectl = await this.#kubectl(...args, '--request-timeout=60s');
    const [stdout, stderr, exitCode] = await Promise.all([text(kubectl.stdout), text(kubectl.stderr), kubectl.exited]);
    return {stdout, stderr, exitCode};
  }

  async #kubectl(...args: string[]): Promise<RunningCommand> {
    const child = spawn('kubectl', this.#inNamespace(args), {env: this.#env});
    const {stdin, stdout, stderr} = child;
    // A command need not read its input.
    stdin.on('error', () => {});
    return {stdin, stdout, stderr, ...(await this.#watch(child))};
  }

  async #watch(child: ChildProcess): Promise<Pick<RunningCommand, 'exited' | 'close'>> {
    this.#children.add(child);
    const exited = new Promise<number | undefined>(resolve => child.once('close', code => resolve(code ?? undefined)));
    void exited.then(() => this.#children.delete(child));
    await once(child, 'spawn').catch((error: unknown) => {
      throw errorCodeOf(error) === 'ENOENT' ? new UserError('Pods are reached with kubectl. Install it.') : error;
    });
    return {exited, close: () => void child.kill()};
  }
}
