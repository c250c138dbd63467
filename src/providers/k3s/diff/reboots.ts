// Plans reboots: those that `--reboot` asks for, and those of the pools with `reboot: when-needed`.
import {isHealthy, type ObservedNode} from './observed-nodes.ts';
import {skip, type PlanBuilder} from './plan-builder.ts';
import {drainBeforeRestart, rolloutRulesOf} from './rollout.ts';
import type {Restart, Task} from './tasks.ts';

export function rebootTask(builder: PlanBuilder, node: ObservedNode): Task<Restart> | undefined {
  return taskOf(builder, node, isHealthy(builder, node) ? 'rolling' : 'repair');
}

/** They run after the updates, which have repaired any node that is down. */
export function dueRebootTasks(builder: PlanBuilder, nodes: readonly ObservedNode[]): Task<Restart>[] {
  return nodes
    .filter(({pool, facts, ownership}) => pool.reboot === 'when-needed' && facts.rebootDue && ownership === 'ours')
    .flatMap(node => taskOf(builder, node, 'rolling') ?? []);
}

function taskOf(builder: PlanBuilder, node: ObservedNode, restart: Restart['restart']): Task<Restart> | undefined {
  const {pool, machine, facts} = node;
  const {bootId, rebootDue} = facts;
  if (!bootId) {
    skip(builder, pool.name, machine.name, 'its boot id cannot be read, so a reboot could not be confirmed.', 'reboot');
    return undefined;
  }
  const drain = restart === 'rolling' && drainBeforeRestart(builder, pool);
  return {
    pool: pool.name,
    resource: machine.name,
    action: 'reboot',
    impact: 'disruptive',
    summary: `${drain ? 'drain, then reboot' : 'reboot'} ${machine.ssh.address}${rebootDue ? `: ${rebootDue}` : ''}`,
    work: {
      machine,
      restart,
      drain,
      ...rolloutRulesOf(pool),
      bootId,
      rebootTimeoutMs: pool.rollout.rebootTimeout,
      invocationId: null,
    },
    facts,
  };
}
