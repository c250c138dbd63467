// A pull request or a merge group: a check and the commit status for each pools file.
import {allOrThrow, UserError} from '../base/errors.ts';
import {sha256} from '../base/json.ts';
import {count} from '../base/text.ts';
import {closedMarkdown, nextStep, verdictOnGroup} from '../chatops/events/on-pull-request.ts';
import type {Trigger} from '../chatops/events/trigger.ts';
import {claimsOfPull, statusContext, verdictOn, type Verdict} from '../chatops/request/commit-status.ts';
import {readSnapshot, readYaml, type Paths} from '../chatops/request/config-revision.ts';
import {checkProposal, readProposal, type Proposal} from '../chatops/request/pull-request-change.ts';
import {DEFAULT_POLICY_PATH} from '../config/policy.ts';
import {DEFAULT_OWNER, DEFAULT_POOLS_PATH} from '../config/pools-file.ts';
import {ConfigError} from '../config/problems.ts';
import {fetchHead} from '../github/git.ts';
import {getPull, type Pull} from '../github/pulls.ts';
import {GitHubError} from '../github/repository.ts';
import {StateBranch} from '../github/state-branch.ts';
import {fetchStatuses, setStatus} from '../github/statuses.ts';
import type {Difference} from '../plan/difference.ts';
import {differenceHeadline, differenceMarkdown} from '../report/difference-markdown.ts';
import {problemsMarkdown} from '../report/replies.ts';
import {checksOf, writeCheck, type Check} from './check-run.ts';
import type {Delivery} from './delivery.ts';
import {replyOnce} from './reply.ts';
import {readWorkflows, warningsAbout, type Workflow} from './workflows.ts';

const SUMMARY_BYTES = 60_000;

interface Subject {
  /** Starts the check's key, where a re-run reads it. */
  label: string;
  tip: string;
  head: string;
  /** Markdown that says what to do next, if any pool changes. */
  next?: string;
  judge(paths: Paths, proposal: Proposal): Promise<Verdict>;
}

type Finding = Pick<Check, 'conclusion' | 'title' | 'summary' | 'problems'> & {name: string; verdict: Verdict};

export async function onPullRequest(delivery: Delivery, pull: Pull): Promise<string | undefined> {
  if (pull.state === 'merged') return undefined;
  const state = new StateBranch(delivery.repository);
  if (pull.state === 'closed') return flagClosed(delivery, state, pull);
  return checkAll(delivery, {
    label: `pull ${pull.number}`,
    tip: await fetchHead(delivery.repository, pull.base),
    head: pull.head,
    next: nextStep(pull),
    judge: async (_paths, proposal) => verdictOn(proposal, claimsOfPull(await state.read(), proposal, pull.number)),
  });
}

export function onMergeGroup(delivery: Delivery, {base, head, pullNumber}: Extract<Trigger, {kind: 'merge-group'}>) {
  const state = new StateBranch(delivery.repository);
  return checkAll(delivery, {
    label: 'merge group',
    tip: base,
    head,
    async judge(paths, proposal) {
      const claims = claimsOfPull(await state.read(), proposal, pullNumber);
      return verdictOnGroup(delivery.repository, paths, proposal, claims, pullNumber);
    },
  });
}

/** The "Re-run" button. Its payload does not name a fork's pull request, so the earlier check's key does. */
export async function onRerun(delivery: Delivery, sha: string): Promise<string | undefined> {
  const checks = await checksOf(delivery.repository, sha);
  const [number] = checks.flatMap(({key}) => /^nodepool pull (\d+) /.exec(key ?? '')?.[1] ?? []);
  const pull = number === undefined ? undefined : await getPull(delivery.repository, Number(number));
  return pull?.state === 'open' ? onPullRequest(delivery, pull) : undefined;
}

async function checkAll(delivery: Delivery, subject: Subject): Promise<string | undefined> {
  const {repository} = delivery;
  const workflows = await readWorkflows(delivery);
  const check = async (paths: Paths) => {
    const {name, verdict, ...finding} = await examine(delivery, subject, paths, warningsAbout(workflows));
    const slot = {sha: subject.head, context: statusContext(paths, name)};
    const {url, isNew} = await writeCheck(repository, {
      ...finding,
      sha: subject.head,
      name: slot.context.replace('/apply', '/validate'),
      key: `nodepool ${subject.label} ${sha256(`${delivery.id} ${paths.file}`).slice(0, 32)}`,
    });
    // Since the first delivery, a run may have set the status from what it saw of the clusters.
    if (isNew || !(await fetchStatuses(repository, slot.sha)).has(slot.context))
      await setStatus(repository, slot, ...verdict, url);
    return `${paths.file}: ${finding.title}`;
  };
  const results = await allOrThrow((await poolsFiles(delivery, workflows, subject.head)).map(check));
  return results.length > 0 ? `${subject.label}: ${results.join('; ')}.` : undefined;
}

/** Before there is a workflow, the default file is checked if it is there. */
async function poolsFiles({files}: Delivery, workflows: readonly Workflow[], head: string): Promise<Paths[]> {
  const named = workflows.flatMap(({dispatched, triggered}) => [...dispatched, ...triggered]);
  const known = new Map(named.flatMap(paths => (paths ? [[paths.file, paths] as const] : [])));
  if (known.size > 0) return [...known.values()];
  const isUsed = workflows.length > 0 || (await readYaml(files, head, DEFAULT_POOLS_PATH)).bytes;
  return isUsed ? [{file: DEFAULT_POOLS_PATH, policy: DEFAULT_POLICY_PATH}] : [];
}

async function examine(delivery: Delivery, subject: Subject, paths: Paths, warnings: string[]): Promise<Finding> {
  let proposal: Proposal | undefined;
  let difference: Difference;
  try {
    proposal = await readProposal(delivery, paths, subject);
    difference = await checkProposal(delivery.files, paths, proposal);
  } catch (error) {
    // Could not look is not "not valid": the delivery fails, and can be sent again.
    if (!(error instanceof UserError) || error instanceof GitHubError) throw error;
    const problems = error instanceof ConfigError ? error.problems : [];
    return {
      name: proposal?.name ?? (await readSnapshot(delivery.files, subject.tip, paths)).file?.owner ?? DEFAULT_OWNER,
      conclusion: 'failure',
      title: count(problems.length || 1, 'problem'),
      summary: problemsMarkdown(error.message),
      problems,
      verdict: ['failure', error.message],
    };
  }
  const frame = {maxBytes: SUMMARY_BYTES, footer: proposal.changed.length > 0 ? subject.next : undefined};
  return {
    name: proposal.name,
    conclusion: 'success',
    title: `Valid, ${differenceHeadline(difference)}`,
    summary: differenceMarkdown({...difference, warnings: [...difference.warnings, ...warnings]}, frame),
    problems: [],
    verdict: await subject.judge(paths, proposal),
  };
}

async function flagClosed(delivery: Delivery, state: StateBranch, pull: Pull) {
  const claims = (await state.read()).claims.filter(claim => claim.pull === pull.number);
  if (claims.length === 0) return undefined;
  // Such a workflow has the pull_request trigger too, and says this itself.
  if ((await readWorkflows(delivery)).some(({triggered}) => triggered.length > 0)) return undefined;
  await replyOnce(delivery.repository, pull.number, delivery.id, closedMarkdown(pull, claims));
  return `pull ${pull.number}: closed after an apply.`;
}
