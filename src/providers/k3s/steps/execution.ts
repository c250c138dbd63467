// What the steps of one apply share.
import {randomBytes} from 'node:crypto';
import pLimit from 'p-limit';
import {UserError} from '../../../base/errors.ts';
import {targetOf} from '../../../config/target.ts';
import type {ApplyRun} from '../../../plan/cluster-client.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {Api} from '../api/kubectl.ts';
import type {Changes} from '../changes.ts';
import {removalsOf, type Agenda, type Machine, type Task} from '../diff/agenda.ts';
import type {ClusterLock} from '../lock.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {ClusterContext} from '../observe/observe.ts';
import type {Releases} from '../releases/releases.ts';
import {NodeWatch} from './node-watch.ts';
import {Remote} from './remote.ts';

interface Parts {
  site: ClusterContext;
  agenda: Agenda;
  changes: Changes;
  releases: Releases;
  run: ApplyRun;
  lock: ClusterLock | undefined;
}

/** k3s advises joining no more than this many at once. */
export const AT_ONCE = 50;
const API_PATIENCE_MS = 180_000;

export class Execution {
  readonly site: ClusterContext;
  readonly agenda: Agenda;
  readonly releases: Releases;
  readonly api: Api;
  readonly watch: NodeWatch;
  /** Names this run's backups, and sorts after earlier ones. */
  readonly stamp: string;
  readonly #parts: Parts;
  readonly #remotes = new Map<HostFacts, Remote>();
  readonly #finished = new Set<Task<unknown>>();
  #failed = false;

  constructor(parts: Parts) {
    const {site, agenda} = parts;
    this.#parts = parts;
    this.site = site;
    this.agenda = agenda;
    this.releases = parts.releases;
    const staying = agenda.peers.filter((peer, index) => index === 0 || !peer.isNew).map(peer => peer.machine);
    const leaving = removalsOf(agenda).flatMap(
      ({removal: {role, machine, first}}) => (role === 'server' && !first && machine) || [],
    );
    const servers = new Set([...staying, ...leaving].map(machine => this.connect(machine)));
    this.api = new Api(site.cluster.name, [...servers], site.clock, API_PATIENCE_MS);
    this.watch = new NodeWatch(this.api);
    this.stamp = `${new Date(site.clock.now()).toISOString().replace(/\D/g, '').slice(0, 14)}-${randomBytes(2).toString('hex')}`;
  }

  /** After a failure or a request to stop, what has begun is finished and nothing more begins. */
  get halted(): boolean {
    return this.#failed || this.#parts.run.stop.aborted;
  }

  connect({ssh, pool}: Machine): Connection {
    return this.site.connect(ssh, pool);
  }

  remoteOf({facts, resource}: Task<unknown>, machine: Machine): Remote {
    if (!facts) throw new UserError(`${resource} was not looked at, so it cannot be changed.`);
    const remote = this.#remotes.get(facts) ?? new Remote(this.site, this.connect(machine), machine, facts);
    this.#remotes.set(facts, remote);
    return remote;
  }

  say(task: Task<unknown>, text: string): void {
    this.site.log.info(`${targetOf({cluster: this.site.cluster.name, pool: task.pool})} ${task.resource}`, text);
  }

  note(text: string): void {
    this.#parts.run.note(text);
  }

  /** Does a part of a task, unless the run has halted. A failure is the task's, and halts the run. */
  async attempt(task: Task<unknown>, work: () => Promise<void>): Promise<void> {
    const change = this.#parts.changes.get(task);
    if (!change || this.#finished.has(task) || this.halted) return;
    try {
      await this.#parts.lock?.confirm();
      this.#parts.run.begin(change);
      await work();
    } catch (error) {
      this.#failed = true;
      this.#finished.add(task);
      this.#parts.run.fail(change, error);
    }
  }

  /** `attempt` for each, `width` at a time. */
  async attemptEach<T extends Task<unknown>>(
    tasks: readonly T[],
    width: number,
    work: (task: T) => Promise<void>,
  ): Promise<void> {
    const limit = pLimit(width);
    await Promise.all(tasks.map(task => limit(() => this.attempt(task, () => work(task)))));
  }

  finish(task: Task<unknown>, text: string): void {
    const change = this.#parts.changes.get(task);
    if (change) this.#parts.run.finish(change);
    this.#finished.add(task);
    this.say(task, text);
  }
}

export function byPool<T extends Task<unknown>>(tasks: readonly T[]): T[][] {
  const pools = [...new Set(tasks.map(task => task.pool))];
  return pools.map(pool => tasks.filter(task => task.pool === pool));
}
