import {ensure} from './errors.ts';

interface OperationSpec {
  type: string;
  /** The target pool. Undefined for an operation on the whole cluster. */
  pool?: string;
  /** Applies the change. Returns the error message if it failed. */
  end(): string | undefined | void;
  ms?: number;
  /** How many nodes it recreates. */
  nodes?: number;
}

/** A cluster can run one cluster-wide operation, or one operation per pool up to a quota. */
export class Operations {
  /** How long an operation takes. With 0 it ends before the next request; with Infinity, only on `finish()`. */
  durationMs = 0;
  quota = Infinity;
  /** The highest number of operations that have run concurrently. */
  peak = 0;
  /** As the API shows them. */
  readonly all = [];
  readonly #running = new Map<{name: string}, OperationSpec & {endsAt: number}>();
  readonly #target: {link: string; location: string; cluster: string};

  constructor(target: {link: string; location: string; cluster: string}) {
    this.#target = target;
  }

  get running(): number {
    return this.#running.size;
  }

  /** Throws GKE's error if an operation on this pool, or on the whole cluster, cannot start now. */
  ensureCanStart(pool?: string): void {
    const [other] = [...this.#running].find(([, spec]) => !pool || !spec.pool || spec.pool === pool) ?? [];
    ensure(!other, `Cluster is running incompatible operation ${other?.name}.`);
    ensure(
      this.#running.size < this.quota,
      `Too many operations: cluster "${this.#target.cluster}" hits the concurrent operations quota ${this.quota}, please try again later.`,
      429,
    );
  }

  start(spec: OperationSpec) {
    const {link, location, cluster} = this.#target;
    const serial = this.all.length + 1;
    const name = `operation-${1_790_000_000_000 + serial}-${serial.toString(16).padStart(8, '0')}`;
    const operation = {
      name,
      zone: location,
      location,
      operationType: spec.type,
      status: 'RUNNING',
      selfLink: `${link}/operations/${name}`,
      targetLink: `${link}/clusters/${cluster}${spec.pool ? `/nodePools/${spec.pool}` : ''}`,
      startTime: new Date(1_790_000_000_000 + serial * 1000).toISOString().replace('Z', '123456Z'),
      ...(spec.type === 'UPGRADE_NODES' && {progress: progressOf(spec.nodes, 0)}),
    };
    this.all.push(operation);
    this.#running.set(operation, {...spec, endsAt: Date.now() + (spec.ms ?? this.durationMs)});
    this.peak = Math.max(this.peak, this.#running.size);
    return operation;
  }

  /** Completes the operations that are due by `now`; by default, all of them. */
  finish(now = Infinity): void {
    for (const [operation, spec] of this.#running) {
      if (spec.endsAt > now) continue;
      this.#running.delete(operation);
      const message = spec.end();
      Object.assign(operation, {status: 'DONE'}, message && {statusMessage: message, error: {code: 8, message}});
      if (spec.nodes)
        Object.assign(operation, {progress: progressOf(spec.nodes, message ? spec.nodes - 1 : spec.nodes)});
    }
  }

  /** Cancels an operation part way. Its pool keeps the new version or settings, which some nodes do not have. */
  cancel(operation: {name: string}): void {
    this.#running.get(operation).end();
    this.#running.delete(operation);
    const message = `Operation was aborted: ${operation.name}.`;
    Object.assign(operation, {status: 'DONE', statusMessage: message, error: {code: 10, message}});
  }
}

/** The API's reference describes these metrics, but not which updates lack them. */
function progressOf(total: number | undefined, done: number) {
  const metrics = {NODES_TOTAL: total, NODES_COMPLETE: done, NODES_DONE: done};
  return total ? {metrics: Object.entries(metrics).map(([name, value]) => ({name, intValue: String(value)}))} : {};
}
