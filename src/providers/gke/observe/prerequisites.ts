import {z} from 'zod';
import {allOrThrow} from '../../../base/errors.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {regionOf} from '../config/pool.ts';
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
  /** The `offeringKey` of each offering in the query that does not exist. */
  absent: ReadonlySet<string>;
}

/** A zone, or a machine or GPU type in a zone. `kind` is gcloud's name for the collection. */
export interface Offering {
  kind: 'zones' | 'machine-types' | 'accelerator-types';
  name: string;
  zone: string;
}

export const offeringKey = ({kind, name, zone}: Offering) => `${zone}/${kind}/${name}`;

export interface PrerequisiteQuery {
  offerings: Offering[];
  /** Whether a new node pool needs a resource policy. */
  policies: boolean;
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
  const reads = [
    gcloud.installation(),
    query.versions ? readVersions(gcloud, cluster, observed) : Promise.resolve([]),
    readReservations(gcloud, cluster, query),
    query.policies ? readPolicies(gcloud, cluster) : Promise.resolve(new Map<string, undefined>()),
    findAbsent(gcloud, cluster, query.offerings),
  ] as const;
  await allOrThrow<unknown>(reads);
  const [installation, versions, reservations, policies, absent] = await Promise.all(reads);
  return {gcloud: installation, versions, reservations, policies, absent};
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

async function findAbsent(gcloud: Gcloud, {project}: GkeCluster, wanted: readonly Offering[]): Promise<Set<string>> {
  const checks = [...new Map(wanted.map(each => [offeringKey(each), each]))].map(async ([key, {kind, name, zone}]) => {
    const target = kind === 'zones' ? [zone] : [name, `--zone=${zone}`];
    try {
      await gcloud.read(['compute', kind, 'describe', ...target, `--project=${project}`], z.unknown(), 'name');
      return [];
    } catch (error) {
      if (!(error instanceof GcloudError)) throw error;
      // Any other failure, such as a missing permission, proves nothing.
      return error.kind === 'not-found' || /Unknown zone|Invalid value for field/.test(error.reason) ? [key] : [];
    }
  });
  return new Set((await allOrThrow(checks)).flat());
}
