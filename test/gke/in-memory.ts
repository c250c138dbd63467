// The product against the stand-in's cluster, with no gcloud in between: steps' flags become requests here.
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import type {Operation} from '../../src/plan/operations/operation.ts';
import {assemblePlan, type Change} from '../../src/plan/plan.ts';
import {Progress} from '../../src/plan/progress.ts';
import {scopeOf} from '../../src/plan/scope.ts';
import {STAGES} from '../../src/providers/gke/change.ts';
import {diff} from '../../src/providers/gke/diff/diff.ts';
import {GcloudError} from '../../src/providers/gke/gcloud/errors.ts';
import {importGke} from '../../src/providers/gke/import/pools.ts';
import {ClusterApi} from '../../src/providers/gke/observe/cluster-api.ts';
import * as replies from '../../src/providers/gke/observe/replies.ts';
import {withJobs} from '../../src/providers/gke/plan-extras.ts';
import {applyChanges} from '../../src/providers/gke/steps/apply-changes.ts';
import {Cluster, VERSIONS} from '../stand-ins/gke/cluster.ts';
import {ApiError} from '../stand-ins/gke/errors.ts';
import {Workloads} from '../stand-ins/gke/kubernetes.ts';
import {toWire} from '../stand-ins/gke/routes.ts';
import {A, marks, poolsFile} from './files.ts';
import {sendFlags} from './send-flags.ts';

const overWire = (value: unknown) => JSON.parse(toWire(value, '/v1'));

export function seed(cluster: Cluster, name: string, pool: string | undefined, {config = {}, ...fields} = {}) {
  const labels = pool ? marks(pool) : {};
  return cluster.seed({
    name,
    initialNodeCount: 1,
    locations: [A],
    ...fields,
    config: {machineType: 'n2-standard-4', labels, ...config},
  });
}

export function diffOf(
  cluster: Cluster,
  text: string,
  {targets, except, destroy = false, operation = CONVERGE, ...options} = {},
) {
  const input = planInputOf(cluster, text, options);
  const scope = {targets: targets ?? [input.cluster.name], except, operation: destroy ? DESTROY : operation};
  const {plan, problems} = diff(input, scopeOf(input.cluster, scope));
  return {...plan, problems};
}

export function observedOf({state, operations, compute}: Cluster) {
  const byGroup = (sizes: typeof compute.sizes) =>
    new Map(
      [...sizes].flatMap(([pool, zones]) =>
        Object.entries(zones).map(([zone, size]) => [`${zone}/gke-${pool}-grp`, size]),
      ),
    );
  return {
    cluster: replies.cluster.parse(overWire(state)),
    operations: operations.all.map(each => replies.operation.parse(each)),
    groupSizes: byGroup(compute.sizes),
    groupShortfalls: byGroup(compute.shortfalls),
  };
}

export function planInputOf(
  cluster: Cluster,
  text: string,
  {
    policy = '',
    release = 588,
    reservations = reservationsOf(cluster),
    xpkResources,
    observed = {},
    now = Date.now(),
  } = {},
) {
  const file = parsePoolsFile('nodepools.yaml', text);
  const [wanted] = file.clusters;
  const policies = new Map(cluster.compute.policies.map(each => [each.name, each.workloadPolicy?.acceleratorTopology]));
  return {
    owner: file.owner,
    cluster: wanted,
    policy: parsePolicy('policy.yml', policy),
    locate: path => file.locate(['clusters', wanted.name, ...path]),
    observed: {...observedOf(cluster), ...observed},
    prerequisites: {gcloud: {release, beta: false}, versions: VERSIONS, reservations, policies, absent: new Set()},
    xpkResources,
    timeOfDay: () => now,
  };
}

function reservationsOf({compute, project}: Cluster) {
  return compute.reservations.map(({name, zone, machineType}) => {
    const {count, inUseCount} = compute.handle(
      'GET',
      `${project}/zones/${zone}/reservations/${name}`,
    ).specificReservation;
    return {path: name, zone, machineType, free: count - inUseCount};
  });
}

/** Runs the first `maxSteps` steps of a plan, as an interrupted run would. */
export function runPlan(cluster: Cluster, {changes}, maxSteps = Infinity): void {
  const steps = STAGES.flatMap(stage => changes.flatMap(({details}) => (details.stage === stage ? details.steps : [])));
  for (const {kind, pool, flags = [], name, topology} of steps.slice(0, maxSteps)) {
    if (kind === 'workload-policy')
      cluster.compute.addPolicy('us-east5', {name, workloadPolicy: {acceleratorTopology: topology}});
    else if (kind !== 'grow') sendFlags(cluster, kind, pool, flags);
    cluster.operations.finish();
  }
}

interface ApplyOptions {
  policy?: string;
  operation?: Operation;
  /** The time of day. */
  now?: number;
  workloads?: Workloads;
  allowEvict?: string[];
  /** Why a change may not begin now, as outside its window. */
  reasonToWait?: (change: Change) => string | undefined;
  stop?: AbortSignal;
  /** Called before each request that changes a node pool. It may throw an `ApiError`. */
  onRequest?: (kind: string, pool: string) => void;
  /** What gcloud objects to when it is given a command to check. */
  flagError?: string;
  /** The run hangs for ever once it has sent a request of this kind, as if it had been killed. */
  killAfter?: {kind: string; onKill: (value?: unknown) => void};
  /** Called with the time that has passed, whenever the run sleeps. */
  onSleep?: (elapsedMs: number) => void;
}

/** Plans and applies with the product's own steps, on a clock that never waits. Operations end at the next poll. */
export async function applyInMemory(cluster: Cluster, text: string, options: ApplyOptions = {}) {
  const {policy, operation, now, allowEvict, stop = new AbortController().signal, onSleep} = options;
  const gcloud = gcloudFor(cluster, options);
  const warnings: string[] = [];
  const log = {info() {}, warn: (where: string, message: string) => void warnings.push(`${where}: ${message}`)};
  const start = Date.now();
  let elapsed = 0;
  const clock = {
    now: () => start + elapsed,
    async sleep(ms: number) {
      await new Promise(setImmediate);
      elapsed += ms;
      onSleep?.(elapsed);
    },
  };
  const input = planInputOf(cluster, text, {policy, now});
  const {problems, ...planned} = diffOf(cluster, text, {policy, operation, now});
  if (problems.length > 0) throw new Error(problems.join('\n'));
  const part = await withJobs(new ClusterApi(gcloud, input.observed.cluster, clock), input, planned, start);
  const plan = assemblePlan('acme', [part]);
  const progress = new Progress(plan, stop, {clock, allowEvict, reasonToWait: options.reasonToWait});
  await applyChanges(part.changes, input, gcloud, {log, clock}, progress);
  return {...progress.outcome(), warnings, plan, elapsed};
}

function gcloudFor(
  cluster: Cluster,
  {workloads = new Workloads(cluster), onRequest, killAfter, flagError}: ApplyOptions,
) {
  return {
    async probe() {
      if (flagError) throw new GcloudError('train', 'usage', flagError);
    },
    accessToken: async () => 'token',
    httpClient: () => ({
      async request(url: string, {method = 'GET', body = 'null'}) {
        const [status, reply] = workloads.handle(method, new URL(url), JSON.parse(body));
        return {status, text: JSON.stringify(reply)};
      },
    }),
    async read(args: string[], schema) {
      if (!args.includes('operations')) return schema.parse(overWire(cluster.state));
      cluster.operations.finish();
      return schema.parse(cluster.operations.all);
    },
    async readPartial(_args: string[], schema) {
      const {items} = cluster.compute.handle('GET', `${cluster.project}/aggregated/instanceGroupManagers`);
      return {items: schema.parse(Object.values(items).flatMap(({instanceGroupManagers}) => instanceGroupManagers))};
    },
    async change([, , kind, subject, ...flags]: string[], _schema, stop: AbortSignal) {
      const pool = flags.find(flag => flag.startsWith('--node-pool='))?.split('=')[1] ?? subject;
      try {
        if (stop.aborted) return undefined;
        onRequest?.(kind, pool);
        const {name} = sendFlags(cluster, kind, pool, flags);
        return kind === killAfter?.kind ? await new Promise(() => killAfter.onKill()) : name;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        throw new GcloudError(
          'train',
          /incompatible operation/.test(error.message) ? 'busy' : 'refused',
          error.message,
        );
      }
    },
  };
}

/** A cluster on which a file has been applied. */
export function clusterWith(pools: object, options = {}, cluster = new Cluster()): Cluster {
  runPlan(cluster, diffOf(cluster, poolsFile(pools), options));
  return cluster;
}

/** The file that `import gke` writes, with more keys for some of its pools, and the import's notes. */
export function importOf(cluster: Cluster) {
  const address = {project: 'acme-ml', location: 'us-east5', gkeName: 'train'};
  const {clusters, notes} = importGke('train', address, observedOf(cluster));
  const {pools} = clusters.train;
  const withKeys = (more = {}) =>
    poolsFile(Object.fromEntries(Object.entries(pools).map(([name, keys]) => [name, {...keys, ...more[name]}])));
  return {pools, notes, withKeys};
}
