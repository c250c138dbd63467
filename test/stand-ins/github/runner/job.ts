// One attempt of a run, as GitHub hands it to a runner: its token and its GITHUB_* variables.
import {everyScope} from '../model/access.ts';
import type {GitHubEvent, Permissions} from '../model/records.ts';
import {completeAttempt, queueRun, startAttempt} from '../model/runs.ts';
import {ACTIONS_BOT, WEB_URL} from '../model/state.ts';
import type {Services} from '../server.ts';

const PERMISSIONS: Permissions = {
  actions: 'read',
  checks: 'read',
  contents: 'write',
  issues: 'write',
  'pull-requests': 'write',
  statuses: 'write',
};

export interface JobOptions {
  /** The workflow's `permissions:`. */
  permissions?: Permissions;
  /** Reviewers who approved the job's deployment to its environment. */
  approvedBy?: string[];
  environment?: string;
  /** Who starts a re-run. */
  as?: string;
}

export type Job = ReturnType<typeof startJob>;

export function startJob({state, artifacts}: Services, event: GitHubEvent, options: JobOptions) {
  const {permissions: requested = PERMISSIONS, approvedBy = [], environment = 'production'} = options;
  const unknown = Object.keys(requested).find(scope => ['administration', 'secrets', 'workflows'].includes(scope));
  if (unknown) throw new Error(`A workflow cannot be granted the permission "${unknown}".`);
  const run = state.runs.find(({id}) => id === event.runId) ?? queueRun(state, event);
  const attempt = startAttempt(state, run, options.as);
  run.approvals.push(...approvedBy.map(login => ({user: state.user(login), environment})));

  const readOnly = Object.entries(everyScope('read')).filter(([scope]) => (requested[scope] ?? 'none') !== 'none');
  const token = state.issueToken({
    user: state.user(ACTIONS_BOT),
    permissions: event.fork ? Object.fromEntries(readOnly) : requested,
    runId: run.id,
    expired: () => attempt.status === 'completed',
  });

  const pull = event.payload.pull_request;
  const variables = {
    ACTIONS_RESULTS_URL: `${state.url}/`,
    ACTIONS_RUNTIME_TOKEN: artifacts.issueRuntimeToken(run.id, attempt),
    GITHUB_ACTOR: event.actor,
    GITHUB_ACTOR_ID: String(state.user(event.actor).id),
    GITHUB_API_URL: state.url,
    GITHUB_BASE_REF: pull?.base.ref ?? '',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_GRAPHQL_URL: `${state.url}/graphql`,
    GITHUB_HEAD_REF: pull?.head.ref ?? '',
    GITHUB_REF: event.ref,
    GITHUB_REF_NAME: event.ref.replace(/^refs\/\w+\//, ''),
    GITHUB_REF_TYPE: event.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    GITHUB_REPOSITORY: state.fullName,
    GITHUB_REPOSITORY_OWNER: state.identity.owner,
    GITHUB_RETENTION_DAYS: '90',
    GITHUB_RUN_ATTEMPT: String(attempt.number),
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.number),
    GITHUB_SERVER_URL: WEB_URL,
    GITHUB_SHA: event.sha,
    GITHUB_TRIGGERING_ACTOR: attempt.actor.login,
    GITHUB_WORKFLOW_REF: `${state.fullName}/.github/workflows/${run.workflow}@${event.ref}`,
  };

  const firstCall = state.calls.length;
  return {
    id: run.id,
    attempt: attempt.number,
    token,
    variables,
    calls: () => state.calls.slice(firstCall).filter(call => call.runId === run.id),
    setStatus: (status: string) => void (attempt.status = status),
    complete: (conclusion = 'success') => completeAttempt(state, attempt, conclusion),
  };
}
