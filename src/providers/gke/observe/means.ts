import {z} from 'zod';
import {allOrThrow} from '../../../base/errors.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {deviceIn, regionOf, type GkePool} from '../config/pool.ts';
import {locationFlags} from '../gcloud/address.ts';
import {GcloudError} from '../gcloud/errors.ts';
import {supports} from '../gcloud/features.ts';
import type {Gcloud, Installation} from '../gcloud/gcloud.ts';
import type {ObservedCluster} from './cluster.ts';
import {serverConfig} from './replies.ts';
import {describeReservation, listReservations, wholeReservation, type Room} from './reservations.ts';

/** What there is to make changes with. It takes more calls, so it is read only for a plan that has changes. */
export interface Means {
  gcloud: Installation;
  /** The node versions that the cluster's channel offers. */
  versions: string[];
  /** The reservations that were asked about. One that does not exist is not among them. */
  rooms: Room[];
  /** The topology of each of the region's resource policies, by name. */
  policies: ReadonlyMap<string, string | undefined>;
  /** By pool: what gcloud has against its `extraArgs`. */
  objections: ReadonlyMap<string, string>;
}

export interface Questions {
  /** Those that are to get new GKE pools. */
  creating: GkePool[];
  /** Whether a `version` has to be made exact. */
  versions: boolean;
  /** Whether an error has to list the project's reservations. */
  allReservations: boolean;
  reservations: {path: string; zone: string}[];
}

export async function readMeans(
  gcloud: Gcloud,
  cluster: GkeCluster,
  world: ObservedCluster,
  questions: Questions,
): Promise<Means> {
  const placed = questions.creating.some(pool => deviceIn(pool)?.placement === 'workload-policy');
  const reads = [
    gcloud.installation(),
    questions.versions ? readVersions(gcloud, cluster, world) : Promise.resolve([]),
    readRooms(gcloud, cluster, questions),
    placed ? readPolicies(gcloud, cluster) : Promise.resolve(new Map<string, undefined>()),
    readObjections(gcloud, questions.creating),
  ] as const;
  await allOrThrow<unknown>(reads);
  const [installation, versions, rooms, policies, objections] = await Promise.all(reads);
  return {gcloud: installation, versions, rooms, policies, objections};
}

async function readVersions(gcloud: Gcloud, cluster: GkeCluster, world: ObservedCluster): Promise<string[]> {
  const config = await gcloud.read(['container', 'get-server-config', ...locationFlags(cluster)], serverConfig);
  const own = config.channels.find(({channel}) => channel === world.cluster.releaseChannel.channel);
  return own?.validVersions ?? config.validNodeVersions;
}

async function readRooms(gcloud: Gcloud, {project}: GkeCluster, questions: Questions): Promise<Room[]> {
  const named = new Map(questions.reservations.map(each => [`${each.zone} ${each.path}`, each]));
  const reads = [...named.values()].map(async ({path, zone}) => {
    if (path !== wholeReservation(path) && !supports(await gcloud.installation(), "a reservation's block")) return [];
    return describeReservation(gcloud, project, zone, path).catch(unless('not-found'));
  });
  // The list only makes an error more helpful, so it may be denied.
  if (questions.allReservations) reads.push(listReservations(gcloud, project).catch(unless('permission')));
  const rooms = (await allOrThrow(reads)).flat();
  return [...new Map(rooms.map(room => [`${room.zone} ${room.path} ${room.chipType}`, room])).values()];
}

function unless(kind: GcloudError['kind']) {
  return (error: unknown): Room[] => {
    if (error instanceof GcloudError && error.kind === kind) return [];
    throw error;
  };
}

async function readPolicies(gcloud: Gcloud, {project, location}: GkeCluster): Promise<Means['policies']> {
  const policy = z.object({
    name: z.string(),
    selfLink: z.string(),
    workloadPolicy: z.object({acceleratorTopology: z.string().optional()}).optional(),
  });
  const all = await gcloud.read(['compute', 'resource-policies', 'list', `--project=${project}`], z.array(policy));
  const regional = all.filter(({selfLink}) => selfLink.includes(`/regions/${regionOf(location)}/`));
  return new Map(regional.map(({name, workloadPolicy}) => [name, workloadPolicy?.acceleratorTopology]));
}

/** gcloud has no dry run. With one flag that it cannot know, it parses the others and stops before any request. */
async function readObjections(gcloud: Gcloud, pools: readonly GkePool[]): Promise<Means['objections']> {
  const unknowable = '--only-parse-these-flags';
  const asks = pools
    .filter(pool => pool.extraArgs.length > 0)
    .map(async (pool): Promise<[string, string][]> => {
      const track = pool.hostMaintenanceInterval ? ['beta'] : [];
      const command = [...track, 'container', 'node-pools', 'create', pool.name, ...pool.extraArgs, unknowable];
      try {
        await gcloud.read(command, z.unknown());
        return [];
      } catch (error) {
        if (!(error instanceof GcloudError) || error.kind !== 'usage') throw error;
        const objection = error.reason.replace(new RegExp(` ${unknowable}.*`), '');
        return objection === 'unrecognized arguments:' ? [] : [[pool.name, objection]];
      }
    });
  return new Map((await allOrThrow(asks)).flat());
}
