import {allOrThrow, messageOf, UserError} from '../../base/errors.ts';
import {count} from '../../base/text.ts';
import {drainWarnings} from '../../kubernetes/drain.ts';
import {readWorkloads, type Workloads} from '../../kubernetes/workloads.ts';
import type {BackupStore} from '../../plan/backups.ts';
import type {
  ApplyRun,
  ClusterAccess,
  ClusterClient,
  ClusterStatus,
  PreparedPlan,
  VersionBump,
} from '../../plan/cluster-client.ts';
import type {GrantStore} from '../../plan/grants.ts';
import {EVERYTHING, type ClusterScope} from '../../plan/scope.ts';
import type {ConnectContext} from '../context.ts';
import {grantAccess, grantStoreOf, revokeAccess} from './access.ts';
import type {KubeApi} from './api/kubectl.ts';
import type {K3sNode} from './api/nodes.ts';
import {backupStoreOf} from './backups/store.ts';
import {changesOf} from './changes.ts';
import {SERVERS, type K3sCluster} from './config/cluster.ts';
import {clusterContextOf} from './context.ts';
import {disruptionsOf} from './diff/disruptions.ts';
import {removalsOf, type TaskPlan} from './diff/tasks.ts';
import {drainsOf} from './diff/warnings.ts';
import {compareTags} from './diff/versions.ts';
import {liftCordons} from './lift-cordons.ts';
import {ClusterLock} from './lock.ts';
import {readAcceleratorPods} from './observe/accelerator-pods.ts';
import {observe, type ClusterContext} from './observe/observe.ts';
import {operationOf} from './operations/index.ts';
import {Mirror, RELEASES_SITE} from './releases/mirror.ts';
import {Releases} from './releases/releases.ts';
import {checkWithInstalledReleases} from './settings-check.ts';
import {statusOf} from './status.ts';
import {Execution} from './steps/execution.ts';
import {preflight} from './steps/preflight.ts';

export class K3sClient implements ClusterClient {
  readonly backups: BackupStore;
  readonly grants: GrantStore;
  readonly #context: ClusterContext;
  readonly #releases: Releases;
  #lock: ClusterLock | undefined;

  constructor(cluster: K3sCluster, context: ConnectContext) {
    const {credentials, env, clock} = context;
    this.#context = clusterContextOf(cluster, context);
    this.backups = backupStoreOf(this.#context);
    this.grants = grantStoreOf(this.#context);
    this.#releases = new Releases(new Mirror(credentials.k3sMirror, env, clock), cluster.airgap);
  }

  async plan(scope: ClusterScope): Promise<PreparedPlan> {
    const [context, releases] = [this.#context, this.#releases];
    const {cluster} = context;
    const operation = operationOf(scope);
    const {observed: common, api} = await observe(context);
    const observed = {...common, ...(await operation.observeMore?.(context, common, scope))};
    const input = {...context, scope, observed};
    const channels = (operation.channels?.(input) ?? []).map(
      async name => [name, await releases.newest(name)] as const,
    );
    const taskPlan = operation.diff({...input, channels: new Map(await allOrThrow(channels))});
    await checkWithInstalledReleases(context, observed, taskPlan);
    const {running, warnings} = observed.apiState ? await this.#readWorkloads(api, taskPlan) : {warnings: []};
    const changes = await changesOf(cluster.name, taskPlan, releases, running, observed.now);

    const blockers = taskPlan.blockers.map(blocker => `${blocker} An apply will fail until this is fixed.`);
    return {
      plan: {
        changes: [...changes.values()],
        pools: taskPlan.pools,
        skipped: taskPlan.skipped,
        warnings: [...blockers, ...taskPlan.warnings, ...warnings],
        notes: taskPlan.notes,
        findings: taskPlan.findings,
      },
      preflight: () => preflight(context, taskPlan),
      apply: async (run: ApplyRun) => {
        const observedNodes = observed.apiState?.nodes ?? new Map<string, K3sNode>();
        const observedMembers = observed.apiState?.members ?? [];
        const observations = {observedNodes, observedMembers, observedAt: observed.now};
        const options = {context, taskPlan, ...observations, changes, releases, run, lock: this.#lock};
        await new Execution(options).runSteps(operation.steps(taskPlan));
        if (taskPlan.apiDown && scope.operation.leavesTargets === 'as-file') await this.#refuseLeftovers(scope);
      },
    };
  }

  async lock(holder: string): Promise<() => Promise<void>> {
    const lock = new ClusterLock(this.#context, holder);
    await lock.take();
    this.#lock = lock;
    return () => {
      this.#lock = undefined;
      return lock.release();
    };
  }

  liftCordons(resources: readonly string[]): Promise<string[]> {
    return liftCordons(this.#context, resources);
  }

  async status(): Promise<ClusterStatus> {
    const {observed, api} = await observe(this.#context);
    const pods = await readAcceleratorPods(api.readOne, observed);
    return statusOf({...this.#context, scope: EVERYTHING, observed, channels: new Map()}, pods);
  }

  /** A pool's own `version` is there to hold it back, so only the cluster's is raised. */
  async findUpgrades(scope: ClusterScope): Promise<VersionBump[]> {
    const {name, version, channel} = this.#context.cluster;
    if (!scope.includes(SERVERS)) return [];
    const newest = await this.#releases.newest(channel);
    const releaseNotes = `${RELEASES_SITE}/tag/${encodeURIComponent(newest)}`;
    return compareTags(newest, version) > 0
      ? [{cluster: name, pool: null, from: version, to: newest, releaseNotes}]
      : [];
  }

  grantAccess(expiresMs: number): Promise<ClusterAccess> {
    return grantAccess(this.#context, expiresMs);
  }

  revokeAccess(grant?: string): Promise<void> {
    return revokeAccess(this.#context, grant === undefined ? undefined : [grant]);
  }

  /** Workloads only feed warnings and summaries, so a failure to read them is just a warning. */
  async #readWorkloads(api: KubeApi, taskPlan: TaskPlan): Promise<{running?: Workloads; warnings: string[]}> {
    const {name} = this.#context.cluster;
    const nodes = new Set([...disruptionsOf(taskPlan).values()].map(({node}) => node));
    if (nodes.size === 0 && removalsOf(taskPlan).length === 0) return {warnings: []};
    try {
      const running = await readWorkloads(api.readOne, nodes);
      return {running, warnings: drainWarnings(name, drainsOf(taskPlan), running)};
    } catch (error) {
      return {
        warnings: [
          `${messageOf(error)} Could not check for jobs, for pods that would block a drain, or for local volumes that would be lost.`,
        ],
      };
    }
  }

  /** A plan made while the API was down is incomplete, so applying it must not be reported as fully converged. */
  async #refuseLeftovers(scope: ClusterScope): Promise<void> {
    const left = (await this.plan(scope)).plan.changes.length;
    if (left > 0)
      throw new UserError(`${this.#context.cluster.name}: ${count(left, 'change')} still to make. Plan again.`);
  }
}
