// Routes an event and the inputs to their handler.
import {hasRole} from '../../approval/roles.ts';
import {Refusal, UserError} from '../../base/errors.ts';
import {fetchRole} from '../../github/people.ts';
import {backUpClusters} from '../commands/backup.ts';
import {applyUnattendedTargets, checkDrift} from '../commands/drift.ts';
import {deliverKubeconfig} from '../commands/kubeconfig.ts';
import {resume} from '../commands/resume.ts';
import {showStatus} from '../commands/status.ts';
import {proposeUpgrades} from '../commands/upgrade.ts';
import {
  fileOfDefaultBranch,
  resolveDefaultBranch,
  readOrigin,
  refuseOtherRefs,
  type RequestOrigin,
} from '../request/origin.ts';
import {ignore, worstOf, type Inputs, type ActionJob, type JobResult} from '../run/job.ts';
import {withReporter, type Reporter} from '../run/reporter.ts';
import {applyByInputs, planByInputs} from './by-inputs.ts';
import {handOverReview} from './hand-over.ts';
import {onHandedOver} from './on-handed-over.ts';
import {onComment, onCommentId} from './on-comment.ts';
import {onMergeGroup, onPullRequest, validateCommit} from './on-pull-request.ts';
import type {Trigger} from './trigger.ts';

type CommandHandler = (job: ActionJob, reporter: Reporter, origin: RequestOrigin) => Promise<JobResult>;

const CLUSTER_COMMANDS: Record<Exclude<Inputs['command'], 'auto' | 'validate' | 'stop'>, CommandHandler> = {
  plan: planByInputs,
  apply: applyByInputs,
  upgrade: (job, _reporter, origin) => proposeUpgrades(job, origin),
  drift: checkDrift,
  resume: (job, _reporter, origin) => resume(job, origin),
  backup: backUpClusters,
  status: (job, reporter, origin) => showStatus(job, reporter, origin, job.inputs.targets),
  kubeconfig: (job, reporter, origin) => deliverKubeconfig(job, reporter, origin, job.inputs.targets, true),
};

/** Only people with write access can cause these. */
const TRUSTED_TRIGGERS: Trigger['kind'][] = ['workflow_dispatch', 'repository_dispatch', 'schedule', 'push'];

export function route(job: ActionJob, trigger: Trigger): Promise<JobResult> {
  const {command, commentId, pullNumber} = job.inputs;
  return withReporter(job, reporter => {
    if (commentId !== undefined) return onCommentId(job, commentId);
    if (command === 'stop' && trigger.kind !== 'comment')
      throw new UserError('"command: stop" answers a comment. Use it on an issue_comment event, or with comment-id.');
    if (pullNumber !== undefined) return onHandedOver(job, reporter, pullNumber);
    if (command === 'auto' || command === 'stop') return byEvent(job, reporter, trigger);
    return command === 'validate'
      ? validate(job, reporter, trigger)
      : onDefaultBranch(job, trigger, CLUSTER_COMMANDS[command]);
  });
}

async function byEvent(job: ActionJob, reporter: Reporter, trigger: Trigger): Promise<JobResult> {
  switch (trigger.kind) {
    case 'comment':
      return trigger.action === 'created'
        ? onComment(job, trigger.comment)
        : ignore(job, `the comment was ${trigger.action}.`);
    case 'review':
      return trigger.action === 'submitted'
        ? handOverReview(job, trigger.pull, trigger.review)
        : ignore(job, `the review was ${trigger.action}.`);
    case 'pull':
    case 'merge-group':
      return validate(job, reporter, trigger);
    case 'workflow_dispatch':
    case 'repository_dispatch':
      return onDefaultBranch(job, trigger, job.inputs.planId ? CLUSTER_COMMANDS.apply : CLUSTER_COMMANDS.plan);
    case 'schedule':
      return onDefaultBranch(job, trigger, CLUSTER_COMMANDS.upgrade, CLUSTER_COMMANDS.drift);
    case 'push':
      if (job.run.ref !== `refs/heads/${await resolveDefaultBranch(job)}`)
        return ignore(job, 'the push was to another ref.');
      return onDefaultBranch(job, trigger, applyUnattendedTargets, CLUSTER_COMMANDS.drift);
    case 'other':
      throw new UserError(`"command: auto" does not support the ${job.run.event} event. Set the command input.`);
  }
}

function validate(job: ActionJob, reporter: Reporter, trigger: Trigger): Promise<JobResult> {
  if (trigger.kind === 'pull') return onPullRequest(job, reporter, trigger);
  return trigger.kind === 'merge-group' ? onMergeGroup(job, reporter, trigger) : validateCommit(job, reporter);
}

/** Runs each handler in turn, even if an earlier one fails. */
async function onDefaultBranch(job: ActionJob, trigger: Trigger, ...handlers: CommandHandler[]): Promise<JobResult> {
  const {actor, event} = job.run;
  if (!TRUSTED_TRIGGERS.includes(trigger.kind) && !hasRole(await fetchRole(job.repository, actor), 'write')) {
    throw new Refusal(`${actor} caused this ${event} event, and does not have write access.`);
  }
  await refuseOtherRefs(job);
  const results: JobResult[] = [];
  for (const handler of handlers) {
    // Read the tip again: an apply can take hours, and with a stale tip drift would close a later merge's issue.
    const origin = await readOrigin(job);
    fileOfDefaultBranch(origin);
    results.push(await withReporter(job, reporter => handler(job, reporter, origin)));
  }
  return worstOf(results);
}
