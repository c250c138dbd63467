// Finds the pools that may have to sleep or wake, with few API calls and without a cluster.
import type {SleepVisit} from '../../approval/sleep-visits.ts';
import {claimsOn} from '../../approval/state.ts';
import {canonicalJson, sha256} from '../../base/json.ts';
import {DAY_MS} from '../../base/local-time.ts';
import {isOpen, nextChange} from '../../base/weekly-hours.ts';
import type {Cluster} from '../../config/cluster.ts';
import type {Policy} from '../../config/policy.ts';
import {targetOf, type Target} from '../../config/target.ts';
import {SLEEP} from '../../plan/operations/sleep.ts';
import type {Plan} from '../../plan/plan.ts';
import {Schedule} from '../../plan/schedule.ts';
import {currentAndFormerNames} from '../../plan/scope.ts';
import {isListedForSleep, whyNoSleep} from '../../plan/sleep.ts';
import {providerOf} from '../../providers/index.ts';
import {readPolicy} from '../request/config-revision.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {fetchClaimStates} from '../request/plan-request.ts';
import type {ActionJob} from '../run/job.ts';

export interface DuePool {
  cluster: string;
  target: Target;
  /** Whether these are its waking hours. */
  isOpen: boolean;
  /** Differs in each period of sleep or waking, and after each apply, which may have created or woken a node pool. */
  key: string;
  /** When it was found to be due. */
  at: number;
}

export async function findDuePools(job: ActionJob, {name, tip}: RequestOrigin): Promise<DuePool[]> {
  const sleepers = (tip.file?.clusters ?? [])
    .filter(cluster => providerOf(cluster).operations.includes(SLEEP))
    .flatMap(cluster => cluster.pools.flatMap(({name: pool, awake}) => (awake ? {cluster, pool, awake} : [])));
  if (sleepers.length === 0) return [];
  const policy = await readPolicy(job.files, tip.sha, job.inputs);
  const state = await job.state.read();
  const at = job.repository.now();

  const due: DuePool[] = [];
  for (const {cluster, pool, awake} of sleepers) {
    const target = targetOf({cluster: cluster.name, pool});
    const open = isOpen(awake, at);
    const key = sha256(canonicalJson([open, nextChange(awake, at) ?? null, state.lastApply ?? null])).slice(0, 16);
    const last = state.sleep?.find(each => each.name === name && each.target === target && each.key === key);
    if (!isListedForSleep(policy, cluster, target) || (last && !(at >= Date.parse(last.until ?? '')))) continue;
    const obstacle = open ? undefined : await findObstacleToSleep(job, name, policy, cluster, pool);
    if (obstacle) job.runtime.log.info(target, `Not put to sleep: ${obstacle}`);
    else due.push({cluster: cluster.name, target, isOpen: open, key, at});
  }
  return due;
}

/** Nothing holds up a wake. */
async function findObstacleToSleep(job: ActionJob, name: string, policy: Policy, cluster: Cluster, pool: string) {
  const placed = {cluster: cluster.name, pool, impact: 'destructive'} as const;
  const freezes = new Schedule({...policy, windows: []}, [cluster], SLEEP);
  const byPolicy = whyNoSleep(policy, cluster, targetOf(placed)) ?? freezes.reasonToWait(placed, job.repository.now());
  if (byPolicy) return byPolicy;
  // The pool runs as the pull request has it, which may be with other hours, or none.
  const claims = claimsOn(await job.state.read(), name, currentAndFormerNames([cluster], targetOf(placed)));
  const held = (await fetchClaimStates(job, claims)).find(({pullState}) => pullState === 'open');
  return held && `#${held.pull} claims it until it is merged or closed.`;
}

/** A wake from the command line leaves no trace on GitHub, so a pool that sleeps is visited once a day. */
export function visitOf(name: string, {target, key, isOpen: open, at}: DuePool, plan: Plan): SleepVisit {
  const wakeEnd = plan.pools.find(pool => targetOf(pool) === target)?.awakeUntil;
  return {name, target, key, until: open ? undefined : (wakeEnd ?? new Date(at + DAY_MS).toISOString())};
}
