// What can be refused only with the policy, the cluster or gcloud at hand. The rest is refused as the file is read.
import {list} from '../../../base/text.ts';
import {flagOf} from '../config/extra-args.ts';
import {deviceIn, type GkePool} from '../config/pool.ts';
import type {Feature} from '../gcloud/features.ts';
import {ownPoolOf} from '../marks.ts';
import {isManagedByGke} from '../observe/pool-facts.ts';
import type {Draft} from './draft.ts';
import type {Ledger} from './ledger.ts';
import {membersOf, type Roster} from './members.ts';
import {checkFloor} from './versions.ts';

/** For every pool of the file that is in scope, changed or not. */
export function checkPool(draft: Draft, ledger: Ledger, pool: GkePool, roster: Roster): void {
  const {cluster, world} = draft.situation;
  checkAgainstPolicy(draft, pool);
  checkFloor(draft, pool);
  if (pool.device && !pool.capacity) {
    draft.refuse(
      pool.name,
      ['device'],
      `a pool with a "device" must state its "capacity": on-demand, spot, flex-start or {reservation: NAME}. ${ledger.suggest(pool)}`,
    );
  }
  if (pool.workloadIdentity && !world.cluster.workloadIdentityConfig.workloadPool) {
    const command = `gcloud container clusters update ${cluster.gkeName} --project=${cluster.project} --location=${cluster.location} --workload-pool=${cluster.project}.svc.id.goog`;
    draft.refuseAt(
      ['workloadIdentity'],
      `${cluster.name}: the cluster itself has no Workload Identity, and only its pools are managed here. Turn it on: ${command}`,
    );
  }
  const {channel} = world.cluster.releaseChannel;
  if (
    pool.autoUpgrade === false &&
    channel !== 'UNSPECIFIED' &&
    (roster.missing > 0 || membersOf(roster).some(({live}) => live.management.autoUpgrade))
  ) {
    draft.warn(
      pool.name,
      `GKE may refuse "autoUpgrade: false" on the ${channel} channel. A maintenance exclusion holds upgrades back there.`,
    );
  }
  const absent = pool.adopt.filter(name => !world.cluster.nodePools.some(live => live.name === name));
  if (absent.length > 0 && roster.missing > 0)
    draft.warn(
      pool.name,
      `there is no GKE pool ${list(absent, {conjunction: 'or', max: 5})} to adopt, so a new one is made.`,
    );
}

/** `includes` is asked about both pools, so that neither is planned while they contend for a GKE pool. */
export function checkAdoptions(draft: Draft, includes: (pool: string) => boolean): void {
  const {owner, cluster, world} = draft.situation;
  const byName = new Map(world.cluster.nodePools.map(live => [live.name, live]));
  for (const pool of cluster.pools) {
    for (const [index, name] of pool.adopt.entries()) {
      const live = byName.get(name);
      const holder = (live && ownPoolOf(owner, cluster, live)) ?? pool.name;
      if (!live || !(includes(pool.name) || includes(holder))) continue;
      const refuse = (text: string) => draft.refuse(pool.name, ['adopt', index], text);
      if (isManagedByGke(live)) refuse(`${name} is made and removed by GKE itself. Take it out of "adopt".`);
      if (holder !== pool.name)
        refuse(
          `${name} is part of ${cluster.name}/${holder} already. To rename that pool, write "renamedFrom: ${holder}".`,
        );
    }
  }
}

/** For a pool that is to get new GKE pools. */
export function checkCreation(draft: Draft, pool: GkePool): void {
  draft.questions.creating.push(pool);
  const require = (key: string, feature: Feature) => {
    const lack = draft.lacks(feature);
    if (lack) draft.refuse(pool.name, [key], `${lack}. Update gcloud.`);
  };
  if (pool.capacity === 'flex-start') require('capacity', 'flex-start');
  if (deviceIn(pool)?.placement === 'workload-policy') require('device', 'a workload policy');
  const objection = draft.situation.means?.objections.get(pool.name);
  if (objection)
    draft.refuse(pool.name, ['extraArgs'], `the installed gcloud does not take these "extraArgs": ${objection}`);
}

function checkAgainstPolicy(draft: Draft, {name, extraArgs, serviceAccount}: GkePool): void {
  const {allow, path} = draft.situation.policy;
  for (const [index, flag] of extraArgs.map(flagOf).entries()) {
    if (allow.gcloudFlags.includes(flag)) continue;
    draft.refuse(
      name,
      ['extraArgs', index],
      `the policy does not allow ${flag}. Add it to "allow.gcloudFlags" in ${path}.`,
    );
  }
  if (serviceAccount === undefined || allow.serviceAccounts.includes(serviceAccount)) return;
  draft.refuse(
    name,
    ['serviceAccount'],
    `the policy does not allow the service account ${serviceAccount}. Add it to "allow.serviceAccounts" in ${path}.`,
  );
}
