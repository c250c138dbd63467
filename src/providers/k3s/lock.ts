// Prevents concurrent applies: a file lock on a majority of the servers, held by open SSH connections.
import {randomBytes} from 'node:crypto';
import {Refusal, UserError} from '../../base/errors.ts';
import {compareNames} from '../../base/text.ts';
import type {Connection} from '../../ssh/connection.ts';
import {SshError} from '../../ssh/errors.ts';
import type {SshSession} from '../../ssh/session.ts';
import {SERVERS} from './config/cluster.ts';
import {isDown} from './diff/observed-nodes.ts';
import {quorumOf} from './diff/control-plane.ts';
import type {ClusterContext} from './observe/observe.ts';
import {firstLine} from './observe/ports.ts';
import {SCRIPTS} from './shell/scripts.ts';

const HEARTBEAT_MS = 10_000;

export class ClusterLock {
  readonly #cluster: string;
  readonly #servers: Connection[];
  readonly #quorum: number;
  readonly #claim: string;
  readonly #held = new Map<Connection, SshSession>();
  readonly #everHeld = new Set<Connection>();
  #heartbeat: NodeJS.Timeout | undefined;
  #taking: Promise<void> | undefined;
  #lapsed = false;
  /** Set if another run took the lock while a connection was down. This run's observed state may then be stale. */
  #lost: Refusal | undefined;

  constructor(context: ClusterContext, holder: string) {
    const hosts = context.cluster.pools.find(pool => pool.name === SERVERS)?.hosts ?? [];
    this.#cluster = context.cluster.name;
    this.#quorum = quorumOf(hosts.length);
    // Every run locks in the same order, so the first server decides between two runs that start together.
    this.#servers = hosts
      .filter(host => host.maintenance === undefined)
      .toSorted((a, b) => compareNames(a.address, b.address))
      .map(host => context.connect(host, SERVERS));
    const since = new Date(context.clock.now()).toISOString().replace(/\.\d+/, '');
    this.#claim = `${randomBytes(8).toString('hex')} ${holder.replace(/\s+/g, ' ').slice(0, 400)}, since ${since}`;
  }

  async take(): Promise<void> {
    this.#heartbeat = setInterval(() => this.#sendHeartbeat(), HEARTBEAT_MS).unref();
    try {
      await this.confirm();
    } catch (error) {
      await this.release();
      throw error;
    }
  }

  /** Reacquires any lock that a dropped connection released. Throws if another run took it first. */
  async confirm(): Promise<void> {
    if (this.#lost) throw this.#lost;
    if (this.#held.size >= this.#quorum && !this.#lapsed) return;
    await (this.#taking ??= this.#takeMissing().finally(() => (this.#taking = undefined)));
  }

  async release(): Promise<void> {
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    await this.#taking?.catch(() => {});
    const ending = [...this.#held.values()].map(async session => {
      const deadline = setTimeout(() => session.close(), 5000);
      session.stdin.end();
      await session.exited;
      clearTimeout(deadline);
    });
    await Promise.all(ending);
  }

  #sendHeartbeat(): void {
    for (const session of this.#held.values()) session.stdin.write('.');
    // A failure is reported by the next step, which confirms the lock again.
    this.confirm().catch(() => {});
  }

  async #takeMissing(): Promise<void> {
    const faults: UserError[] = [];
    let staleHolds = 0;
    for (const server of this.#servers.filter(each => !this.#held.has(each))) {
      try {
        if (!(await this.#takeOn(server))) staleHolds++;
      } catch (error) {
        if (error instanceof Refusal || !(error instanceof UserError)) throw error;
        faults.push(error);
      }
    }
    if (this.#held.size + staleHolds >= this.#quorum) {
      this.#lapsed = staleHolds > 0;
      return;
    }
    const why = `${this.#cluster}: an apply must lock more than half of its servers.`;
    throw (
      faults.find(fault => !isDown(fault)) ?? new UserError([why, ...faults.map(fault => fault.message)].join('\n'))
    );
  }

  /**
   * False if an earlier connection of this run still holds the lock, because the server has not noticed that it
   * dropped.
   */
  async #takeOn(server: Connection): Promise<boolean> {
    const session = await server.open(SCRIPTS.lock, {args: [this.#claim], as: 'root'});
    const answer = await firstLine(session);
    const [, state, claim = ''] = /^(held|busy) (.*)/.exec(answer) ?? [];
    const isAnotherRun = claim !== '' && claim !== this.#claim;
    if (state === 'held' && !(isAnotherRun && this.#everHeld.has(server))) {
      this.#held.set(server, session);
      this.#everHeld.add(server);
      void session.exited.then(() => {
        this.#held.delete(server);
        this.#lapsed = true;
        if (this.#heartbeat) this.#sendHeartbeat();
      });
      return true;
    }
    session.close();
    if (!state) throw new SshError('unreachable', 'did not answer a request for the lock.', server.where);
    if (claim === this.#claim) return false;
    const holder = claim.replace(/^\S* ?/, '') || 'another apply';
    this.#lost = new Refusal(`${this.#cluster} is being changed by ${holder}. Try again when that apply has finished.`);
    throw this.#lost;
  }
}
