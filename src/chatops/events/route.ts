// Which flow an event and the inputs lead to.
import {hasRole} from '../../approval/roles.ts';
import {Refusal, UserError} from '../../base/errors.ts';
import {fetchRole} from '../../github/people.ts';
import {applyWhatIsUnattended, checkDrift} from '../commands/drift.ts';
import {giveKubeconfig} from '../commands/kubeconfig.ts';
import {showStatus} from '../commands/status.ts';
import {proposeUpgrades} from '../commands/upgrade.ts';
import {fileOfDefaultBranch, nameOfDefaultBranch, readPlace, refuseOtherRefs, type Place} from '../request/origin.ts';
import {ignore, worstOf, type Inputs, type Job, type Result} from '../run/job.ts';
import {reporting, type Reporter} from '../run/reporter.ts';
import {applyByInputs, planByInputs} from './by-inputs.ts';
import {onComment, onNamedComment} from './on-comment.ts';
import {onMergeGroup, onPullRequest, validateCommit} from './on-pull-request.ts';
import type {Trigger} from './trigger.ts';

type Flow = (job: Job, reporter: Reporter, place: Place) => Promise<Result>;

const LIVE: Record<Exclude<Inputs['command'], 'auto' | 'validate'>, Flow> = {
  plan: planByInputs,
  apply: applyByInputs,
  upgrade: (job, _reporter, place) => proposeUpgrades(job, place),
  drift: checkDrift,
  status: (job, reporter, place) => showStatus(job, reporter, place, job.inputs.targets),
  kubeconfig: (job, reporter, place) => giveKubeconfig(job, reporter, place, job.inputs.targets, true),
};

/** Only people with write access can cause these. */
const TRUSTED: Trigger['kind'][] = ['workflow_dispatch', 'repository_dispatch', 'schedule', 'push'];

export function route(job: Job, trigger: Trigger): Promise<Result> {
  const {command, commentId} = job.inputs;
  return reporting(job, reporter => {
    if (commentId !== undefined) return onNamedComment(job, commentId);
    if (command === 'auto') return byEvent(job, reporter, trigger);
    return command === 'validate' ? validate(job, reporter, trigger) : onDefaultBranch(job, trigger, LIVE[command]);
  });
}

async function byEvent(job: Job, reporter: Reporter, trigger: Trigger): Promise<Result> {
  switch (trigger.kind) {
    case 'comment':
      return trigger.action === 'created'
        ? onComment(job, trigger.remark)
        : ignore(job, `the comment was ${trigger.action}.`);
    case 'pull':
    case 'merge-group':
      return validate(job, reporter, trigger);
    case 'workflow_dispatch':
    case 'repository_dispatch':
      return onDefaultBranch(job, trigger, job.inputs.planId ? LIVE.apply : LIVE.plan);
    case 'schedule':
      return onDefaultBranch(job, trigger, LIVE.upgrade, LIVE.drift);
    case 'push':
      if (job.run.ref !== `refs/heads/${await nameOfDefaultBranch(job)}`)
        return ignore(job, 'the push was to another ref.');
      return onDefaultBranch(job, trigger, applyWhatIsUnattended, LIVE.drift);
    case 'other':
      throw new UserError(`"command: auto" has no meaning for the ${job.run.event} event. Set the command input.`);
  }
}

function validate(job: Job, reporter: Reporter, trigger: Trigger): Promise<Result> {
  if (trigger.kind === 'pull') return onPullRequest(job, reporter, trigger.pull);
  return trigger.kind === 'merge-group' ? onMergeGroup(job, reporter, trigger) : validateCommit(job, reporter);
}

/** One flow's failure does not keep the next from running. */
async function onDefaultBranch(job: Job, trigger: Trigger, ...flows: Flow[]): Promise<Result> {
  const {actor, event} = job.run;
  if (!TRUSTED.includes(trigger.kind) && !hasRole(await fetchRole(job.repository, actor), 'write')) {
    throw new Refusal(`${actor} caused this ${event} event, and does not have write access.`);
  }
  await refuseOtherRefs(job);
  const results: Result[] = [];
  for (const flow of flows) {
    // An apply can last hours. By the tip from before it, drift would close the issue of a later merge.
    const place = await readPlace(job);
    fileOfDefaultBranch(place);
    results.push(await reporting(job, reporter => flow(job, reporter, place)));
  }
  return worstOf(results);
}
