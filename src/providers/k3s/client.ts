import {allOrThrow, messageOf, UserError} from '../../base/errors.ts';
import {count} from '../../base/text.ts';
import {workloads, WORKLOADS, type Workloads} from '../../kubernetes/workloads.ts';
import type {
  ApplyRun,
  ClusterAccess,
  ClusterClient,
  ClusterStatus,
  PreparedPlan,
  VersionBump,
} from '../../plan/cluster-client.ts';
import {EVERYTHING, type ClusterScope} from '../../plan/scope.ts';
import type {ConnectContext} from '../context.ts';
import {grantAccess, revokeAccess} from './access.ts';
import type {Api} from './api/kubectl.ts';
import {changesOf} from './changes.ts';
import {SERVERS, type K3sCluster} from './config/cluster.ts';
import {clusterContextOf} from './context.ts';
import {removalsOf, type Agenda} from './diff/agenda.ts';
import {drainsOf, drainWarnings} from './diff/cautions.ts';
import {diff} from './diff/diff.ts';
import {channelsToCross, compareTags} from './diff/versions.ts';
import {ClusterLock} from './lock.ts';
import {observe, type ClusterContext} from './observe/observe.ts';
import {Mirror, RELEASES_SITE} from './releases/mirror.ts';
import {Releases} from './releases/releases.ts';
import {checkWithInstalledReleases} from './settings-check.ts';
import {statusOf} from './status.ts';
import {Execution} from './steps/execution.ts';
import {preflight} from './steps/preflight.ts';
import {carryOut} from './steps/runbook.ts';

export class K3sClient implements ClusterClient {
  readonly #site: ClusterContext;
  readonly #releases: Releases;
  #lock: ClusterLock | undefined;

  constructor(cluster: K3sCluster, context: ConnectContext) {
    const {credentials, env, clock} = context;
    this.#site = clusterContextOf(cluster, context);
    this.#releases = new Releases(new Mirror(credentials.k3sMirror, env, clock), cluster.airgap);
  }

  async plan(scope: ClusterScope): Promise<PreparedPlan> {
    const [site, releases] = [this.#site, this.#releases];
    const {cluster} = site;
    const {world, api} = await observe(site);
    const stops = channelsToCross({cluster, scope, world}).map(
      async name => [name, await releases.newest(name)] as const,
    );
    const agenda = diff({...site, scope, world, channels: new Map(await allOrThrow(stops))});
    await checkWithInstalledReleases(site, world, agenda);
    const {running, warnings} = world.apiState ? await this.#readWorkloads(api, agenda) : {warnings: []};
    const changes = await changesOf(cluster.name, agenda, releases, running);

    const obstacles = agenda.obstacles.map(obstacle => `${obstacle} An apply stops at this.`);
    return {
      plan: {
        changes: [...changes.values()],
        pools: agenda.pools,
        skipped: agenda.skipped,
        warnings: [...obstacles, ...agenda.warnings, ...warnings],
      },
      preflight: () => preflight(site, agenda),
      apply: async (run: ApplyRun) => {
        await carryOut(new Execution({site, agenda, changes, releases, run, lock: this.#lock}));
        if (agenda.blind) await this.#refuseLeftovers(scope);
      },
    };
  }

  async lock(holder: string): Promise<() => Promise<void>> {
    const lock = new ClusterLock(this.#site, holder);
    await lock.take();
    this.#lock = lock;
    return () => {
      this.#lock = undefined;
      return lock.release();
    };
  }

  async status(): Promise<ClusterStatus> {
    const {world} = await observe(this.#site);
    return statusOf({...this.#site, scope: EVERYTHING, world, channels: new Map()});
  }

  /** A pool's own `version` is there to hold it back, so only the cluster's is raised. */
  async findUpgrades(scope: ClusterScope): Promise<VersionBump[]> {
    const {name, version, channel} = this.#site.cluster;
    if (!scope.includes(SERVERS)) return [];
    const newest = await this.#releases.newest(channel);
    const releaseNotes = `${RELEASES_SITE}/tag/${encodeURIComponent(newest)}`;
    return compareTags(newest, version) > 0
      ? [{cluster: name, pool: null, from: version, to: newest, releaseNotes}]
      : [];
  }

  grantAccess(expiresMs: number): Promise<ClusterAccess> {
    return grantAccess(this.#site, expiresMs);
  }

  revokeAccess(grant?: string): Promise<void> {
    return revokeAccess(this.#site, grant);
  }

  /** They only go into the wording, so a failure to read them is a warning. */
  async #readWorkloads(api: Api, agenda: Agenda): Promise<{running?: Workloads; warnings: string[]}> {
    const {name} = this.#site.cluster;
    if (drainsOf(agenda).size === 0 && removalsOf(agenda).length === 0) return {warnings: []};
    try {
      const running = await api.read(WORKLOADS, workloads);
      return {running, warnings: drainWarnings(name, agenda, running)};
    } catch (error) {
      return {warnings: [`${messageOf(error)} What would block a drain, or go with a node, is not known.`]};
    }
  }

  /** A plan made with no API could not see the rest, so its success must not pass for "all is applied". */
  async #refuseLeftovers(scope: ClusterScope): Promise<void> {
    const left = (await this.plan(scope)).plan.changes.length;
    if (left > 0)
      throw new UserError(`${this.#site.cluster.name}: ${count(left, 'change')} still to make. Plan again.`);
  }
}
