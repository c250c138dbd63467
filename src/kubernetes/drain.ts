// Predicts what would block a drain, and what would be lost with a node.
import {groupBy} from '../base/group-by.ts';
import {list} from '../base/text.ts';
import {podName, type Pod} from './pods.ts';
import {isCovered, type Workloads} from './workloads.ts';

/** What a drain does with the pods that `kubectl drain` refuses to evict by default. */
export interface DrainRules {
  /** Pods with no controller. */
  unmanaged: 'block' | 'delete';
  emptyDir: 'block' | 'delete';
}

const blocksAsUnmanaged = (pod: Pod, rules?: DrainRules) => !pod.controller && rules?.unmanaged === 'block';
const blocksWithEmptyDir = (pod: Pod, rules?: DrainRules) => pod.hasEmptyDir && rules?.emptyDir === 'block';

export function blocksDrain(pod: Pod, rules: DrainRules): boolean {
  return blocksAsUnmanaged(pod, rules) || blocksWithEmptyDir(pod, rules);
}

/** `drains` has the rules for each node that will be drained, by node name. */
export function drainWarnings(
  cluster: string,
  drains: ReadonlyMap<string, DrainRules>,
  {pods, budgets}: Workloads,
): string[] {
  const evicted = [...drains.keys()].flatMap(node => pods.get(node) ?? []);
  const inNamespace = groupBy(evicted, pod => pod.namespace);
  const names = (some: Pod[]) => list(some.map(pod => `${podName(pod)} on ${pod.node}`).sort(), {max: 5});
  const unmanaged = evicted.filter(pod => blocksAsUnmanaged(pod, drains.get(pod.node)));
  const withEmptyDir = evicted.filter(pod => blocksWithEmptyDir(pod, drains.get(pod.node)));
  const exhausted = budgets
    .filter(budget => budget.allowed < 1)
    .map(budget => {
      const covered = inNamespace.get(budget.namespace)?.filter(pod => isCovered(pod, budget)) ?? [];
      return (
        covered.length > 0 &&
        `the disruption budget ${budget.name} allows no eviction now, and would block the drain of ${names(covered)}.`
      );
    });
  return [
    unmanaged.length > 0 &&
      `pods with no controller would block a drain: ${names(unmanaged)}. Delete them, or set "unmanaged: delete".`,
    withEmptyDir.length > 0 &&
      `pods with emptyDir data would block a drain: ${names(withEmptyDir)}. Move them, or set "emptyDir: delete".`,
    ...exhausted,
  ].flatMap(warning => (warning ? `${cluster}: ${warning}` : []));
}

/** The data that is lost with a node, worded for `Change.loses`. */
export function lossOf(node: string, {volumes}: Workloads): string | undefined {
  const local = volumes.filter(volume => volume.nodes.includes(node)).length;
  return local === 0 ? undefined : `the ${local === 1 ? 'local volume' : `${local} local volumes`} on it`;
}
