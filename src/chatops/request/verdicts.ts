// Records what a plan found about a pull request's targets, so that the commit status can be derived without a cluster.
import {withoutMatches, withVerdicts, type State} from '../../approval/state.ts';
import {sameJson} from '../../base/json.ts';
import {list} from '../../base/text.ts';
import {covers, overlaps, targetOf, type Target} from '../../config/target.ts';
import {isUpkeep, type Plan} from '../../plan/plan.ts';
import type {ActionJob} from '../run/job.ts';
import {hashOfTarget} from './claim-hash.ts';
import {unappliedTargets} from './commit-status.ts';
import {definitionOf} from './config-revision.ts';
import type {PullWithChange} from './origin.ts';
import {everyNameOf, type PlanRequest} from './plan-request.ts';

/** The targets that differ from the file, or may. A due reboot does not count, nor does a down host with no change due. */
export function differingTargets({changes, skipped}: Pick<Plan, 'changes' | 'skipped'>): Target[] {
  const differences = [...changes.filter(change => !isUpkeep(change)), ...skipped.filter(each => !each.upToDate)];
  return [...new Set(differences.map(targetOf))];
}

/** The targets that match the pull request once the plan is fully applied. */
export function satisfiedTargets({origin, scope}: PlanRequest): Target[] {
  return scope.targets.filter(
    target => scope.operation.leavesTargets !== 'removed' || !definitionOf(origin.pull?.pullChange.head.file, target),
  );
}

export async function recordPlanVerdicts(job: ActionJob, planRequest: PlanRequest, pull: PullWithChange, plan: Plan) {
  const differing = everyNameOf(planRequest.sources.file, differingTargets(plan));
  const matching = satisfiedTargets(planRequest).filter(target => !differing.some(each => overlaps(each, target)));
  const drifted = planRequest.scope.operation.leavesTargets === 'as-file' ? differing : [];
  await recordVerdicts(job, pull, {matching, drifted});
}

/** Call this before the state is read again: it is compared with the state from before the plan. */
export async function recordVerdicts(
  job: ActionJob,
  {number, pullChange}: PullWithChange,
  {matching, drifted = [], afterMerge}: {matching: Target[]; drifted?: Target[]; afterMerge?: true},
): Promise<void> {
  const {name, head} = pullChange;
  const before = await job.state.read();
  function change(state: State): State {
    const cleared = withoutMatches(state, name, drifted, pull => pull === number);
    const unapplied = unappliedTargets(cleared, pullChange, number);
    // An apply that ran during the plan may already have changed what the plan saw.
    const wasStable = (target: Target) =>
      state.lastApply === before.lastApply &&
      !before.locks.some(lock => lock.name === name && covers(lock.cluster, target));
    const found = matching.filter(target => wasStable(target) && unapplied.some(each => overlaps(each, target)));
    return withVerdicts(
      cleared,
      found.map(target => ({name, target, pull: number, hash: hashOfTarget(head, target), afterMerge})),
    );
  }
  if (sameJson(change(before), before)) return;
  const targets = list([...matching, ...drifted], {max: 10});
  await job.state.update(`Record the plan of pull request ${number} for ${targets}`, change);
}
