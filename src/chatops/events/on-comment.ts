// Handles a comment: parses it, checks its author and runs its command.
import {ignoresPullRequest, parseComment, type Command} from '../../approval/command.ts';
import {hasRole, type Role} from '../../approval/roles.ts';
import {Refusal} from '../../base/errors.ts';
import {parseNodeTarget} from '../../config/target.ts';
import {fetchCommandComment, react, type CommandComment} from '../../github/comments.ts';
import {isIssueOpen} from '../../github/issues.ts';
import {fetchRole} from '../../github/people.ts';
import {fetchPull, type Pull} from '../../github/pulls.ts';
import {code} from '../../report/markdown.ts';
import {helpMarkdown, syntaxErrorMarkdown} from '../../report/replies.ts';
import {approveOnThread} from '../commands/approve-on-thread.ts';
import {deliverKubeconfig} from '../commands/kubeconfig.ts';
import {planThread} from '../commands/plan-thread.ts';
import {showPlan} from '../commands/show-plan.ts';
import {showStatus} from '../commands/status.ts';
import {stop, unlock} from '../commands/stop-and-unlock.ts';
import {resolveDefaultBranch, readOrigin, refuseOtherRefs, type RequestOrigin} from '../request/origin.ts';
import {resolvePlanRequest, resolveTypedTargets} from '../request/plan-request.ts';
import {trackPullStatus} from '../request/publish-status.ts';
import {ignore, isFailure, type ActionJob, type JobResult} from '../run/job.ts';
import {withReporter, warnOnFailure, type Reporter} from '../run/reporter.ts';
import {showOffline} from './on-pull-request.ts';

type ActionableCommand = Exclude<Command, {kind: 'help' | 'mistake'}>;

/** The app passes only a comment's id. The comment and its author are fetched from GitHub. */
export async function onCommentId(job: ActionJob, id: number): Promise<JobResult> {
  await refuseOtherRefs(job);
  const comment = await fetchCommandComment(job.repository, id);
  if (!comment) throw new Refusal(`There is no comment ${id} in this repository. It may have been deleted.`);
  return onComment(job, comment, comment.edited);
}

export async function onComment(job: ActionJob, comment: CommandComment, edited = false): Promise<JobResult> {
  const command = parseComment(comment.body);
  if (!command) return ignore(job, 'the comment is not a command.');
  if (job.inputs.command === 'stop' && command.kind !== 'stop') return ignore(job, 'this job answers only "stop".');
  if (comment.author.isBot) return ignore(job, 'the comment is by a bot.');

  const result = await withReporter(job, async reporter => {
    const {login} = comment.author;
    const role = await fetchRole(job.repository, login);
    if (!hasRole(role, 'write') && 'short' in command) return ignore(job, `${login} does not have write access.`);
    reporter.replyOn({
      number: comment.thread,
      url: `${job.run.repositoryUrl}/${comment.onPull ? 'pull' : 'issues'}/${comment.thread}`,
    });
    if (!hasRole(role, 'write'))
      throw new Refusal(`Node pool commands need write access, which ${login} does not have.`);
    if (edited) throw new Refusal('The comment was edited, so it does not count. Write a new one.');
    if (command.kind === 'help') return reporter.reply(helpMarkdown()).then(() => 'valid');
    if (command.kind === 'mistake') return reporter.reply(syntaxErrorMarkdown(command.message)).then(() => 'refused');
    return runCommand(job, reporter, {comment, role}, command);
  });
  const reaction = isFailure(result) ? 'confused' : result === 'applied' ? 'rocket' : '+1';
  if (result !== 'ignored') await warnOnFailure(job, react(job.repository, comment.id, reaction));
  return result;
}

interface CommentContext {
  comment: CommandComment;
  role: Role;
}

async function runCommand(
  job: ActionJob,
  reporter: Reporter,
  context: CommentContext,
  command: ActionableCommand,
): Promise<JobResult> {
  const {comment} = context;
  const pull = comment.onPull ? await fetchPull(job.repository, comment.thread) : undefined;
  const intoDefault = pull?.state === 'open' && pull.base === (await resolveDefaultBranch(job));
  const origin = await readOrigin(job, intoDefault && !ignoresPullRequest(command) ? pull : undefined);
  if (command.kind === 'stop') return stop(job, reporter, origin, comment, command.in);
  if (command.in !== undefined && command.in !== origin.name)
    return ignore(job, `this job's file is named ${origin.name}.`);
  if ('short' in command && !isListed(origin, command.targets))
    return ignore(job, 'the pools file has no such target.');
  // The app has reacted already.
  if (job.run.event === 'issue_comment') await warnOnFailure(job, react(job.repository, comment.id, 'eyes'));

  if (command.kind === 'unlock') return unlock(job, reporter, origin, comment, command.target);
  if (command.kind === 'plan' || command.kind === 'approve') await refuseInactiveThread(job, origin, comment, pull);
  if (command.kind === 'kubeconfig' && !pull?.fork)
    return deliverKubeconfig(job, reporter, origin, [command.cluster], false);
  if (origin.pull) trackPullStatus(job, reporter, origin.pull);
  if (origin.pull?.fork) return showOffline(job, reporter, origin.pull);

  switch (command.kind) {
    case 'kubeconfig':
      throw new Refusal("A fork's pull request gets no kubeconfig. Ask on an issue.");
    case 'status':
      return showStatus(job, reporter, origin, command.targets);
    case 'approve':
      return approveOnThread(job, reporter, origin, command, {...comment, kind: 'comment', role: context.role});
    case 'plan': {
      const lead =
        pull && !origin.pull
          ? `Planned from ${code(origin.defaultBranch)}. Nothing in this pull request is applied.`
          : undefined;
      return planThread(job, reporter, await resolvePlanRequest(job, origin, command), ({planRequest, planned}) =>
        showPlan(job, reporter, planRequest, planned.plan, {lead, askedBy: [comment.author.login]}),
      );
    }
  }
}

export function isListed({tip, pull}: RequestOrigin, words: readonly string[]): boolean {
  try {
    return (
      resolveTypedTargets(
        [pull?.pullChange.head.file, tip.file],
        words.slice(0, 1).map(word => parseNodeTarget(word)?.pool ?? word),
      ).length > 0
    );
  } catch {
    return false;
  }
}

export async function refuseInactiveThread(
  job: ActionJob,
  {defaultBranch}: RequestOrigin,
  {thread}: Pick<CommandComment, 'thread'>,
  pull: Pull | undefined,
) {
  const instead = `To plan from ${defaultBranch}, comment "/deploy pool" on an open issue.`;
  if (!pull) {
    if (!(await isIssueOpen(job.repository, thread))) throw new Refusal(`This issue is closed. ${instead}`);
  } else if (pull.state !== 'open') {
    throw new Refusal(`This pull request is ${pull.state}, so nothing is planned or applied from it. ${instead}`);
  } else if (pull.base !== defaultBranch) {
    throw new Refusal(
      `This pull request is into ${pull.base}. Only those into ${defaultBranch} are planned or applied.`,
    );
  }
}
