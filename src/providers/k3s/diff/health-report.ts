// What a plan says about its nodes' health. None of it is part of the plan id.
import {groupBy} from '../../../base/group-by.ts';
import {list} from '../../../base/text.ts';
import {CONVERGE} from '../../../plan/operations/converge.ts';
import type {HealthFinding} from '../../../plan/plan.ts';
import {healthOf} from './health.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {removesTargets, type PlanBuilder} from './plan-builder.ts';

export function findingsOf({cluster, scope}: PlanBuilder, nodes: readonly ObservedNode[]): HealthFinding[] {
  if (removesTargets(scope)) return [];
  return nodes
    .filter(node => scope.includes(node.pool.name))
    .flatMap(node =>
      healthOf(node).map(({problem}) => ({cluster: cluster.name, pool: node.pool.name, resource: node.name, problem})),
    );
}

/** The pending reboots that the pools file does not ask nodepool to make. */
export function rebootNotesOf({cluster, scope}: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  if (scope.operation !== CONVERGE) return [];
  const due = nodes.filter(
    ({pool, facts}) => facts.k3s && facts.rebootDue && pool.reboot !== 'when-needed' && scope.includes(pool.name),
  );
  return [...groupBy(due, node => `${cluster.name}/${node.pool.name}`)].map(([target, inPool]) => {
    const causes = [...groupBy(inPool, node => node.facts.rebootDue)].map(([cause, some]) => {
      const names = some.map(node => node.name);
      return `${list(names, {max: 5})} for ${cause}`;
    });
    const hint = `Set "reboot: when-needed" on the pool, or reboot all of it with: nodepool apply ${target} --reboot`;
    return `${target}: a reboot is due on ${causes.join('; on ')}. ${hint}`;
  });
}
