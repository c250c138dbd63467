// Which pools the policy lets sleep.
import type {Cluster} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import {covers, type Target} from '../config/target.ts';
import {currentAndFormerNames} from './scope.ts';

export function isListedForSleep({sleep}: Policy, cluster: Cluster, pool: Target): boolean {
  return currentAndFormerNames([cluster], pool).some(name => sleep.some(each => covers(each, name)));
}

/** Why `resume` never puts a pool with `awake` to sleep. Sleep deletes nodes, so a protected pool must be named. */
export function whyNoSleep(policy: Policy, cluster: Cluster, pool: Target): string | undefined {
  const names = currentAndFormerNames([cluster], pool);
  if (!isListedForSleep(policy, cluster, pool))
    return `"awake" has no effect, because "sleep" in ${policy.path} does not list the pool. Add ${pool} there.`;
  const isProtected = names.some(name => policy.protect.some(each => covers(each, name)));
  if (!isProtected || names.some(name => policy.sleep.includes(name))) return undefined;
  return `it is protected, so it sleeps only if "sleep" in ${policy.path} names the pool itself. Add ${pool} there.`;
}
