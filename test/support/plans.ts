import {assemblePlan, type Change, type ClusterPlan} from '../../src/plan/plan.ts';

const IMPACTS = {delete: 'destructive', replace: 'destructive', upgrade: 'disruptive'};

/** `change('delete lab/gpu old-box')` */
export function change(words: string, more: Partial<Change> = {}): Change {
  const [action, target, resource] = words.split(' ');
  const [cluster, pool = null] = target.split('/');
  return {cluster, pool, resource, action, impact: IMPACTS[action] ?? 'none', summary: words, details: {}, ...more};
}

export function poolSummary(target: string, before: number, after: number, more = {}) {
  const [cluster, pool] = target.split('/');
  return {cluster, pool, unit: 'node', nodes: {before, after}, accelerators: [], impact: 'none', ...more};
}

export function planOf(changes: Change[], more: Partial<ClusterPlan> = {}) {
  return assemblePlan('acme', [{changes, pools: [], skipped: [], warnings: [], ...more}]);
}
