// Writes a check run and a commit status for each pools file of a pull request or merge group.
import {allOrThrow, UserError} from '../base/errors.ts';
import {sha256} from '../base/json.ts';
import {count} from '../base/text.ts';
import {reasonNotToAutoplan} from '../chatops/events/hand-over.ts';
import {closedMarkdown, nextStep} from '../chatops/events/on-pull-request.ts';
import type {Trigger} from '../chatops/events/trigger.ts';
import {statusContext, type CommitStatus} from '../chatops/request/commit-status.ts';
import {readYaml, type ConfigPaths} from '../chatops/request/config-revision.ts';
import {readChangeOfPull, readOrigin} from '../chatops/request/origin.ts';
import {fetchMergeGroupStatus, publishStatus} from '../chatops/request/publish-status.ts';
import {
  validatePullRequestChange,
  readPullRequestChange,
  type PullRequestChange,
} from '../chatops/request/pull-request-change.ts';
import {DEFAULT_POLICY_PATH} from '../config/policy.ts';
import {DEFAULT_POOLS_PATH} from '../config/pools-file.ts';
import {ConfigError} from '../config/problems.ts';
import {fetchPull, type Pull} from '../github/pulls.ts';
import {GitHubError} from '../github/repository.ts';
import {StateBranch} from '../github/state-branch.ts';
import {fetchStatuses, setStatus} from '../github/statuses.ts';
import type {Difference} from '../plan/difference.ts';
import {differenceHeadline, differenceMarkdown} from '../report/difference-markdown.ts';
import {problemsMarkdown} from '../report/replies.ts';
import {listChecks, writeCheck, type Check} from './check-run.ts';
import type {Delivery} from './delivery.ts';
import {dispatchForPull} from './dispatch.ts';
import {replyOnce} from './reply.ts';
import {readWorkflows, warningsAbout, type Workflow} from './workflows.ts';

const SUMMARY_BYTES = 60_000;

interface CommitToCheck {
  /** The prefix of the check's key. A re-run reads the pull request's number from it. */
  label: string;
  head: string;
  /** Markdown that says what to do next, if any pool changes. */
  next?: string;
  readChange(paths: ConfigPaths): Promise<PullRequestChange>;
  publishStatus(paths: ConfigPaths, pullChange: PullRequestChange, write: WriteStatus): Promise<void>;
  onValid?(workflows: Workflow[], paths: ConfigPaths, pullChange: PullRequestChange): Promise<void>;
}

type WriteStatus = (status: CommitStatus) => Promise<void>;

type FileCheck = Pick<Check, 'conclusion' | 'title' | 'summary' | 'problems'> & {
  name: string;
  /** The change of a valid file, or why the file is not valid. */
  outcome: PullRequestChange | string;
};

export async function onPullRequest(delivery: Delivery, pull: Pull, isMoved = false): Promise<string | undefined> {
  if (pull.state === 'merged') return undefined;
  const state = new StateBranch(delivery.repository);
  if (pull.state === 'closed') return warnClosedUnmerged(delivery, state, pull);
  const started = new Set<Workflow>();
  return checkAll(delivery, {
    label: `pull ${pull.number}`,
    head: pull.head,
    next: nextStep(pull),
    readChange: inputs => readChangeOfPull({...delivery, inputs}, pull),
    publishStatus: (inputs, pullChange, write) =>
      publishStatus({...delivery, state, inputs}, {...pull, pullChange}, write),
    async onValid(workflows, paths, pullChange) {
      const wanted = workflows.filter(
        ({autoplanned}) => isMoved && autoplanned.some(each => each?.file === paths.file),
      );
      if (wanted.length === 0) return;
      if (await reasonNotToAutoplan({...delivery, state}, {...pull, pullChange}, delivery.defaultBranch)) return;
      const fresh = wanted.filter(workflow => !started.has(workflow));
      for (const workflow of fresh) started.add(workflow);
      await allOrThrow(fresh.map(workflow => dispatchForPull(delivery, workflow, pull.number)));
    },
  });
}

export function onMergeGroup(delivery: Delivery, {base, head, pullNumber}: Extract<Trigger, {kind: 'merge-group'}>) {
  const state = new StateBranch(delivery.repository);
  return checkAll(delivery, {
    label: 'merge group',
    head,
    readChange: paths => readPullRequestChange(delivery, paths, {tip: base, head}),
    publishStatus: async (inputs, pullChange, write) =>
      write(await fetchMergeGroupStatus({...delivery, state, inputs}, pullChange, pullNumber)),
  });
}

/** Handles the "Re-run" button. Its payload omits a fork's pull request, so the number comes from the earlier check. */
export async function onRerun(delivery: Delivery, sha: string): Promise<string | undefined> {
  const checks = await listChecks(delivery.repository, sha);
  const [number] = checks.flatMap(({key}) => /^nodepool pull (\d+) /.exec(key ?? '')?.[1] ?? []);
  const pull = number === undefined ? undefined : await fetchPull(delivery.repository, Number(number));
  return pull?.state === 'open' ? onPullRequest(delivery, pull) : undefined;
}

async function checkAll(delivery: Delivery, commit: CommitToCheck): Promise<string | undefined> {
  const {repository} = delivery;
  const workflows = await readWorkflows(delivery);
  const check = async (paths: ConfigPaths) => {
    const {name, outcome, ...result} = await checkFile(delivery, commit, paths, warningsAbout(workflows));
    const statusKey = {sha: commit.head, context: statusContext(paths, name)};
    const {url, isNew} = await writeCheck(repository, {
      ...result,
      sha: commit.head,
      name: statusKey.context.replace('/apply', '/validate'),
      key: `nodepool ${commit.label} ${sha256(`${delivery.id} ${paths.file}`).slice(0, 32)}`,
    });
    // On a redelivery, keep the status: a run may have set it from the live clusters since.
    if (isNew || !(await fetchStatuses(repository, statusKey.sha)).has(statusKey.context)) {
      const write: WriteStatus = status => setStatus(repository, statusKey, ...status, url);
      await (typeof outcome === 'string' ? write(['failure', outcome]) : commit.publishStatus(paths, outcome, write));
    }
    // A second dispatch is harmless: the run does not post a plan that is already the latest.
    if (typeof outcome !== 'string') await commit.onValid?.(workflows, paths, outcome);
    return `${paths.file}: ${result.title}`;
  };
  const results = await allOrThrow((await findPoolsFiles(delivery, workflows, commit.head)).map(check));
  return results.length > 0 ? `${commit.label}: ${results.join('; ')}.` : undefined;
}

/** If the repository has no workflow yet, the default file is checked if it exists. */
async function findPoolsFiles({files}: Delivery, workflows: readonly Workflow[], head: string): Promise<ConfigPaths[]> {
  const named = workflows.flatMap(({dispatched, triggered}) => [...dispatched, ...triggered]);
  const known = new Map(named.flatMap(paths => (paths ? [[paths.file, paths] as const] : [])));
  if (known.size > 0) return [...known.values()];
  const isUsed = workflows.length > 0 || (await readYaml(files, head, DEFAULT_POOLS_PATH)).bytes;
  return isUsed ? [{file: DEFAULT_POOLS_PATH, policy: DEFAULT_POLICY_PATH}] : [];
}

async function checkFile(
  delivery: Delivery,
  commit: CommitToCheck,
  paths: ConfigPaths,
  warnings: string[],
): Promise<FileCheck> {
  let pullChange: PullRequestChange | undefined;
  let difference: Difference;
  try {
    pullChange = await commit.readChange(paths);
    difference = await validatePullRequestChange(delivery.files, paths, pullChange);
  } catch (error) {
    // A failed read does not make the file invalid. Fail the delivery, so that it can be redelivered.
    if (!(error instanceof UserError) || error instanceof GitHubError) throw error;
    const problems = error instanceof ConfigError ? error.problems : [];
    return {
      name: pullChange?.name ?? (await readOrigin({...delivery, inputs: paths})).name,
      conclusion: 'failure',
      title: count(problems.length || 1, 'problem'),
      summary: problemsMarkdown(error.message),
      problems,
      outcome: error.message,
    };
  }
  const options = {maxBytes: SUMMARY_BYTES, footer: pullChange.changed.length > 0 ? commit.next : undefined};
  return {
    name: pullChange.name,
    conclusion: 'success',
    title: `Valid, ${differenceHeadline(difference)}`,
    summary: differenceMarkdown({...difference, warnings: [...difference.warnings, ...warnings]}, options),
    problems: [],
    outcome: pullChange,
  };
}

async function warnClosedUnmerged(delivery: Delivery, state: StateBranch, pull: Pull) {
  const claims = (await state.read()).claims.filter(claim => claim.pull === pull.number);
  if (claims.length === 0) return undefined;
  // Such a workflow also has the pull_request trigger, and posts this warning itself.
  if ((await readWorkflows(delivery)).some(({triggered}) => triggered.length > 0)) return undefined;
  await replyOnce(delivery.repository, pull.number, delivery.id, closedMarkdown(pull, claims));
  return `pull ${pull.number}: closed after an apply.`;
}
