// This checkout's workflows: the jobs that give nodepool credentials, and whether their parts fit together.
import {readdir} from 'node:fs/promises';
import {join} from 'node:path';
import {UserError} from '../../base/errors.ts';
import {readTextIfExists} from '../../base/files.ts';
import {list} from '../../base/text.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {
  hasAutoplan,
  isWorkflowFileName,
  nodepoolCallsIn,
  nodepoolCallsOf,
  parseWorkflow,
  resumesOnSchedule,
  WORKFLOWS_FOLDER,
  type WorkflowFile,
} from '../../github/workflow.ts';
import {failed, ok, warning, type CheckResult} from '../../providers/finding.ts';
import {NO_RESUME_WORKFLOW} from '../../report/standing-markdown.ts';

export interface CredentialJob {
  /** `nodepool.yml's job deploy` */
  name: string;
  environment?: string;
  /** The names of the secrets that nodepool's steps are given, and of the one that is their SSH key. */
  secrets: string[];
  keySecret?: string;
  usesGoogle: boolean;
}

interface Workflow extends WorkflowFile {
  name: string;
}

export async function readWorkflows(root: string): Promise<Workflow[]> {
  const folder = join(root, WORKFLOWS_FOLDER);
  const names = (await readdir(folder).catch(() => [])).filter(isWorkflowFileName).sort();
  const files = await Promise.all(
    names.map(async name => ({name, content: (await readTextIfExists(join(folder, name))) ?? ''})),
  );
  return files.flatMap(({name, content}) => {
    const workflow = parseWorkflow(content);
    if (!workflow && content.includes('/nodepool-action@')) {
      throw new UserError(
        `${join(folder, name)} is not a valid workflow, so GitHub does not run it. Check it with actionlint.`,
      );
    }
    return workflow ? [{...workflow, name}] : [];
  });
}

export function credentialJobsIn(workflows: readonly Workflow[]): CredentialJob[] {
  return workflows.flatMap(({name, jobs}) => {
    return Object.entries(jobs).flatMap(([key, job]) => {
      const {environment, steps} = job;
      const ours = nodepoolCallsIn(job);
      const secrets = secretsIn(ours.map(each => each.with));
      const [keySecret] = secretsIn(ours.map(each => each.with['ssh-key']));
      const usesGoogle = steps.some(({uses}) => uses.startsWith('google-github-actions/auth@'));
      const hasCredentials = ours.length > 0 && (secrets.length > 0 || usesGoogle || environment !== undefined);
      return hasCredentials ? [{name: `${name}'s job ${key}`, environment, secrets, keySecret, usesGoogle}] : [];
    });
  });
}

/** A plan or a review is handed to the default branch through inputs, which must be declared and passed on. */
export function checkHandOver(workflow: Workflow): CheckResult[] {
  const {name, on, inputs} = workflow;
  const calls = nodepoolCallsOf(workflow);
  const takesReviews = calls.length > 0 && on.includes('pull_request_review');
  const autoplans = calls.filter(({given}) => hasAutoplan(given));
  if (!takesReviews && autoplans.length === 0) return [];
  const missing = ['pull-request', ...(takesReviews ? ['review-id'] : [])].filter(
    input => !inputs.includes(input) || !calls.some(({given}) => given[input]),
  );
  const cannotDispatch = autoplans.some(
    ({job, given}) => !given['comment-id'] && job.permissions && job.permissions.actions !== 'write',
  );
  const reviewers = calls.filter(({job, given}) => given.command !== 'stop' && mayRunOn(job, /review/));
  const cannotHandOver = reviewers.every(({job}) => job.permissions && job.permissions.actions !== 'write');
  const receivers = calls.filter(({given}) => given['pull-request']);
  const isSkipped = receivers.length > 0 && !receivers.some(({job}) => mayRunOn(job, /workflow_dispatch|inputs/));
  return [
    missing.length > 0 &&
      `${name} needs the workflow_dispatch input ${list(missing)}, passed to the job with the credentials.`,
    cannotDispatch && `${name}'s job with autoplan needs the permission "actions: write".`,
    !cannotDispatch &&
      takesReviews &&
      cannotHandOver &&
      `${name} needs a job whose "if" lets it run for a review, with the permission "actions: write".`,
    isSkipped && `In ${name}, the "if" of the job with the credentials skips workflow_dispatch.`,
  ].flatMap(problem => (problem ? failed(`${problem} Compare it with nodepool's examples/workflows.`) : []));
}

/** False only if the job's `if` picks events by name, with no negation, and has no sign of this one. */
function mayRunOn(job: WorkflowFile['jobs'][string], sign: RegExp): boolean {
  return !/github\.event_name\s*==/.test(job.if) || job.if.includes('!') || sign.test(job.if);
}

export function checkStopJob(workflow: Workflow): CheckResult[] {
  const {name, on} = workflow;
  const calls = nodepoolCallsOf(workflow);
  const takesComments = on.includes('issue_comment') || calls.some(({given}) => given['comment-id']);
  const isSelfHosted = calls.some(({job}) => !/^(ubuntu|macos|windows)-/.test(job['runs-on']));
  if (!takesComments || !isSelfHosted || calls.some(({given}) => given.command === 'stop')) return [];
  return [
    warning(
      `In ${name}, "/deploy pool stop" may wait for the runner that the apply is using. Add the stop job from nodepool's examples/workflows.`,
    ),
  ];
}

/** `poolsPath` is relative to the repository's root. */
export function checkResume(
  workflows: readonly Workflow[],
  {file, policy}: Workspace,
  poolsPath: string,
): CheckResult[] {
  const {approvals, windows, freezes, sleep} = policy;
  const waitsForJobs = file.clusters.some(({pools}) => pools.some(({rollout}) => rollout?.jobs === 'wait'));
  const canDefer = waitsForJobs || windows.length > 0 || freezes.length > 0;
  if (sleep.length === 0 && (approvals.standsMs === 0 || !canDefer)) return [];
  const resuming = workflows.find(workflow => resumesOnSchedule(workflow, poolsPath));
  return [resuming ? ok(`${resuming.name} resumes deferred changes.`) : warning(NO_RESUME_WORKFLOW)];
}

function secretsIn(inputs: unknown): string[] {
  const names = Array.from(JSON.stringify(inputs).matchAll(/\bsecrets\.(\w+)/g), ([, name = '']) => name.toUpperCase());
  return [...new Set(names)].filter(name => name !== 'GITHUB_TOKEN');
}
