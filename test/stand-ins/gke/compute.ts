// The Compute Engine resources that node pools depend on: instance groups, reservations and resource policies.
import {ApiError, ensure} from './errors.ts';
import {getOffering} from './offerings.ts';
import {tpuChips} from './pool-rules.ts';

const ROOT = 'https://www.googleapis.com/compute/v1/projects';

export interface ReservationOptions {
  name: string;
  zone: string;
  /** The owning project, for a shared reservation. */
  project?: string;
  machineType: string;
  guestAccelerators?: {acceleratorType: string; acceleratorCount: number}[];
  /** In VMs. */
  count: number;
  /** VMs that something outside the cluster uses. */
  usedElsewhere?: number;
  /** An aggregate reservation, counted in chips, as for TPUs. */
  aggregate?: boolean;
  /** By block, then by sub-block. */
  blocks?: Record<string, Record<string, {count: number; degraded?: boolean}>>;
}

export class Compute {
  readonly reservations: ReservationOptions[] = [];
  readonly policies = [];
  /** By pool, then by zone: the target size of its instance group. */
  readonly sizes = new Map<string, Record<string, number>>();
  /** By pool, then by zone: the VMs that the group is still trying to create. */
  readonly shortfalls = new Map<string, Record<string, number>>();
  /** Zones that an aggregated list cannot reach. */
  readonly unreachable = new Set<string>();
  readonly #project: string;
  readonly #cluster;

  constructor(project: string, cluster) {
    this.#project = project;
    this.#cluster = cluster;
  }

  groupUrl(pool: string, zone: string, kind = 'instanceGroupManagers'): string {
    return `${ROOT}/${this.#project}/zones/${zone}/${kind}/gke-${pool}-grp`;
  }

  runningNodes(pool: string, zone?: string): number {
    const zones = Object.entries(this.sizes.get(pool) ?? {}).filter(([each]) => each === (zone ?? each));
    return zones.reduce((sum, [each, size]) => sum + size - (this.shortfalls.get(pool)?.[each] ?? 0), 0);
  }

  /** The error if the pool's reservation does not have room for this many nodes in the zone. */
  capacityError(pool, zone: string, nodes: number): string | undefined {
    const path = this.#pathOf(pool);
    if (!path || nodes === 0) return undefined;
    const [, project, , name, , block, , subBlock] = path.split('/');
    const reservation = this.#find(project, zone, name);
    if (reservation?.machineType !== pool.config.machineType)
      return `Specified reservation ${name} does not exist, or does not match the instance.`;
    const parts = reservation.blocks?.[block] ?? {};
    const limits: [string, number][] = [
      [`projects/${project}/reservations/${name}`, reservation.count - (reservation.usedElsewhere ?? 0)],
    ];
    if (block) limits.push([path, subBlock ? (parts[subBlock]?.count ?? 0) : total(Object.values(parts))]);
    const own = this.runningNodes(pool.name, zone);
    const fits = limits.every(([prefix, count]) => this.#inUse(prefix, zone) - own + nodes <= count);
    return fits ? undefined : `Specified reservation ${name} does not have available resources for the request.`;
  }

  /** `path` is what follows `/compute/v1/projects/`. */
  handle(method: string, path: string, body) {
    const [project, scope, scopeName, kind, name, ...rest] = path.split('/');
    if (scope === 'aggregated') return {items: this.#aggregate(scopeName)};
    if (!kind || kind === 'machineTypes' || kind === 'acceleratorTypes')
      return getOffering(path, scopeName, kind, name);
    if (kind === 'instanceGroups')
      return {items: this.#groups('instanceGroups').filter(({zone}) => zone.endsWith(scopeName))};
    if (kind === 'autoscalers') return {};
    if (kind === 'operations') return this.#operation(scopeName, this.policies.at(-1));
    if (kind === 'resourcePolicies' && method === 'POST')
      return this.#operation(scopeName, this.addPolicy(scopeName, body));
    const policy = this.policies.find(({selfLink}) => selfLink.endsWith(`/${path}`));
    if (policy) return policy;
    const reservation = kind === 'reservations' && this.#find(project, scopeName, name);
    ensure(reservation, `The resource 'projects/${path}' was not found`, 404);
    if (rest.length === 0) return this.#toApiReservation(reservation);

    const [, block, , subBlock] = rest;
    const parts = reservation.blocks?.[block];
    ensure(parts && (!subBlock || parts[subBlock]), `The resource 'projects/${path}' was not found`, 404);
    const inUseCount = this.#inUse(`projects/${project}/reservations/${name}/${rest.join('/')}`, scopeName);
    const counted = subBlock ? [parts[subBlock]] : Object.values(parts);
    const healthStatus = counted.some(each => each.degraded) ? 'DEGRADED' : 'HEALTHY';
    return {
      resource: {
        name: subBlock ?? block,
        status: 'READY',
        count: total(counted),
        inUseCount,
        healthInfo: {healthStatus},
      },
    };
  }

  addPolicy(region: string, policy) {
    const path = `${this.#project}/regions/${region}/resourcePolicies/${policy.name}`;
    ensure(
      !this.policies.some(({selfLink}) => selfLink.endsWith(path)),
      `The resource 'projects/${path}' already exists`,
      409,
    );
    this.policies.push({
      ...policy,
      status: 'READY',
      region: `${ROOT}/${this.#project}/regions/${region}`,
      selfLink: `${ROOT}/${path}`,
    });
    return this.policies.at(-1);
  }

  #operation(region: string, target) {
    const link = `${ROOT}/${this.#project}/regions/${region}`;
    return {
      name: 'operation-1',
      operationType: 'insert',
      status: 'DONE',
      region: link,
      selfLink: `${link}/operations/operation-1`,
      targetLink: target.selfLink,
    };
  }

  #aggregate(kind: string) {
    const own = this.reservations.filter(({project}) => !project).map(each => this.#toApiReservation(each));
    const all = {instanceGroupManagers: this.#groups(kind), reservations: own, resourcePolicies: this.policies}[kind];
    if (!all) throw new ApiError(404, `The stand-in has no list of ${kind}.`);
    const items = {};
    for (const item of all)
      ((items[(item.zone ?? item.region).split('/').slice(-2).join('/')] ??= {})[kind] ??= []).push(item);
    for (const zone of this.unreachable)
      items[`zones/${zone}`] = {warning: {code: 'UNREACHABLE', message: `The zone ${zone} is unreachable.`}};
    return items;
  }

  #groups(kind: string) {
    return [...this.sizes].flatMap(([pool, sizes]) =>
      Object.entries(sizes).map(([zone, size]) => ({
        name: `gke-${pool}-grp`,
        zone: `${ROOT}/${this.#project}/zones/${zone}`,
        selfLink: this.groupUrl(pool, zone, kind),
        ...(kind === 'instanceGroups'
          ? {size}
          : {
              targetSize: size,
              currentActions: {none: this.runningNodes(pool, zone), creating: size - this.runningNodes(pool, zone)},
              baseInstanceName: `gke-${pool}`,
              instanceGroup: this.groupUrl(pool, zone, 'instanceGroups'),
            }),
      })),
    );
  }

  #find(project: string, zone: string, name: string) {
    return this.reservations.find(
      each => (each.project ?? this.#project) === project && each.zone === zone && each.name === name,
    );
  }

  #pathOf(pool): string | undefined {
    const [value] = pool.config.reservationAffinity?.values ?? [];
    return value && (value.startsWith('projects/') ? value : `projects/${this.#project}/reservations/${value}`);
  }

  #inUse(prefix: string, zone: string): number {
    const users = this.#cluster.nodePools.filter(pool => `${this.#pathOf(pool)}/`.startsWith(`${prefix}/`));
    return users.reduce((sum, pool) => sum + this.runningNodes(pool.name, zone), 0);
  }

  #toApiReservation({
    name,
    zone,
    project = this.#project,
    machineType,
    count,
    usedElsewhere = 0,
    aggregate,
    guestAccelerators,
  }: ReservationOptions) {
    const used = usedElsewhere + this.#inUse(`projects/${project}/reservations/${name}`, zone);
    const acceleratorType = `projects/123456789012/zones/${zone}/acceleratorTypes/${machineType.split('-')[0]}`;
    const chips = (vms: number) =>
      vms ? [{accelerator: {acceleratorType, acceleratorCount: vms * tpuChips(machineType)}}] : [];
    return {
      name,
      zone: `${ROOT}/${project}/zones/${zone}`,
      selfLink: `${ROOT}/${project}/zones/${zone}/reservations/${name}`,
      status: 'READY',
      specificReservationRequired: true,
      ...(aggregate
        ? {aggregateReservation: {reservedResources: chips(count), inUseResources: chips(used)}}
        : {
            specificReservation: {
              count: String(count),
              inUseCount: String(used),
              instanceProperties: {machineType, guestAccelerators},
            },
          }),
    };
  }
}

function total(parts: {count: number}[]): number {
  return parts.reduce((sum, {count}) => sum + count, 0);
}
