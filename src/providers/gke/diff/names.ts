import {canonicalJson, sha256} from '../../../base/json.ts';
import {defaultPoolName, PATHWAYS_POOL, type GkeCluster} from '../config/cluster.ts';
import {MAX_NAME_LENGTH} from '../config/keys.ts';
import type {GkePool} from '../config/pool.ts';
import {chipsOfNode} from '../devices/catalogue.ts';
import {chipsOfTpuVm} from '../devices/tpu.ts';
import {markOf, ownPoolOf} from '../marks.ts';
import type {GkePlanBuilder} from './plan-builder.ts';

/** A slice's index, if its name follows our naming scheme. */
export function sliceIndexOf(pool: GkePool, name: string): number | undefined {
  const prefix = [pool.name, pool.renamedFrom].find(each => each && name.startsWith(`${each}-`));
  const digits = prefix && /^-(\d+)(-[a-f][0-9a-f]{4})?$/.exec(name.slice(prefix.length))?.[1];
  return digits ? Number(digits) : undefined;
}

/** The jobs that find their nodes only if the node pool has this name. */
export function whoSelectsByName(
  {gkeName}: Pick<GkeCluster, 'gkeName'>,
  {machineType, accelerator}: Pick<GkePool, 'machineType' | 'accelerator'>,
  name: string,
): string | undefined {
  if (name === PATHWAYS_POOL) return "Pathways' jobs";
  const hasGpus = !chipsOfTpuVm(machineType) && chipsOfNode(machineType, accelerator);
  return hasGpus && name === `${gkeName}-np-0` ? "xpk's GPU jobs" : undefined;
}

/**
 * Names new GKE node pools. Names depend only on the file and the cluster, so rerunning an interrupted apply creates no
 * duplicates.
 */
export class PoolNameAllocator {
  readonly #builder: GkePlanBuilder;
  readonly #taken: Set<string>;

  constructor(builder: GkePlanBuilder) {
    this.#builder = builder;
    this.#taken = new Set(builder.input.observed.cluster.nodePools.map(live => live.name));
  }

  forNew(pool: GkePool, index: number): string {
    const {owner, cluster, observed} = this.#builder.input;
    // An adopted node pool that has gone, as in a failed replacement, comes back under the name that jobs select.
    const selected = pool.adopt.find(each => !this.#taken.has(each) && whoSelectsByName(cluster, pool, each));
    const name = selected ?? defaultPoolName(pool, index);
    if (!this.#taken.has(name)) return this.#take(name);
    const holder = observed.cluster.nodePools.find(live => live.name === name);
    if (holder && ownPoolOf(owner, cluster, holder) === undefined) {
      const whose = markOf(holder) ? `belongs to ${markOf(holder)}` : 'is not managed by nodepool';
      this.#builder.refuse(
        pool.name,
        [],
        `a GKE pool named ${name} exists, and ${whose}. Adopt it with "adopt: [${name}]", or choose another name.`,
      );
    }
    return this.forReplacement(pool, index);
  }

  forReplacement(pool: GkePool, index: number): string {
    const {device, machineType, accelerator, capacity, serviceAccount, scopes, networks, maxPodsPerNode} = pool;
    const fixed = [
      device,
      machineType,
      accelerator,
      capacity,
      serviceAccount,
      scopes,
      networks,
      maxPodsPerNode,
      pool.hostMaintenanceInterval,
      pool.extraArgs,
    ];
    for (let attempt = 0; ; attempt++) {
      // The hash starts with a letter so that it cannot be mistaken for a slice's index.
      const hash = /[a-f].{4}/.exec(sha256(canonicalJson([attempt, ...fixed])))?.[0];
      const suffix = `${defaultPoolName(pool, index).slice(pool.name.length)}-${hash}`;
      const name = pool.name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
      if (hash && !this.#taken.has(name)) return this.#take(name);
    }
  }

  #take(name: string): string {
    this.#taken.add(name);
    return name;
  }
}
