import {count} from '../../../base/text.ts';
import type {PoolStep, ApplyStage} from '../change.ts';
import {deviceIn, type GkePool} from '../config/pool.ts';
import {workloadPolicyName} from '../devices/device.ts';
import {reservationOf, statusMessageOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {parentReservation} from '../observe/reservations.ts';
import {resolvePoolSpec, minNodesOf, maxNodesOf, type ResolvedPoolSpec} from './pool-spec.ts';
import {createFlags} from './create-flags.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ReservationTracker} from './reservation-tracker.ts';
import {membersOf, type PoolMember, type PoolAssignment} from './assignment.ts';
import {describeCapacity} from './replace-reasons.ts';
import {sliceIndexOf, PoolNameAllocator} from './names.ts';
import {sizeOfNewPool, currentSize} from './summary.ts';
import {checkCreation} from './checks.ts';
import {deleteSteps, lossOf} from './remove.ts';
import {nodesPerZone} from './sizes.ts';
import {versionFor} from './versions.ts';

/** Plans the changes that create GKE node pools: repairs, replacements and additions. */
export class CreationPlanner {
  /** One spec for each node pool that the plan creates. */
  readonly created: ResolvedPoolSpec[] = [];
  readonly #builder: GkePlanBuilder;
  readonly #tracker: ReservationTracker;
  readonly #names: PoolNameAllocator;

  constructor(builder: GkePlanBuilder, tracker: ReservationTracker) {
    this.#builder = builder;
    this.#tracker = tracker;
    this.#names = new PoolNameAllocator(builder);
  }

  /** Plans the replacements that free reserved capacity. They run first, because other changes may need it. */
  planReleases({pool, rebuilt}: PoolAssignment): void {
    if (!pool) return;
    for (const member of rebuilt) if (this.#releases(pool, member)) this.#planRebuild(pool, member, 'release');
  }

  plan(assignment: PoolAssignment): void {
    const {pool, kept, rebuilt, missing} = assignment;
    if (!pool || rebuilt.length + missing === 0) return;
    checkCreation(this.#builder, pool);
    this.#planWorkloadPolicy(pool);

    const used = new Set([...kept, ...rebuilt].map(({live}) => sliceIndexOf(pool, live.name)));
    let next = 0;
    const freeIndex = () => {
      while (used.has(next)) next++;
      return next++;
    };
    for (const member of rebuilt.filter(each => !this.#releases(pool, each))) {
      const name = this.#deletesFirst(pool, member)
        ? member.live.name
        : this.#names.forReplacement(pool, sliceIndexOf(pool, member.live.name) ?? freeIndex());
      this.#planRebuild(pool, member, 'change', name);
    }
    for (let created = 0; created < missing; created++)
      this.#planNew(pool, freeIndex(), membersOf(assignment)[0]?.live);
  }

  #deletesFirst(pool: GkePool, {live, broken, replaceReasons}: PoolMember): boolean {
    if (replaceReasons.length === 0) return true;
    if (pool.replace) return pool.replace === 'delete-first';
    return (
      broken || sharesReservation(resolvePoolSpec(this.#builder, pool, live), live, this.#builder.input.cluster.project)
    );
  }

  #releases(pool: GkePool, member: PoolMember): boolean {
    const {cluster, observed} = this.#builder.input;
    if (!reservationOf(member.live, cluster.project) || !this.#deletesFirst(pool, member)) return false;
    const spec = resolvePoolSpec(this.#builder, pool, member.live);
    if (!sharesReservation(spec, member.live, cluster.project)) return typeof spec.capacity === 'string';
    const [before, after] = [currentSize(observed, member.live), sizeOfNewPool(spec)];
    return after.nodes * (after.chips?.perNode ?? 1) < before.maxNodes * (before.chips?.perNode ?? 1);
  }

  #planNew(pool: GkePool, index: number, sibling: NodePool | undefined): void {
    const spec = resolvePoolSpec(this.#builder, pool, sibling);
    const {step, description} = this.#create(spec, this.#names.forNew(pool, index));
    this.#builder.add(
      {pool: pool.name, resource: step.pool, action: 'create', impact: 'none', summary: description},
      'change',
      [step],
    );
  }

  /** If the new node pool has the old one's name, the old one is deleted first. */
  #planRebuild(pool: GkePool, member: PoolMember, stage: ApplyStage, name = member.live.name): void {
    const builder = this.#builder;
    const {live, replaceReasons} = member;
    const isRepair = replaceReasons.length === 0;
    const deleteFirst = name === live.name;
    if (deleteFirst) this.#tracker.release(live, nodesPerZone(builder.input.observed, live));

    const {step} = this.#create(resolvePoolSpec(builder, pool, live), name, live.version);
    const deletion = deleteSteps(builder, pool.name, member);
    const how = deleteFirst ? 'deletes it, then creates it again' : `creates ${step.pool}, then deletes it`;
    const summary = `${isRepair ? `in ERROR: ${statusMessageOf(live)}` : replaceReasons.join(', ')} (replaces the pool: ${how})`;
    const change = {
      pool: pool.name,
      resource: live.name,
      action: isRepair ? 'repair' : 'replace',
      impact: 'destructive',
    } as const;
    builder.add(
      {...change, summary, loses: lossOf(builder, live)},
      stage,
      deleteFirst ? [...deletion, step] : [step, ...deletion],
    );
  }

  #create(pool: ResolvedPoolSpec, name: string, oldVersion?: string): {step: PoolStep; description: string} {
    const {capacity, nodes, zones} = pool;
    const reservation =
      typeof capacity === 'string'
        ? undefined
        : this.#tracker.take(pool, capacity.reservations, zones, minNodesOf(nodes));
    const version = versionFor(this.#builder, pool, oldVersion);
    const flags = createFlags(this.#builder, pool, version, reservation);
    this.created.push(pool);

    const size = `${typeof nodes === 'number' ? '' : `${nodes.min} to `}${count(maxNodesOf(nodes), 'node')}`;
    const sizeAndZones = `${size} in ${zones.length > 1 ? 'each of ' : ''}${zones.join(', ')}`;
    const description = [
      pool.device ?? pool.machineType,
      sizeAndZones,
      describeCapacity(reservation ? {reservations: [reservation]} : capacity),
      version,
    ];
    return {
      step: {kind: 'create', pool: name, flags, beta: pool.hostMaintenanceInterval && true},
      description: description.join(', '),
    };
  }

  #planWorkloadPolicy(pool: GkePool): void {
    const builder = this.#builder;
    const device = deviceIn(pool);
    if (device?.placement !== 'workload-policy' || !device.topology) return;
    const [name, topology] = [workloadPolicyName(device), device.topology];
    const policies = builder.input.prerequisites?.policies;
    if (policies?.has(name)) {
      if (policies.get(name) === topology) return;
      return builder.refuse(
        pool.name,
        ['device'],
        `the resource policy ${name} exists, but is not a workload policy for ${topology}. Delete it, and the next plan will create the right one.`,
      );
    }
    if (builder.changes.some(change => change.resource === name)) return;
    const change = {
      pool: null,
      resource: name,
      action: 'create',
      impact: 'none',
      summary: `a workload policy for ${topology}`,
    } as const;
    builder.add(change, 'prepare', [{kind: 'workload-policy', name, topology}]);
  }
}

export function sharesReservation({capacity}: Pick<GkePool, 'capacity'>, live: NodePool, project: string): boolean {
  const held = reservationOf(live, project);
  return (
    held !== undefined &&
    typeof capacity === 'object' &&
    capacity.reservations.some(path => parentReservation(path) === parentReservation(held))
  );
}
