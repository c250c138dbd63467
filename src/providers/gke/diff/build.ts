import {count} from '../../../base/text.ts';
import type {PoolStep, Stage} from '../change.ts';
import {deviceIn, type GkePool} from '../config/pool.ts';
import {workloadPolicyName} from '../devices/device.ts';
import {reservationOf, troubleOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {wholeReservation} from '../observe/reservations.ts';
import {blueprintOf, leastOf, mostOf, type Blueprint} from './blueprint.ts';
import {createFlags} from './create-flags.ts';
import type {Draft} from './draft.ts';
import type {Ledger} from './ledger.ts';
import {membersOf, type Member, type Roster} from './members.ts';
import {describeCapacity} from './mismatch.ts';
import {indexOf, Names} from './names.ts';
import {extentBuilt, extentNow} from './outline.ts';
import {checkCreation} from './refusals.ts';
import {deleteSteps, lossOf} from './remove.ts';
import {nodesPerZone} from './sizes.ts';
import {versionFor} from './versions.ts';

/** Plans the changes that make GKE pools: repairs, replacements and new ones. */
export class Builder {
  /** By pool: what each of its new GKE pools will be. */
  readonly built = new Map<string, Blueprint[]>();
  readonly #draft: Draft;
  readonly #ledger: Ledger;
  readonly #names: Names;

  constructor(draft: Draft, ledger: Ledger) {
    this.#draft = draft;
    this.#ledger = ledger;
    this.#names = new Names(draft);
  }

  /** The replacements that leave room in a reservation. They run first, as other changes may count on that room. */
  planReleases({pool, rebuilt}: Roster): void {
    if (!pool) return;
    for (const member of rebuilt) if (this.#releases(pool, member)) this.#planRebuild(pool, member, 'release');
  }

  plan(roster: Roster): void {
    const {pool, kept, rebuilt, missing} = roster;
    if (!pool || rebuilt.length + missing === 0) return;
    checkCreation(this.#draft, pool);
    this.#planWorkloadPolicy(pool);

    const used = new Set([...kept, ...rebuilt].map(({live}) => indexOf(pool, live.name)));
    let next = 0;
    const freeIndex = () => {
      while (used.has(next)) next++;
      return next++;
    };
    for (const member of rebuilt.filter(each => !this.#releases(pool, each))) {
      const name = this.#deletesFirst(pool, member)
        ? member.live.name
        : this.#names.forReplacement(pool, indexOf(pool, member.live.name) ?? freeIndex());
      this.#planRebuild(pool, member, 'change', name);
    }
    for (let made = 0; made < missing; made++) this.#planNew(pool, freeIndex(), membersOf(roster)[0]?.live);
  }

  #deletesFirst(pool: GkePool, {live, broken, misfits}: Member): boolean {
    if (misfits.length === 0) return true;
    if (pool.replace) return pool.replace === 'delete-first';
    return (
      broken || sharesReservation(blueprintOf(this.#draft, pool, live), live, this.#draft.situation.cluster.project)
    );
  }

  #releases(pool: GkePool, member: Member): boolean {
    const {cluster, world} = this.#draft.situation;
    if (!reservationOf(member.live, cluster.project) || !this.#deletesFirst(pool, member)) return false;
    const blueprint = blueprintOf(this.#draft, pool, member.live);
    if (!sharesReservation(blueprint, member.live, cluster.project)) return typeof blueprint.capacity === 'string';
    const [before, after] = [extentNow(world, member.live), extentBuilt(blueprint)];
    return after.nodes * (after.chips?.perNode ?? 1) < before.most * (before.chips?.perNode ?? 1);
  }

  #planNew(pool: GkePool, index: number, sibling: NodePool | undefined): void {
    const blueprint = blueprintOf(this.#draft, pool, sibling);
    const {step, words} = this.#create(blueprint, this.#names.forNew(pool, index));
    this.#draft.add(
      {pool: pool.name, resource: step.pool, action: 'create', impact: 'none', summary: words},
      'change',
      [step],
    );
  }

  /** A pool that keeps its name is deleted first. */
  #planRebuild(pool: GkePool, member: Member, stage: Stage, name = member.live.name): void {
    const draft = this.#draft;
    const {live, misfits} = member;
    const isRepair = misfits.length === 0;
    const deleteFirst = name === live.name;
    if (deleteFirst) this.#ledger.give(live, nodesPerZone(draft.situation.world, live));

    const {step} = this.#create(blueprintOf(draft, pool, live), name, live.version);
    const deletion = deleteSteps(draft, pool.name, member);
    const how = deleteFirst ? 'deletes it, then creates it again' : `creates ${step.pool}, then deletes it`;
    const summary = `${isRepair ? `in ERROR: ${troubleOf(live)}` : misfits.join(', ')} (replaces the pool: ${how})`;
    const change = {
      pool: pool.name,
      resource: live.name,
      action: isRepair ? 'repair' : 'replace',
      impact: 'destructive',
    } as const;
    draft.add(
      {...change, summary, loses: lossOf(draft, live)},
      stage,
      deleteFirst ? [...deletion, step] : [step, ...deletion],
    );
  }

  #create(pool: Blueprint, name: string, oldVersion?: string): {step: PoolStep; words: string} {
    const {capacity, nodes, zones} = pool;
    const reservation =
      typeof capacity === 'string' ? undefined : this.#ledger.take(pool, capacity.reservations, zones, leastOf(nodes));
    const version = versionFor(this.#draft, pool, oldVersion);
    const flags = createFlags(this.#draft, pool, version, reservation);
    this.built.set(pool.name, [...(this.built.get(pool.name) ?? []), pool]);

    const size = `${typeof nodes === 'number' ? '' : `${nodes.min} to `}${count(mostOf(nodes), 'node')}`;
    const place = `${size} in ${zones.length > 1 ? 'each of ' : ''}${zones.join(', ')}`;
    const words = [
      pool.device ?? pool.machineType,
      place,
      describeCapacity(reservation ? {reservations: [reservation]} : capacity),
      version,
    ];
    return {
      step: {kind: 'create', pool: name, flags, beta: pool.hostMaintenanceInterval && true},
      words: words.join(', '),
    };
  }

  #planWorkloadPolicy(pool: GkePool): void {
    const draft = this.#draft;
    const device = deviceIn(pool);
    if (device?.placement !== 'workload-policy' || !device.topology) return;
    const [name, topology] = [workloadPolicyName(device), device.topology];
    const policies = draft.situation.means?.policies;
    if (policies?.has(name)) {
      if (policies.get(name) === topology) return;
      return draft.refuse(
        pool.name,
        ['device'],
        `the resource policy ${name} exists, but is not a workload policy for ${topology}. Delete it, and the next plan makes the right one.`,
      );
    }
    if (draft.changes.some(change => change.resource === name)) return;
    const change = {
      pool: null,
      resource: name,
      action: 'create',
      impact: 'none',
      summary: `a workload policy for ${topology}`,
    } as const;
    draft.add(change, 'prepare', [{kind: 'workload-policy', name, topology}]);
  }
}

export function sharesReservation({capacity}: Pick<GkePool, 'capacity'>, live: NodePool, project: string): boolean {
  const held = reservationOf(live, project);
  return (
    held !== undefined &&
    typeof capacity === 'object' &&
    capacity.reservations.some(path => wholeReservation(path) === wholeReservation(held))
  );
}
