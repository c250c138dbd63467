// Validation that needs the policy, the cluster or gcloud. Everything else is validated when the file is read.
import {list} from '../../../base/text.ts';
import {flagOf} from '../config/extra-args.ts';
import {MAX_POOLS} from '../config/keys.ts';
import {deviceIn, type GkePool} from '../config/pool.ts';
import {tpuFamilyOf} from '../devices/tpu.ts';
import type {GcloudFeature} from '../gcloud/features.ts';
import {ownPoolOf} from '../marks.ts';
import {isManagedByGke} from '../observe/pool-facts.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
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
  checkAgainstPolicy(builder, pool);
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
      `GKE may refuse "autoUpgrade: false" on the ${channel} channel. Use a maintenance exclusion to postpone upgrades there.`,
    );
  }
  const absent = pool.adopt.filter(name => !observed.cluster.nodePools.some(live => live.name === name));
  if (absent.length > 0 && assignment.missing > 0)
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
export function checkCreation(builder: GkePlanBuilder, pool: GkePool): void {
  builder.query.creating.push(pool);
  const require = (key: string, feature: GcloudFeature) => {
    const unsupported = builder.missingFeature(feature);
    if (unsupported) builder.refuse(pool.name, [key], `${unsupported}. Update gcloud.`);
  };
  if (pool.capacity === 'flex-start') require('capacity', 'flex-start');
  if (deviceIn(pool)?.placement === 'workload-policy') require('device', 'a workload policy');
  const argsError = builder.input.prerequisites?.extraArgsErrors.get(pool.name);
  if (argsError)
    builder.refuse(pool.name, ['extraArgs'], `the installed gcloud rejects these "extraArgs": ${argsError}`);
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

function checkAgainstPolicy(builder: GkePlanBuilder, {name, extraArgs, serviceAccount}: GkePool): void {
  const {allow, path} = builder.input.policy;
  for (const [index, flag] of extraArgs.map(flagOf).entries()) {
    if (allow.gcloudFlags.includes(flag)) continue;
    builder.refuse(
      name,
      ['extraArgs', index],
      `the policy does not allow ${flag}. Add it to "allow.gcloudFlags" in ${path}.`,
    );
  }
  if (serviceAccount === undefined || allow.serviceAccounts.includes(serviceAccount)) return;
  builder.refuse(
    name,
    ['serviceAccount'],
    `the policy does not allow the service account ${serviceAccount}. Add it to "allow.serviceAccounts" in ${path}.`,
  );
}
