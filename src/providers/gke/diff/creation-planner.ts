import type {ChangedValue} from '../../../plan/plan.ts';
import type {ApplyStage} from '../change.ts';
import {zoneSizeFor} from '../config/node-count.ts';
import type {GkePool} from '../config/pool.ts';
import {differingFields, needsReplacement} from '../fields/index.ts';
import {reservationOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {SleepingSlice} from '../observe/sleeping-slices.ts';
import {membersOf, type PoolAssignment, type PoolMember} from './assignment.ts';
import {planCreation, type Creation, type CreationRequest} from './attempts.ts';
import {checkNewPool} from './checks.ts';
import {PoolNameAllocator, sliceIndexOf, whoSelectsByName} from './names.ts';
import {planPlacement} from './placement.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {resolvePoolSpec, type ResolvedPoolSpec} from './pool-spec.ts';
import {deleteSteps, deletionOf, lossOf} from './remove.ts';
import {changedValueOf, describeChange} from './replace-reasons.ts';
import {ReservationTracker, sharesReservation} from './reservation-tracker.ts';
import {whyForbidden} from './restorable.ts';
import {findOrphans, savingSteps, survivesDeletion} from './save-settings.ts';
import {nodesPerZone} from './sizes.ts';
import {currentSize, sizeOfNewPool} from './summary.ts';
import {labelValues, taintValues} from './updates.ts';

type WantedAssignment = PoolAssignment & {pool: GkePool};

const isWanted = (assignment: PoolAssignment): assignment is WantedAssignment => assignment.pool !== undefined;

/** Plans the changes that create GKE node pools: repairs, replacements and additions. */
export class CreationPlanner {
  /** One spec for each node pool that the plan creates. */
  readonly created: ResolvedPoolSpec[] = [];
  readonly #builder: GkePlanBuilder;
  readonly #tracker: ReservationTracker;
  readonly #names: PoolNameAllocator;
  readonly #survives = new Map<string, boolean>();

  constructor(builder: GkePlanBuilder, tracker: ReservationTracker) {
    this.#builder = builder;
    this.#tracker = tracker;
    this.#names = new PoolNameAllocator(builder);
  }

  /** Plans the replacements that free reserved capacity. They run first, because other changes may need it. */
  planReleases(assignment: PoolAssignment): void {
    if (!isWanted(assignment)) return;
    const releasing = assignment.rebuilt.filter(member => this.#releases(assignment.pool, member));
    for (const member of releasing) this.#planRebuild(assignment, member, 'release');
  }

  plan(assignment: PoolAssignment): void {
    if (!isWanted(assignment)) return;
    const {pool, kept, rebuilt, missing} = assignment;
    if (rebuilt.length + missing === 0) return;
    checkNewPool(this.#builder, pool);

    const others = rebuilt.filter(each => !this.#releases(pool, each));
    // A slice that is down must come back before a release takes down another, unless it needs the released nodes.
    const stage =
      others.length < rebuilt.length && this.#fitsNow(assignment, others.length + missing) ? 'release' : 'change';
    const orphans = findOrphans(this.#builder, assignment);
    const used = new Set(
      [...[...kept, ...rebuilt].map(({live}) => live), ...orphans].map(({name}) => sliceIndexOf(pool, name)),
    );
    let next = 0;
    const freeIndex = () => {
      while (used.has(next)) next++;
      return next++;
    };
    for (const member of others) {
      const name = this.#deletesFirst(pool, member)
        ? member.live.name
        : this.#names.forReplacement(pool, sliceIndexOf(pool, member.live.name) ?? freeIndex());
      this.#planRebuild(assignment, member, stage, name);
    }
    const members = membersOf(assignment);
    const sibling = (members.find(member => !member.broken) ?? members[0])?.live;
    for (let index = 0; index < missing; index++) {
      const orphan = orphans[index];
      this.#planNew(assignment, orphan?.name ?? this.#names.forNew(pool, freeIndex()), orphan ?? sibling, stage);
    }
  }

  /** Whether this many new slices fit into the reserved nodes that are free before the plan releases any. */
  #fitsNow({pool, rebuilt}: WantedAssignment, slices: number): boolean {
    const spec = resolvePoolSpec(this.#builder, pool, rebuilt[0]?.live);
    return !new ReservationTracker(this.#builder).isFull(spec, slices * zoneSizeFor(spec.nodes, spec.zones.length));
  }

  #deletesFirst(pool: GkePool, {live, broken, replaceReasons}: PoolMember): boolean {
    const {cluster, observed} = this.#builder.input;
    if (replaceReasons.length === 0 || observed.sleepingSlices?.has(live.name)) return true;
    const selector = whoSelectsByName(cluster, pool, live.name);
    if (selector && pool.replace === 'create-first')
      this.#builder.refuse(
        pool.name,
        ['replace'],
        `${selector} select nodes by the name ${live.name}, which a replacement that is created first cannot have. Write "replace: delete-first".`,
      );
    if (pool.replace) return pool.replace === 'delete-first';
    return (
      Boolean(selector ?? broken) ||
      sharesReservation(resolvePoolSpec(this.#builder, pool, live), live, cluster.project)
    );
  }

  #releases(pool: GkePool, member: PoolMember): boolean {
    const {cluster, observed} = this.#builder.input;
    if (observed.sleepingSlices?.has(member.live.name)) return false;
    if (!reservationOf(member.live, cluster.project) || !this.#deletesFirst(pool, member)) return false;
    const spec = resolvePoolSpec(this.#builder, pool, member.live);
    if (!sharesReservation(spec, member.live, cluster.project)) return typeof spec.capacity === 'string';
    const [before, after] = [currentSize(observed, member.live), sizeOfNewPool(spec)];
    return after.nodes * (after.chips?.perNode ?? 1) < before.maxNodes * (before.chips?.perNode ?? 1);
  }

  #planNew(assignment: WantedAssignment, name: string, template: NodePool | undefined, stage: ApplyStage): void {
    const {pool, rebuilt, missing} = assignment;
    const {step, description, fallbackText, drops, mayChangeZones} = this.#create(assignment, {name, template});
    const summary = description + fallbackText;
    this.#builder.add(
      {pool: pool.name, resource: name, action: 'create', impact: 'none', summary, drops},
      stage,
      [step],
      {
        oneFirst: mayChangeZones && rebuilt.length + missing > 1,
      },
    );
  }

  /** If the new node pool has the old one's name, the old one is deleted first. */
  #planRebuild(assignment: WantedAssignment, member: PoolMember, stage: ApplyStage, name = member.live.name): void {
    const builder = this.#builder;
    const {pool, kept, rebuilt, surplus, missing} = assignment;
    const {live, broken, replaceReasons} = member;
    const sleeper = builder.input.observed.sleepingSlices?.get(live.name);
    if (sleeper) return this.#planSleeper(assignment, member, sleeper, stage);
    const isRepair = replaceReasons.length === 0;
    const deleteFirst = name === live.name;
    if (deleteFirst) this.#tracker.release(live, nodesPerZone(builder.input.observed, live));

    // The repair of a failed replacement succeeds the node pool that it was to replace.
    const superseded = isRepair ? surplus.find(each => each.replaceReasons.length > 0)?.live : undefined;
    const succeeds = deleteFirst ? superseded : live;
    const creation = this.#create(assignment, {name, template: live, succeeds});
    const {before, after} =
      deleteFirst && !superseded && !this.#survivesDeletion(assignment)
        ? savingSteps(builder, assignment, live, creation.spec)
        : {before: [], after: []};
    const deletion = deleteSteps(builder, pool.name, member);
    const how = deleteFirst ? 'deletes it, then creates it again' : `creates ${name}, then deletes it`;
    const why = isRepair ? broken : replaceReasons.map(describeChange).join(', ');
    builder.add(
      {
        pool: pool.name,
        resource: live.name,
        action: isRepair ? 'repair' : 'replace',
        impact: 'destructive',
        summary: `${why} (replaces the pool: ${how}${creation.fallbackText})`,
        loses: lossOf(builder, live),
        values: changedValues(pool, member),
        drops: creation.drops,
      },
      stage,
      deleteFirst ? [...before, ...deletion, creation.step, ...after] : [creation.step, ...deletion],
      // A repair beside a healthy slice risks nothing, and must not hold up other repairs if it fails.
      {oneFirst: (rebuilt.length > 1 && (!isRepair || kept.length === 0)) || (creation.mayChangeZones && missing > 0)},
    );
  }

  /** Its saved settings stay until the new one runs. A replacement needs the same consent by night as by day. */
  #planSleeper(
    assignment: WantedAssignment,
    member: PoolMember,
    {holder, remains}: SleepingSlice,
    stage: ApplyStage,
  ): void {
    const {pool, rebuilt, missing} = assignment;
    const {live, replaceReasons} = member;
    const isReplaced = replaceReasons.length > 0;
    const creation = this.#create(assignment, {name: live.name, template: live});
    this.#builder.add(
      {
        pool: pool.name,
        resource: live.name,
        action: isReplaced ? 'replace' : 'create',
        impact: isReplaced ? 'destructive' : 'none',
        summary: `wake, as the file now has it: ${creation.description}${creation.fallbackText}`,
        values: changedValues(pool, member),
        drops: creation.drops,
      },
      stage,
      [...(remains ? [deletionOf(remains)] : []), creation.step, deletionOf(holder)],
      {oneFirst: creation.mayChangeZones && rebuilt.length + missing > 1},
    );
  }

  #survivesDeletion({pool, kept, rebuilt}: WantedAssignment): boolean {
    const known = this.#survives.get(pool.name);
    const survives =
      known ??
      survivesDeletion(
        this.#builder,
        pool,
        [...kept, ...rebuilt].map(({live}) => live),
      );
    this.#survives.set(pool.name, survives);
    return survives;
  }

  #create({pool, kept}: WantedAssignment, request: Omit<CreationRequest, 'pool' | 'siblingZones'>): Creation {
    const {input} = this.#builder;
    const {template} = request;
    const inheritsAccount = template && input.observed.sleepingSlices?.has(template.name) && !pool.serviceAccount;
    const forbidden = inheritsAccount && whyForbidden(input, template.config.serviceAccount);
    if (forbidden) this.#builder.refuse(pool.name, [], `${forbidden}.`);
    const siblingZones = kept[0]?.live.locations.toSorted();
    const creation = planCreation(this.#builder, this.#tracker, {...request, pool, siblingZones});
    planPlacement(this.#builder, creation.spec, template);
    this.created.push(creation.spec);
    return creation;
  }
}

function changedValues(pool: GkePool, {live, replaceReasons}: PoolMember): ChangedValue[] {
  const inPlace = differingFields(pool, live).filter(change => !needsReplacement(change));
  return [...replaceReasons, ...inPlace.map(changedValueOf), ...labelValues(pool, live), ...taintValues(pool, live)];
}
