import {count, list} from '../../../base/text.ts';
import {deviceIn, regionOf, type GkePool} from '../config/pool.ts';
import {chipsOfNode} from '../devices/catalogue.ts';
import {builtInGpus} from '../devices/machines.ts';
import {chipsOfPool, reservationOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {parentReservation, type ReservationCapacity} from '../observe/reservations.ts';
import {isMarkedAsleep} from '../sleep-marks.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';

/** Tracks the free capacity of reservations as a plan releases and takes nodes. */
export class ReservationTracker {
  readonly #builder: GkePlanBuilder;
  readonly #capacities: ReservationCapacity[];
  readonly #taken = new Set<ReservationCapacity>();

  constructor(builder: GkePlanBuilder) {
    this.#builder = builder;
    this.#capacities = structuredClone(builder.input.prerequisites?.reservations ?? []);
  }

  /** Marks `nodes` per zone of a live node pool as free. */
  release(live: NodePool, nodes: number): void {
    // The nodes of a sleeping node pool are free already.
    if (!isMarkedAsleep(live)) this.#addFree(live, nodes);
  }

  /** Takes what a sleeping node pool needs to wake. Returns whether the plan's own nodes leave too little for that. */
  isCrowdedOut(live: NodePool, nodes: number): boolean {
    return nodes > 0 && this.#addFree(live, -nodes).some(capacity => capacity.free < 0 && this.#taken.has(capacity));
  }

  /** Returns the capacities that the node pool uses. */
  #addFree(live: NodePool, nodes: number): ReservationCapacity[] {
    const path = reservationOf(live, this.#builder.input.cluster.project);
    const {machineType, accelerators} = live.config;
    const used = (path ? live.locations.flatMap(zone => this.#capacitiesAlong(path, zone)) : []).filter(
      ({chipType}) =>
        !chipType || machineType.startsWith(`${chipType}-`) || accelerators[0]?.acceleratorType === chipType,
    );
    for (const capacity of used) capacity.free += nodes * (capacity.chipType ? (chipsOfPool(live)?.perNode ?? 0) : 1);
    return used;
  }

  /** Takes `nodes` per zone from the first reservation that has enough, and returns its path. */
  take(pool: GkePool, paths: readonly string[], zones: readonly string[], nodes: number): string {
    const builder = this.#builder;
    builder.query.reservations.push(...paths.flatMap(path => zones.map(zone => ({path, zone}))));
    const problems = paths.map(path => zones.flatMap(zone => this.#problemWith(pool, path, zone, nodes) ?? []));
    const chosen = paths.find((_path, index) => problems[index]?.length === 0);
    if (chosen === undefined) builder.refuse(pool.name, ['capacity'], problems.flat().join(' '));
    const used = chosen === undefined || nodes === 0 ? [] : zones.flatMap(zone => this.#capacitiesAlong(chosen, zone));
    for (const capacity of used.filter(each => matchesMachine(each, pool))) {
      capacity.free -= unitsNeeded(capacity, pool, nodes);
      this.#taken.add(capacity);
    }
    return chosen ?? paths[0] ?? '';
  }

  /** Whether every reservation of a new node pool is the right kind, but lacks room for `nodes` per zone. */
  isFull(pool: ResolvedPoolSpec, nodes: number): boolean {
    const {capacity, zones} = pool;
    const fits = (path: string, size: number) => zones.every(zone => !this.#problemWith(pool, path, zone, size));
    return typeof capacity === 'object' && capacity.reservations.every(path => fits(path, 0) && !fits(path, nodes));
  }

  /** Whether a live node pool's reservation has room for `nodes` more per zone, for as long as an upgrade lasts. */
  hasRoomFor(pool: GkePool, live: NodePool, nodes: number): boolean {
    const path = reservationOf(live, this.#builder.input.cluster.project);
    if (!path) return true;
    this.#builder.query.reservations.push(...live.locations.map(zone => ({path, zone})));
    return live.locations
      .flatMap(zone => this.#capacitiesAlong(path, zone))
      .every(capacity => !matchesMachine(capacity, pool) || capacity.free >= unitsNeeded(capacity, pool, nodes));
  }

  /** A sentence for error messages that lists the project's reservations that a pool could use. */
  suggest(pool: GkePool): string {
    const region = regionOf(this.#builder.input.cluster.location);
    this.#builder.query.allReservations = true;
    const usable = this.#capacities
      .filter(
        capacity =>
          (capacity.machineType ?? capacity.chipType) &&
          matchesMachine(capacity, pool) &&
          regionOf(capacity.zone) === region,
      )
      .map(capacity => `${capacity.path} (${capacity.zone}, ${count(capacity.free, unitOf(capacity))} free)`)
      .sort();
    return usable.length > 0
      ? `Reservations for ${pool.machineType}: ${list(usable, {max: 8})}.`
      : `No reservation for ${pool.machineType} was found in ${region}.`;
  }

  /** The reservation, and any block or sub-block, whose capacity a path uses. */
  #capacitiesAlong(path: string, zone: string): ReservationCapacity[] {
    return this.#capacities.filter(capacity => capacity.zone === zone && `${path}/`.startsWith(`${capacity.path}/`));
  }

  #problemWith(pool: GkePool, path: string, zone: string, nodes: number): string | undefined {
    if (!this.#builder.input.prerequisites) return undefined;
    const unsupported = path !== parentReservation(path) && this.#builder.missingFeature("a reservation's block");
    if (unsupported) return `${unsupported}. Update gcloud.`;
    const all = this.#capacitiesAlong(path, zone);
    if (!all.some(capacity => capacity.path === path))
      return `there is no reservation ${path} in ${zone}. Check its name, and "zones".`;
    const capacities = all.filter(capacity => matchesMachine(capacity, pool));
    if (!capacities.some(capacity => capacity.path === parentReservation(path))) {
      const held = list(all.flatMap(capacity => capacity.machineType ?? capacity.chipType ?? []));
      return `the reservation ${path} holds ${held}, not ${pool.machineType}. Choose another.`;
    }
    const reserved = capacities.find(capacity => capacity.machineType);
    const [held, wanted] = [describeGpus(reserved?.gpus), describeGpus(pool.accelerator)];
    // GPUs that come with the machine type need not be listed on either side. A live node pool has passed this already.
    if (reserved && 'settings' in pool && !builtInGpus(pool.machineType) && held !== wanted)
      return `the reservation ${path} holds ${pool.machineType} with ${held}, not with ${wanted}. Choose another, or change "accelerator".`;
    const unusable = capacities.find(capacity => capacity.unusableState);
    if (unusable) return `the reservation ${unusable.path} is ${unusable.unusableState}. Wait, or choose another.`;
    const full = capacities.find(capacity => nodes > 0 && capacity.free < unitsNeeded(capacity, pool, nodes));
    if (!full) return undefined;
    const hint =
      pool.replace === 'create-first'
        ? 'Use "replace: delete-first", or free some of its capacity.'
        : 'Request fewer nodes, or free some of its capacity.';
    const needed = count(unitsNeeded(full, pool, nodes), unitOf(full));
    return `the reservation ${full.path} has room for ${count(Math.max(0, full.free), unitOf(full))} in ${zone}, but the plan needs another ${needed}. ${hint}`;
  }
}

function matchesMachine({machineType, chipType}: ReservationCapacity, pool: GkePool): boolean {
  if (!chipType) return machineType === undefined || machineType === pool.machineType;
  return (
    pool.machineType.startsWith(`${chipType}-`) || chipType === (deviceIn(pool)?.accelerator ?? pool.accelerator?.type)
  );
}

function unitsNeeded(capacity: ReservationCapacity, pool: GkePool, nodes: number): number {
  return nodes * (capacity.chipType ? (chipsOfNode(pool.machineType, pool.accelerator)?.perNode ?? 1) : 1);
}

function unitOf(capacity: ReservationCapacity): string {
  return capacity.chipType ? 'chip' : 'node';
}

function describeGpus(gpus: {type?: string; count?: number} | undefined): string {
  return gpus?.type ? `${gpus.count ?? 1} ${gpus.type}` : 'no GPUs';
}

export function sharesReservation({capacity}: Pick<GkePool, 'capacity'>, live: NodePool, project: string): boolean {
  const held = reservationOf(live, project);
  return (
    held !== undefined &&
    typeof capacity === 'object' &&
    capacity.reservations.some(path => parentReservation(path) === parentReservation(held))
  );
}
