import {UserError} from '../../base/errors.ts';
import {poll} from '../../base/retry.ts';
import {list} from '../../base/text.ts';
import type {
  ClusterAccess,
  ClusterClient,
  ClusterStatus,
  PreparedPlan,
  ProviderContext,
  VersionBump,
} from '../../plan/cluster-client.ts';
import type {ClusterScope} from '../../plan/scope.ts';
import {accessTo} from './access.ts';
import {applyChanges} from './steps/apply-changes.ts';
import type {GkeCluster} from './config/cluster.ts';
import type {GkePool} from './config/pool.ts';
import {diff} from './diff/diff.ts';
import type {GkePlanInput} from './diff/plan-builder.ts';
import {groupByPool} from './diff/assignment.ts';
import {Gcloud} from './gcloud/gcloud.ts';
import {liftCordons} from './lift-cordons.ts';
import {ClusterApi} from './observe/cluster-api.ts';
import {describeCluster, observe, type ObservedCluster} from './observe/cluster.ts';
import {readPrerequisites} from './observe/prerequisites.ts';
import {readUsage} from './observe/usage.ts';
import {XpkConfigMap} from './observe/xpk-config-map.ts';
import {handlerFor} from './operations/index.ts';
import {findFlagProblems, withJobs} from './plan-extras.ts';
import {acceleratedPools, statusOf} from './status.ts';
import {versionBumpsFor} from './upgrades.ts';

const SETTLE_POLLING = {timeoutMs: 120_000, intervalMs: 5000};

export class GkeClient implements ClusterClient {
  readonly #cluster: GkeCluster;
  readonly #context: ProviderContext;
  readonly #gcloud: Gcloud;

  constructor(cluster: GkeCluster, context: ProviderContext, {env}: {env: NodeJS.ProcessEnv}) {
    this.#cluster = cluster;
    this.#context = context;
    this.#gcloud = new Gcloud({where: cluster.name, env, clock: context.clock, redactor: context.redactor});
  }

  async plan(scope: ClusterScope): Promise<PreparedPlan> {
    const [cluster, context, gcloud] = [this.#cluster, this.#context, this.#gcloud];
    const observed = await this.#observeSettled(scope);
    if (observed.cluster.autopilot.enabled) {
      throw new UserError(
        `${context.locate([])}: ${cluster.name} is an Autopilot cluster, whose nodes are managed by GKE alone. Use a Standard cluster.`,
      );
    }
    const api = new ClusterApi(gcloud, observed.cluster, context.clock);
    const xpkResources = cluster.xpk ? await new XpkConfigMap(api, cluster).read() : undefined;
    const input: GkePlanInput = {...context, cluster, observed, xpkResources};

    const firstPass = diff(input, scope);
    const isEmpty = firstPass.plan.changes.length + firstPass.problems.length === 0;
    const planned = isEmpty
      ? firstPass
      : diff({...input, prerequisites: await readPrerequisites(gcloud, cluster, observed, firstPass.query)}, scope);
    const problems = [...planned.problems, ...(await findFlagProblems(gcloud, input, planned))];
    if (problems.length > 0) throw new UserError(problems.join('\n'));
    const plan = await withJobs(api, input, planned.plan, context.clock.now());
    return {plan, apply: run => applyChanges(plan.changes, input, gcloud, context, run)};
  }

  /**
   * GKE has nowhere to store a lock. It runs one operation per node pool at a time, and concurrent runs choose the same
   * names.
   */
  async lock(): Promise<() => Promise<void>> {
    return async () => {};
  }

  liftCordons(resources: readonly string[]): Promise<string[]> {
    return liftCordons(this.#gcloud, this.#cluster, this.#context, resources);
  }

  async status(): Promise<ClusterStatus> {
    const [cluster, context] = [this.#cluster, this.#context];
    const observed = await observe(this.#gcloud, cluster);
    const api = new ClusterApi(this.#gcloud, observed.cluster, context.clock);
    const usage = await readUsage(api, acceleratedPools(context.owner, cluster, observed));
    return statusOf(context, cluster, observed, usage);
  }

  async findUpgrades(scope: ClusterScope): Promise<VersionBump[]> {
    return versionBumpsFor(
      this.#context.owner,
      this.#cluster,
      await describeCluster(this.#gcloud, this.#cluster),
      scope,
    );
  }

  async grantAccess(): Promise<ClusterAccess> {
    return accessTo(this.#cluster.name, await describeCluster(this.#gcloud, this.#cluster));
  }

  async revokeAccess(): Promise<void> {
    const hint = "Remove the user's IAM role in Google Cloud instead.";
    throw new UserError(`${this.#cluster.name}: a GKE kubeconfig holds no token to revoke. ${hint}`);
  }

  /** Waits briefly for GKE operations on our node pools to end, such as those that an interrupted run started. */
  async #observeSettled(scope: ClusterScope): Promise<ObservedCluster> {
    const [cluster, {owner, clock, log}] = [this.#cluster, this.#context];
    const desired = handlerFor(scope).desiredPools(cluster);
    const track = await this.#trackFor(desired.filter(pool => scope.includes(pool.name)));
    const observeCluster = () => observe(this.#gcloud, cluster, track);
    const busyIn = ({cluster: {nodePools}}: ObservedCluster) =>
      [...groupByPool(owner, cluster, nodePools, desired)]
        .flatMap(([pool, livePools]) => (scope.includes(pool) ? livePools : []))
        .filter(live => ['PROVISIONING', 'RECONCILING', 'STOPPING'].includes(live.status))
        .map(live => live.name);

    let observed = await observeCluster();
    if (busyIn(observed).length === 0) return observed;
    log.info(cluster.name, `waiting for GKE to finish with ${list(busyIn(observed), {max: 5})}`);
    await poll(
      clock,
      SETTLE_POLLING,
      async () => busyIn((observed = await observeCluster())).length === 0 || undefined,
    );
    return observed;
  }

  /** Checks for the beta component first, because `gcloud beta` would otherwise start an installer. */
  async #trackFor(pools: readonly GkePool[]): Promise<'ga' | 'beta'> {
    const pool = pools.find(each => each.hostMaintenanceInterval);
    if (!pool) return 'ga';
    if ((await this.#gcloud.installation()).beta) return 'beta';
    const position = this.#context.locate(['pools', pool.name, 'hostMaintenanceInterval']);
    throw new UserError(
      `${position}: "hostMaintenanceInterval" needs gcloud's beta component. Run "gcloud components install beta", or remove the key.`,
    );
  }
}
