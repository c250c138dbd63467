import {count, list} from '../../../base/text.ts';
import {deviceIn, regionOf, type GkePool} from '../config/pool.ts';
import {chipsOfNode} from '../devices/catalogue.ts';
import {chipsOfPool, reservationOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {wholeReservation, type Room} from '../observe/reservations.ts';
import type {Draft} from './draft.ts';

/** Keeps count of the room in reservations while a plan gives nodes back and takes them. */
export class Ledger {
  readonly #draft: Draft;
  readonly #rooms: Room[];

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#rooms = structuredClone(draft.situation.means?.rooms ?? []);
  }

  /** Counts nodes in each zone of a live pool as free. */
  give(live: NodePool, nodes: number): void {
    const path = reservationOf(live, this.#draft.situation.cluster.project);
    if (!path) return;
    for (const room of live.locations.flatMap(zone => this.#along(path, zone))) {
      const same =
        !room.chipType ||
        live.config.machineType.startsWith(`${room.chipType}-`) ||
        live.config.accelerators[0]?.acceleratorType === room.chipType;
      if (same) room.free += nodes * (room.chipType ? (chipsOfPool(live)?.perNode ?? 0) : 1);
    }
  }

  /** Takes nodes in each zone from the first reservation that has them, and gives its path. */
  take(pool: GkePool, paths: readonly string[], zones: readonly string[], nodes: number): string {
    const draft = this.#draft;
    draft.questions.reservations.push(...paths.flatMap(path => zones.map(zone => ({path, zone}))));
    const obstacles = paths.map(path => zones.flatMap(zone => this.#obstacle(pool, path, zone, nodes) ?? []));
    const chosen = paths.find((_path, index) => obstacles[index]?.length === 0);
    if (chosen === undefined) draft.refuse(pool.name, ['capacity'], obstacles.flat().join(' '));
    else
      for (const room of zones.flatMap(zone => this.#along(chosen, zone)))
        if (suits(room, pool)) room.free -= needOf(room, pool, nodes);
    return chosen ?? paths[0] ?? '';
  }

  /** A sentence on the project's reservations that a pool could use. */
  suggest(pool: GkePool): string {
    const region = regionOf(this.#draft.situation.cluster.location);
    this.#draft.questions.allReservations = true;
    const usable = this.#rooms
      .filter(room => (room.machineType ?? room.chipType) && suits(room, pool) && regionOf(room.zone) === region)
      .map(room => `${room.path} (${room.zone}, ${count(room.free, unitOf(room))} free)`)
      .sort();
    return usable.length > 0
      ? `Reservations for ${pool.machineType}: ${list(usable, {max: 8})}.`
      : `No reservation for ${pool.machineType} was found in ${region}.`;
  }

  /** The reservation, and the block or sub-block, that a path draws on. */
  #along(path: string, zone: string): Room[] {
    return this.#rooms.filter(room => room.zone === zone && `${path}/`.startsWith(`${room.path}/`));
  }

  #obstacle(pool: GkePool, path: string, zone: string, nodes: number): string | undefined {
    if (!this.#draft.situation.means) return undefined;
    const lack = path !== wholeReservation(path) && this.#draft.lacks("a reservation's block");
    if (lack) return `${lack}. Update gcloud.`;
    const all = this.#along(path, zone);
    if (!all.some(room => room.path === path))
      return `there is no reservation ${path} in ${zone}. Check its name, and "zones".`;
    const rooms = all.filter(room => suits(room, pool));
    if (!rooms.some(room => room.path === wholeReservation(path))) {
      const held = list(all.flatMap(room => room.machineType ?? room.chipType ?? []));
      return `the reservation ${path} holds ${held}, not ${pool.machineType}. Choose another.`;
    }
    const troubled = rooms.find(room => room.trouble);
    if (troubled) return `the reservation ${troubled.path} is ${troubled.trouble}. Wait, or choose another.`;
    const full = rooms.find(room => room.free < needOf(room, pool, nodes));
    if (!full) return undefined;
    const hint =
      pool.replace === 'create-first' ? 'Use "replace: delete-first", or free some.' : 'Ask for less, or free some.';
    const needed = count(needOf(full, pool, nodes), unitOf(full));
    return `the reservation ${full.path} is left with room for ${count(Math.max(0, full.free), unitOf(full))} in ${zone}, where the plan needs another ${needed}. ${hint}`;
  }
}

function suits({machineType, chipType}: Room, pool: GkePool): boolean {
  if (!chipType) return machineType === undefined || machineType === pool.machineType;
  return (
    pool.machineType.startsWith(`${chipType}-`) || chipType === (deviceIn(pool)?.accelerator ?? pool.accelerator?.type)
  );
}

function needOf(room: Room, pool: GkePool, nodes: number): number {
  return nodes * (room.chipType ? (chipsOfNode(pool.machineType, pool.accelerator)?.perNode ?? 1) : 1);
}

function unitOf(room: Room): string {
  return room.chipType ? 'chip' : 'node';
}
