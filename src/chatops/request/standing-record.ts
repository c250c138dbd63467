// Turns a deferred apply into a standing approval, and carries its progress from one run to the next.
import type {Approved} from '../../approval/decide.ts';
import {standingApproval, trackedChange, type StandingApproval} from '../../approval/standing.ts';
import {targetOf} from '../../config/target.ts';
import {approvedChangesOf} from '../../engine/remainder.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {formatOperation} from '../../plan/operations/index.ts';
import type {Change, Plan} from '../../plan/plan.ts';
import {resultOf, type ChangeOutcome, type Outcome} from '../../plan/progress.ts';
import {fullTargetsOf} from '../../plan/request.ts';
import {isOnThread} from './approvals.ts';
import {hashOfTarget} from './claim-hash.ts';
import type {PlanRequest} from './plan-request.ts';
import type {PlanSession} from './plan-session.ts';

const resourceOf = ({cluster, resource}: Pick<Change, 'cluster' | 'resource'>) => `${cluster} ${resource}`;

const keyOf = (change: Pick<Change, 'cluster' | 'pool' | 'resource' | 'action'>) =>
  `${targetOf(change)} ${change.resource} ${change.action}`;

/** GitHub does not report which plan a dispatch or an environment review approved, so neither can be checked later. */
export function canStand({sources, scope}: PlanRequest, {counted}: Approved): boolean {
  if (sources.policy.approvals.standsMs === 0) return false;
  return counted.length > 0 ? counted.every(isOnThread) : scope.operation === CONVERGE;
}

/** With no progress yet, except for the cordons that the `superseded` approvals may have left. */
export function newStanding(
  {planRequest, planned, workspace}: PlanSession,
  {counted, overriddenBy}: Approved,
  {thread, now, superseded}: {thread: number | undefined; now: number; superseded: readonly StandingApproval[]},
): StandingApproval {
  const {origin, request} = planRequest;
  const {pull} = origin;
  const revision = pull?.pullChange.head ?? origin.tip;
  const changed = [...new Set(planned.plan.changes.map(targetOf))];
  const record = {
    name: origin.name,
    planId: planned.plan.id,
    holder: '',
    ...approvedChangesOf(workspace, planned.plan),
    operation: formatOperation(request.operation),
    targets: counted.length > 0 ? request.targets : changed,
    resolvedTargets: fullTargetsOf(planned.scope),
    definitions: Object.fromEntries(changed.map(target => [target, hashOfTarget(revision, target)])),
    windowed: planned.plan.schedule?.filter(({windows}) => windows.length > 0).map(targetOf),
    thread,
    pull: pull && {number: pull.number, head: pull.head},
    approvals: counted.map(({key, login, at, commentId}) => ({key, login, at, commentId})),
    overriddenBy,
    since: new Date(Math.min(now, ...counted.map(({at}) => at))).toISOString(),
    changes: superseded.flatMap(({changes}) => changes.filter(({mayBeCordoned}) => mayBeCordoned)),
    notes: [],
  };
  return standingApproval.parse(JSON.parse(JSON.stringify(record)));
}

/** `outcome` must be redacted, and include the earlier runs. */
export function withProgress(standing: StandingApproval, outcome: Outcome, {schedule = []}: Plan): StandingApproval {
  const wasCordoned = new Set(standing.changes.filter(({mayBeCordoned}) => mayBeCordoned).map(resourceOf));
  const closed = new Set(schedule.filter(({waits}) => waits && !standing.overriddenBy).map(targetOf));
  const changes = outcome.changes.map(change => {
    const mayHaveWaited = change.onJobs === 'wait' && !closed.has(targetOf(change));
    const mayBeCordoned = change.state !== 'done' && (mayHaveWaited || wasCordoned.has(resourceOf(change)));
    return trackedChange.parse({...change, ...(mayBeCordoned && {mayBeCordoned})});
  });
  return {...standing, changes, notes: outcome.notes, obstacle: undefined};
}

/** Adds the earlier runs' changes to this run's. One that is no longer planned is done, unless its node was skipped. */
export function withEarlierRuns(standing: StandingApproval | undefined, outcome: Outcome): Outcome {
  if (!standing) return outcome;
  const planned = new Set(outcome.changes.map(keyOf));
  const skipped = new Map(outcome.skipped.map(each => [`${targetOf(each)} ${each.resource}`, each.reason]));
  const earlier = standing.changes.flatMap(({step: _step, waitsFor: _cause, ...change}): ChangeOutcome[] => {
    if (change.state !== 'done' && planned.has(keyOf(change))) return [];
    const step = change.state === 'done' ? undefined : skipped.get(`${targetOf(change)} ${change.resource}`);
    return [{...change, summary: '', state: step === undefined ? 'done' : 'waiting', step}];
  });
  const changes = [...earlier, ...outcome.changes];
  return {
    ...outcome,
    id: standing.planId,
    result: outcome.result === 'running' ? 'running' : resultOf({...outcome, changes}),
    changes,
    notes: [...new Set([...standing.notes, ...outcome.notes])],
  };
}
