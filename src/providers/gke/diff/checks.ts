// Validation that needs the cluster or gcloud. Everything else is validated when the file is read.
import {list} from '../../../base/text.ts';
import type {Path} from '../../../config/yaml/spans.ts';
import {MAX_POOLS} from '../config/keys.ts';
import {deviceIn, type GkePool} from '../config/pool.ts';
import {chipsOfTpuVm, tpuFamilyOf} from '../devices/tpu.ts';
import {FIELDS} from '../fields/index.ts';
import {ownPoolOf} from '../marks.ts';
import {isManagedByGke} from '../observe/pool-facts.ts';
import {offeringKey, type Offering} from '../observe/prerequisites.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';
import type {ReservationTracker} from './reservation-tracker.ts';
import {membersOf, type PoolAssignment} from './assignment.ts';
import {checkMinVersion} from './versions.ts';

/** Runs for every pool of the file that is in scope, changed or not. */
export function checkPool(
  builder: GkePlanBuilder,
  tracker: ReservationTracker,
  pool: GkePool,
  assignment: PoolAssignment,
): void {
  const {cluster, observed} = builder.input;
  checkMinVersion(builder, pool);
  if (pool.device && !pool.capacity) {
    builder.refuse(
      pool.name,
      ['device'],
      `a pool with a "device" must set its "capacity": on-demand, spot, flex-start or {reservation: NAME}. ${tracker.suggest(pool)}`,
    );
  }
  if (pool.workloadIdentity && !observed.cluster.workloadIdentityConfig.workloadPool) {
    const command = `gcloud container clusters update ${cluster.gkeName} --project=${cluster.project} --location=${cluster.location} --workload-pool=${cluster.project}.svc.id.goog`;
    builder.refuseAt(
      ['workloadIdentity'],
      `${cluster.name}: Workload Identity is not enabled on the cluster, and nodepool manages only its node pools. Enable it: ${command}`,
    );
  }
  const {channel} = observed.cluster.releaseChannel;
  if (
    pool.autoUpgrade === false &&
    channel !== 'UNSPECIFIED' &&
    (assignment.missing > 0 || membersOf(assignment).some(({live}) => live.management.autoUpgrade))
  ) {
    builder.warn(
      pool.name,
      `GKE may refuse "autoUpgrade: false" on the ${channel} channel. Use "autoUpgrade: hold" there.`,
    );
  }
  const absent = pool.adopt.filter(name => !observed.cluster.nodePools.some(live => live.name === name));
  if (absent.length > 0 && assignment.missing > assignment.saved.length)
    builder.warn(
      pool.name,
      `there is no GKE pool ${list(absent, {conjunction: 'or', max: 5})} to adopt, so a new one will be created.`,
    );
}

/** If two pools claim one GKE node pool, the plan is refused when either of them is in scope. */
export function checkAdoptions(builder: GkePlanBuilder, includes: (pool: string) => boolean): void {
  const {owner, cluster, observed} = builder.input;
  const byName = new Map(observed.cluster.nodePools.map(live => [live.name, live]));
  for (const pool of cluster.pools) {
    for (const [index, name] of pool.adopt.entries()) {
      const live = byName.get(name);
      const holder = (live && ownPoolOf(owner, cluster, live)) ?? pool.name;
      if (!live || !(includes(pool.name) || includes(holder))) continue;
      const refuse = (text: string) => builder.refuse(pool.name, ['adopt', index], text);
      if (isManagedByGke(live)) refuse(`${name} is created and deleted automatically by GKE. Remove it from "adopt".`);
      if (holder !== pool.name)
        refuse(
          `${name} is part of ${cluster.name}/${holder} already. To rename that pool, write "renamedFrom: ${holder}".`,
        );
    }
  }
}

/** Runs for a pool that gets new GKE node pools. */
export function checkNewPool(builder: GkePlanBuilder, pool: GkePool): void {
  if (deviceIn(pool)?.placement === 'workload-policy') builder.require(pool.name, ['device'], 'a workload policy');
  checkTaints(builder, pool);
}

/** Runs for each way in which a node pool may be created. `at` is the pool's `fallback` step, or empty. */
export function checkCreation(builder: GkePlanBuilder, pool: ResolvedPoolSpec, at: Path): void {
  if (pool.capacity === 'flex-start') builder.require(pool.name, [...at, 'capacity'], 'flex-start');
  for (const {key, feature} of FIELDS)
    if (feature && pool.settings[key]) builder.require(pool.name, [key.split('.')[0] ?? ''], feature);
  if (pool.queued && typeof pool.nodes === 'number')
    builder.refuse(pool.name, ['queued'], '"queued" needs autoscaling. Write "nodes: {min: 0, max: N}".');
  checkOffered(builder, pool, pool.zones, at);
}

/** Runs before taints are sent: gcloud takes them as a mapping, and silently keeps only the last of each key. */
export function checkTaints(builder: GkePlanBuilder, {name, taints}: GkePool): void {
  const index = taints.findIndex(({key}, at) => taints.findIndex(other => other.key === key) !== at);
  if (index >= 0)
    builder.refuse(
      name,
      ['taints', index],
      `gcloud cannot give a node pool two taints with the key ${taints[index]?.key}. Remove one.`,
    );
}

/** Asks Compute Engine about the zones, machine types and GPUs that no working node pool has shown to exist. */
export function checkOffered(builder: GkePlanBuilder, pool: GkePool, zones: readonly string[], at: Path = []): void {
  const {observed, prerequisites} = builder.input;
  const {machineType, device, accelerator} = pool;
  for (const zone of zones) {
    const here = observed.cluster.nodePools.filter(live => live.status === 'RUNNING' && live.locations.includes(zone));
    const isAbsent = (kind: Offering['kind'], name: string, isProven: boolean) => {
      if (!isProven) builder.query.offerings.push({kind, name, zone});
      return !isProven && prerequisites?.absent.has(offeringKey({kind, name, zone}));
    };
    const hasMachine = here.some(({config}) => config.machineType === machineType);
    const gpu = device ? undefined : accelerator?.type;
    const hasGpu = here.some(({config}) => config.accelerators.some(each => each.acceleratorType === gpu));
    // Compute Engine does not list every TPU machine type that GKE offers, so a device's is taken on trust.
    const isTrusted = device !== undefined && chipsOfTpuVm(machineType) !== undefined;
    const problems: [boolean | undefined, Path, string][] = [
      [
        isAbsent('zones', zone, here.length > 0 || observed.cluster.locations.includes(zone)),
        [...at, 'zones'],
        `there is no zone ${zone}. Check its name.`,
      ],
      [
        isAbsent('machine-types', machineType, hasMachine || isTrusted),
        [device ? 'device' : 'machineType'],
        `${zone} has no machine type ${machineType}. Check its name, or choose other "zones".`,
      ],
      [
        gpu !== undefined && isAbsent('accelerator-types', gpu, hasGpu),
        ['accelerator'],
        `${zone} has no GPU ${gpu}. Check its name, or choose other "zones".`,
      ],
    ];
    const [, key, text] = problems.find(([applies]) => applies) ?? [];
    if (key && text) builder.refuse(pool.name, key, text);
  }
}

/** Checks the cluster as it will be once the plan is applied. */
export function checkRemainingPools(
  builder: GkePlanBuilder,
  assignments: readonly PoolAssignment[],
  created: readonly GkePool[],
): void {
  const {cluster, observed} = builder.input;
  const removed = new Set(assignments.flatMap(({rebuilt, surplus}) => [...rebuilt, ...surplus]).map(({live}) => live));
  const remaining = [
    ...observed.cluster.nodePools.filter(live => !removed.has(live)).map(live => live.config.machineType),
    ...created.map(pool => pool.machineType),
  ];
  if (created.length > 0 && remaining.length > MAX_POOLS) {
    builder.refuseAt(
      ['pools'],
      `${cluster.name}: including node pools that are not in this file, the cluster would have ${remaining.length} node pools, over GKE's limit of 1,000.`,
    );
  }
  if (removed.size > 0 && remaining.every(machineType => tpuFamilyOf(machineType))) {
    builder.warnings.add(
      `${cluster.name}: only TPU node pools would remain, but system pods such as DNS need a node pool without TPUs.`,
    );
  }
}
