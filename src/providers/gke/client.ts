import {poll} from '../../base/clock.ts';
import {UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import type {
  ClusterAccess,
  ClusterClient,
  ClusterStatus,
  PreparedPlan,
  ProviderContext,
  VersionBump,
} from '../../plan/cluster-client.ts';
import {isDestroy} from '../../plan/operations/destroy.ts';
import type {ClusterScope} from '../../plan/scope.ts';
import {accessTo} from './access.ts';
import {applyChanges} from './apply.ts';
import type {GkeCluster} from './config/cluster.ts';
import {diff} from './diff/diff.ts';
import type {Situation} from './diff/draft.ts';
import {groupByPool} from './diff/members.ts';
import {Gcloud} from './gcloud/gcloud.ts';
import {describeCluster, observe, type ObservedCluster} from './observe/cluster.ts';
import {readMeans} from './observe/means.ts';
import {XpkConfigMap} from './observe/xpk-config-map.ts';
import {statusOf} from './status.ts';
import {raisesFor} from './upgrades.ts';

const SETTLING = {timeoutMs: 120_000, intervalMs: 5000};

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
    const world = await this.#observeSettled(scope);
    if (world.cluster.autopilot.enabled) {
      throw new UserError(
        `${context.locate([])}: ${cluster.name} is an Autopilot cluster, whose nodes only GKE can manage. Use a Standard cluster.`,
      );
    }
    const xpkResources = cluster.xpk ? await new XpkConfigMap(gcloud, cluster, world.cluster).read() : undefined;
    const situation: Situation = {...context, cluster, world, xpkResources};

    const sketch = diff(situation, scope);
    const isQuiet = sketch.plan.changes.length + sketch.problems.length === 0;
    const {plan, problems} = isQuiet
      ? sketch
      : diff({...situation, means: await readMeans(gcloud, cluster, world, sketch.questions)}, scope);
    if (problems.length > 0) throw new UserError(problems.join('\n'));
    return {plan, apply: run => applyChanges(plan.changes, situation, gcloud, context, run)};
  }

  /** GKE has nowhere to keep a lock. It runs one operation on a pool at a time, and two runs choose the same names. */
  async lock(): Promise<() => Promise<void>> {
    return async () => {};
  }

  async status(): Promise<ClusterStatus> {
    return statusOf(this.#context.owner, this.#cluster, await observe(this.#gcloud, this.#cluster));
  }

  async findUpgrades(scope: ClusterScope): Promise<VersionBump[]> {
    return raisesFor(this.#context.owner, this.#cluster, await describeCluster(this.#gcloud, this.#cluster), scope);
  }

  async grantAccess(): Promise<ClusterAccess> {
    return accessTo(this.#cluster.name, await describeCluster(this.#gcloud, this.#cluster));
  }

  async revokeAccess(): Promise<void> {
    const hint = "Remove its reader's role in Google Cloud.";
    throw new UserError(`${this.#cluster.name}: a GKE kubeconfig holds no token to revoke. ${hint}`);
  }

  /** Gives operations on our pools, such as those of a run that was cut off, a while to end. */
  async #observeSettled(scope: ClusterScope): Promise<ObservedCluster> {
    const [cluster, {owner, clock, log}] = [this.#cluster, this.#context];
    const track = await this.#trackFor(scope);
    const look = () => observe(this.#gcloud, cluster, track);
    const busyIn = ({cluster: {nodePools}}: ObservedCluster) =>
      [...groupByPool(owner, cluster, nodePools, !isDestroy(scope))]
        .flatMap(([pool, lives]) => (scope.includes(pool) ? lives : []))
        .filter(live => ['PROVISIONING', 'RECONCILING', 'STOPPING'].includes(live.status))
        .map(live => live.name);

    let world = await look();
    if (busyIn(world).length === 0) return world;
    log.info(cluster.name, `waiting for GKE to finish with ${list(busyIn(world), {max: 5})}`);
    await poll(clock, SETTLING, async () => busyIn((world = await look())).length === 0 || undefined);
    return world;
  }

  /** Without the beta component, `gcloud beta` would start an installer. */
  async #trackFor(scope: ClusterScope): Promise<'ga' | 'beta'> {
    const pool = this.#cluster.pools.find(each => each.hostMaintenanceInterval && scope.includes(each.name));
    if (!pool || isDestroy(scope)) return 'ga';
    if ((await this.#gcloud.installation()).beta) return 'beta';
    const place = this.#context.locate(['pools', pool.name, 'hostMaintenanceInterval']);
    throw new UserError(
      `${place}: "hostMaintenanceInterval" needs gcloud's beta component. Run "gcloud components install beta", or remove the key.`,
    );
  }
}
