import {z} from 'zod';
import {allOrThrow} from '../../../base/errors.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {deviceIn, regionOf, type GkePool} from '../config/pool.ts';
import {locationFlags} from '../gcloud/address.ts';
import {GcloudError} from '../gcloud/errors.ts';
import {supports} from '../gcloud/features.ts';
import type {Gcloud, GcloudInstallation} from '../gcloud/gcloud.ts';
import type {ObservedCluster} from './cluster.ts';
import {serverConfig} from './replies.ts';
import {describeReservation, listReservations, parentReservation, type ReservationCapacity} from './reservations.ts';

/** What changes depend on. Reading it takes extra gcloud calls, so it is skipped for a plan without changes. */
export interface Prerequisites {
  gcloud: GcloudInstallation;
  /** The node versions that the cluster's channel offers. */
  versions: string[];
  /** The reservations in the query that exist. */
  reservations: ReservationCapacity[];
  /** The topology of each of the region's resource policies, by name. */
  policies: ReadonlyMap<string, string | undefined>;
  /** By pool name: gcloud's usage error for its `extraArgs`. */
  extraArgsErrors: ReadonlyMap<string, string>;
}

export interface PrerequisiteQuery {
  /** The pools that get new GKE node pools. */
  creating: GkePool[];
  /** Whether a `version` has to be resolved to an exact one. */
  versions: boolean;
  /** Whether an error has to list the project's reservations. */
  allReservations: boolean;
  reservations: {path: string; zone: string}[];
}

export async function readPrerequisites(
  gcloud: Gcloud,
  cluster: GkeCluster,
  observed: ObservedCluster,
  query: PrerequisiteQuery,
): Promise<Prerequisites> {
  const placed = query.creating.some(pool => deviceIn(pool)?.placement === 'workload-policy');
  const reads = [
    gcloud.installation(),
    query.versions ? readVersions(gcloud, cluster, observed) : Promise.resolve([]),
    readReservations(gcloud, cluster, query),
    placed ? readPolicies(gcloud, cluster) : Promise.resolve(new Map<string, undefined>()),
    checkExtraArgsWithGcloud(gcloud, query.creating),
  ] as const;
  await allOrThrow<unknown>(reads);
  const [installation, versions, reservations, policies, extraArgsErrors] = await Promise.all(reads);
  return {gcloud: installation, versions, reservations, policies, extraArgsErrors};
}

async function readVersions(gcloud: Gcloud, cluster: GkeCluster, observed: ObservedCluster): Promise<string[]> {
  const config = await gcloud.read(['container', 'get-server-config', ...locationFlags(cluster)], serverConfig);
  const own = config.channels.find(({channel}) => channel === observed.cluster.releaseChannel.channel);
  return own?.validVersions ?? config.validNodeVersions;
}

async function readReservations(
  gcloud: Gcloud,
  {project}: GkeCluster,
  query: PrerequisiteQuery,
): Promise<ReservationCapacity[]> {
  const named = new Map(query.reservations.map(each => [`${each.zone} ${each.path}`, each]));
  const reads = [...named.values()].map(async ({path, zone}) => {
    if (path !== parentReservation(path) && !supports(await gcloud.installation(), "a reservation's block")) return [];
    return describeReservation(gcloud, project, zone, path).catch(emptyOn('not-found'));
  });
  // The list only improves an error message, so a missing permission is ignored.
  if (query.allReservations) reads.push(listReservations(gcloud, project).catch(emptyOn('permission')));
  const reservations = (await allOrThrow(reads)).flat();
  return [
    ...new Map(
      reservations.map(capacity => [`${capacity.zone} ${capacity.path} ${capacity.chipType}`, capacity]),
    ).values(),
  ];
}

function emptyOn(kind: GcloudError['kind']) {
  return (error: unknown): ReservationCapacity[] => {
    if (error instanceof GcloudError && error.kind === kind) return [];
    throw error;
  };
}

async function readPolicies(gcloud: Gcloud, {project, location}: GkeCluster): Promise<Prerequisites['policies']> {
  const policy = z.object({
    name: z.string(),
    selfLink: z.string(),
    workloadPolicy: z.object({acceleratorTopology: z.string().optional()}).optional(),
  });
  const all = await gcloud.read(['compute', 'resource-policies', 'list', `--project=${project}`], z.array(policy));
  const regional = all.filter(({selfLink}) => selfLink.includes(`/regions/${regionOf(location)}/`));
  return new Map(regional.map(({name, workloadPolicy}) => [name, workloadPolicy?.acceleratorTopology]));
}

/** gcloud has no dry run. Given one invalid flag, it parses the others and exits before it sends any request. */
async function checkExtraArgsWithGcloud(
  gcloud: Gcloud,
  pools: readonly GkePool[],
): Promise<Prerequisites['extraArgsErrors']> {
  const invalidFlag = '--only-parse-these-flags';
  const checks = pools
    .filter(pool => pool.extraArgs.length > 0)
    .map(async (pool): Promise<[string, string][]> => {
      const track = pool.hostMaintenanceInterval ? ['beta'] : [];
      const command = [...track, 'container', 'node-pools', 'create', pool.name, ...pool.extraArgs, invalidFlag];
      try {
        await gcloud.read(command, z.unknown());
        return [];
      } catch (error) {
        if (!(error instanceof GcloudError) || error.kind !== 'usage') throw error;
        const argsError = error.reason.replace(new RegExp(` ${invalidFlag}.*`), '');
        return argsError === 'unrecognized arguments:' ? [] : [[pool.name, argsError]];
      }
    });
  return new Map((await allOrThrow(checks)).flat());
}
