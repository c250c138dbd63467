// A comment, from its first word to the reply.
import {parseComment, type Command} from '../../approval/command.ts';
import {hasRole, type Role} from '../../approval/roles.ts';
import {Refusal} from '../../base/errors.ts';
import {parseNodeTarget} from '../../config/target.ts';
import {fetchCommandComment, listComments, react, type CommandComment} from '../../github/comments.ts';
import {isOpen} from '../../github/issues.ts';
import {fetchRole} from '../../github/people.ts';
import {getPull, type Pull} from '../../github/pulls.ts';
import {helpMarkdown, mistakeMarkdown} from '../../report/replies.ts';
import {approve} from '../commands/approve.ts';
import {giveKubeconfig} from '../commands/kubeconfig.ts';
import {ownPlansIn, plansIn, showPlan} from '../commands/show-plan.ts';
import {showStatus} from '../commands/status.ts';
import {stop, unlock} from '../commands/stop-and-unlock.ts';
import {commentKey, givenInComments, weigh} from '../request/approvals.ts';
import {nameOfDefaultBranch, readPlace, refuseOtherRefs, type Place} from '../request/origin.ts';
import {resolvePlanRequest, resolveTyped} from '../request/plan-request.ts';
import {looking} from '../request/plan-session.ts';
import {ignore, isFailure, type Job, type Result} from '../run/job.ts';
import {reporting, tolerate, type Reporter} from '../run/reporter.ts';
import {answerForPull, showOffline} from './on-pull-request.ts';

type Order = Exclude<Command, {kind: 'help' | 'mistake'}>;

/** The app names a comment. Nothing else that it says is believed. */
export async function onNamedComment(job: Job, id: number): Promise<Result> {
  await refuseOtherRefs(job);
  const remark = await fetchCommandComment(job.repository, id);
  if (!remark) throw new Refusal(`There is no comment ${id} in this repository. It may have been deleted.`);
  return onComment(job, remark, remark.edited);
}

export async function onComment(job: Job, remark: CommandComment, edited = false): Promise<Result> {
  const command = parseComment(remark.body);
  if (!command) return ignore(job, 'the comment is not a command.');
  if (remark.author.isBot) return ignore(job, 'the comment is by a bot.');

  const result = await reporting(job, async reporter => {
    const {login} = remark.author;
    const role = await fetchRole(job.repository, login);
    if (!hasRole(role, 'write') && 'short' in command) return ignore(job, `${login} does not have write access.`);
    reporter.thread = remark.thread;
    if (!hasRole(role, 'write'))
      throw new Refusal(`Node pool commands need write access, which ${login} does not have.`);
    if (edited) throw new Refusal('The comment was edited, so it does not count. Write a new one.');
    if (command.kind === 'help') return reporter.say(helpMarkdown()).then(() => 'valid');
    if (command.kind === 'mistake') return reporter.say(mistakeMarkdown(command.message)).then(() => 'refused');
    return obey(job, reporter, {remark, role}, command);
  });
  const reaction = isFailure(result) ? 'confused' : result === 'applied' ? 'rocket' : '+1';
  if (result !== 'ignored') await tolerate(job, react(job.repository, remark.id, reaction));
  return result;
}

interface Speaker {
  remark: CommandComment;
  role: Role;
}

async function obey(job: Job, reporter: Reporter, speaker: Speaker, command: Order): Promise<Result> {
  const {remark} = speaker;
  const pull = remark.onPull ? await getPull(job.repository, remark.thread) : undefined;
  const intoDefault = pull?.state === 'open' && pull.base === (await nameOfDefaultBranch(job));
  // A restart applies nothing of a pull request, so it runs from the default branch's file wherever it is asked for.
  const ignoresPull = 'operation' in command && command.operation.leavesTargets === 'unchanged';
  const place = await readPlace(job, intoDefault && !ignoresPull ? pull : undefined);
  if (command.in !== undefined && command.in !== place.name)
    return ignore(job, `this job's file is named ${place.name}.`);
  if ('short' in command && !isListed(place, command.targets)) return ignore(job, 'the pools file has no such target.');
  // The app has reacted already.
  if (job.run.event === 'issue_comment') await tolerate(job, react(job.repository, remark.id, 'eyes'));

  if (command.kind === 'stop') return stop(job, reporter, place, remark);
  if (command.kind === 'unlock') return unlock(job, reporter, place, remark, command.target);
  if (command.kind === 'plan' || command.kind === 'approve') await refuseEndedThread(job, place, remark, pull);
  if (command.kind === 'kubeconfig' && !pull?.fork)
    return giveKubeconfig(job, reporter, place, [command.cluster], false);
  if (place.pull) answerForPull(job, reporter, place.pull);
  if (place.pull?.fork) return showOffline(job, reporter, place.pull);

  switch (command.kind) {
    case 'kubeconfig':
      throw new Refusal("A fork's pull request gets no kubeconfig. Ask on an issue.");
    case 'status':
      return showStatus(job, reporter, place, command.targets);
    case 'approve':
      return approveByComment(job, reporter, place, speaker, command);
    case 'plan':
      return looking(job, await resolvePlanRequest(job, place, command), ({subject, planned}) =>
        showPlan(job, reporter, subject, planned.plan, {askedBy: [remark.author.login]}),
      );
  }
}

export function isListed({tip, pull}: Place, words: readonly string[]): boolean {
  try {
    return (
      resolveTyped(
        [pull?.proposal.head.file, tip.file],
        words.slice(0, 1).map(word => parseNodeTarget(word)?.pool ?? word),
      ).length > 0
    );
  } catch {
    return false;
  }
}

async function refuseEndedThread(job: Job, {defaultBranch}: Place, {thread}: CommandComment, pull: Pull | undefined) {
  const instead = `To plan what ${defaultBranch} asks for, comment "/deploy pool" on an open issue.`;
  if (!pull) {
    if (!(await isOpen(job.repository, thread))) throw new Refusal(`This issue is closed. ${instead}`);
  } else if (pull.state !== 'open') {
    throw new Refusal(`This pull request is ${pull.state}, so nothing is planned or applied from it. ${instead}`);
  } else if (pull.base !== defaultBranch) {
    throw new Refusal(
      `This pull request is into ${pull.base}. Only those into ${defaultBranch} are planned or applied.`,
    );
  }
}

async function approveByComment(
  job: Job,
  reporter: Reporter,
  place: Place,
  {remark, role}: Speaker,
  command: Extract<Command, {kind: 'approve'}>,
): Promise<Result> {
  const comments = await listComments(job.repository, remark.thread, 'all');
  const shown = ownPlansIn(job, comments);
  const showsIt = ({record}: {record: {id: string}}) => record.id === command.id;
  if (!shown.some(showsIt) && plansIn(comments).some(showsIt)) return ignore(job, "that is another pools file's plan.");

  // The event holds the comment as it was written, and a re-run replays that. Only how it is now counts.
  const present = comments.find(({id}) => id === remark.id);
  if (!present) throw new Refusal('The approval was deleted, so it does not count.');
  const others = comments.filter(each => each !== present);
  const given = givenInComments([...others, {...present, body: remark.body}], command.id, place.name);
  const {login} = remark.author;
  const approvals = await weigh(job, given, new Map([[login, role]]));
  const triggers = [commentKey(remark.id)];
  return approve(job, reporter, place, {planId: command.id, request: command, login, approvals, triggers, shown});
}
