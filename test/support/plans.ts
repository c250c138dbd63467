import {assemblePlan, type Change, type ClusterPlan, type Job} from '../../src/plan/plan.ts';

const IMPACTS = {delete: 'destructive', replace: 'destructive', upgrade: 'disruptive'};

/** `change('delete lab/gpu old-box')` */
export function change(words: string, more: Partial<Change> = {}): Change {
  const [action, target, resource] = words.split(' ');
  const [cluster, pool = null] = target.split('/');
  return {cluster, pool, resource, action, impact: IMPACTS[action] ?? 'none', summary: words, details: {}, ...more};
}

/** `job('ml/train-0', 'big-box')` */
export function job(pod: string, node: string, more: Partial<Job> = {}): Job {
  const [namespace, name] = pod.split('/');
  return {namespace, name, node, accelerators: '8 H100', startedAt: '2027-01-01T00:00:00Z', age: '2d 4h', ...more};
}

export function poolSummary(target: string, before: number, after: number, more = {}) {
  const [cluster, pool] = target.split('/');
  return {cluster, pool, unit: 'node', nodes: {before, after}, accelerators: [], impact: 'none', ...more};
}

export function planOf(changes: Change[], more: Partial<ClusterPlan> = {}) {
  return assemblePlan('acme', [{changes, pools: [], skipped: [], warnings: [], ...more}]);
}
