// `--restart`: a rolling restart of k3s.
import {RESTART} from '../../../plan/operations/restart.ts';
import {isHealthy, type ObservedNode} from '../diff/observed-nodes.ts';
import type {PlanBuilder} from '../diff/plan-builder.ts';
import {drainBeforeRestart, rolloutRulesOf} from '../diff/rollout.ts';
import type {Restart, Task} from '../diff/tasks.ts';
import {certificateExpiryOf} from '../diff/warnings.ts';
import {restartNodes} from '../steps/restart-nodes.ts';
import {diffRestarts} from './diff-restarts.ts';
import type {K3sOperation} from './operation.ts';

export const restart: K3sOperation = {
  operation: RESTART,
  diff: input => diffRestarts(input, restartTask),
  steps: () => [restartNodes],
};

function restartTask(builder: PlanBuilder, node: ObservedNode): Task<Restart> {
  const {pool, machine, facts} = node;
  const isRolling = isHealthy(builder, node);
  const drain = isRolling && drainBeforeRestart(builder, pool);
  const expiry = certificateExpiryOf(facts, builder.observed.now);
  const summary = [
    drain ? 'drain, then restart k3s' : 'restart k3s',
    expiry && `this renews its certificates, which ${expiry}`,
    facts.k3s?.restartDue && 'this loads the settings that an interrupted apply wrote',
  ];
  const work: Restart = {
    machine,
    restart: isRolling ? 'rolling' : 'repair',
    drain,
    ...rolloutRulesOf(pool),
    // A crashing service gets a new id every few seconds, so a plan that held it could never be applied.
    invocationId: (facts.k3s?.active && facts.k3s.invocationId) || null,
  };
  return {
    pool: pool.name,
    resource: machine.name,
    action: 'restart',
    impact: facts.k3s?.active ? 'disruptive' : 'none',
    summary: summary.filter(Boolean).join('; '),
    work,
    facts,
  };
}
