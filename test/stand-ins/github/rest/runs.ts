// Workflow runs: starting one, reading them, and their artifacts.
import {dispatchEvent, dispatchInputs, runTitle} from '../events/dispatch.ts';
import type {Artifact, Attempt, RunRecord} from '../model/records.ts';
import {notFound, refuse} from '../model/errors.ts';
import {queueRun} from '../model/runs.ts';
import {isoSeconds, type State} from '../model/state.ts';
import {links, nodeId, repositoryShape, userShape} from '../shapes/accounts.ts';
import {pushedCommitShape} from '../shapes/commits.ts';
import {listWithCount, NO_CONTENT, ok, type Request, type Routes} from './route.ts';

const findRun = ({state, params}: Request) => state.runs.find(({id}) => id === Number(params.run_id)) ?? notFound();
const findAttempt = (request: Request) =>
  findRun(request).attempts[Number(request.params.attempt_number) - 1] ?? notFound();
const branchOf = ({event}: RunRecord) => event.payload.pull_request?.head.ref ?? event.ref.replace(/^refs\/\w+\//, '');
const headOf = ({event}: RunRecord) => event.payload.pull_request?.head.sha ?? event.sha;

function runShape(state: State, run: RunRecord, attempt = run.attempts.at(-1)!) {
  const url = `${state.api}/actions/runs/${run.id}`;
  const repository = repositoryShape(state);
  return {
    ...{id: run.id, node_id: nodeId('WFR', run.id), run_number: run.number, run_attempt: attempt.number},
    ...{
      name: 'nodepool',
      display_title: run.title ?? 'nodepool',
      workflow_id: 1,
      path: `.github/workflows/${run.workflow}`,
    },
    ...{event: run.event.name, status: attempt.status, conclusion: attempt.conclusion},
    ...{head_branch: branchOf(run), head_sha: headOf(run), head_commit: pushedCommitShape(state, headOf(run))},
    ...{created_at: run.attempts[0]!.startedAt, run_started_at: attempt.startedAt, updated_at: attempt.updatedAt},
    actor: userShape(state, state.user(run.event.actor)),
    triggering_actor: userShape(state, attempt.actor),
    ...{url, html_url: `${state.web}/actions/runs/${run.id}`, repository, head_repository: repository},
    ...links(url, 'jobs logs check_suite artifacts cancel rerun workflow'),
    pull_requests: [],
  };
}

function listRuns(request: Request) {
  const {state, query, params} = request;
  const matches = (wanted: string | undefined, ...values: unknown[]) => !wanted || values.includes(wanted);
  if (query.created && !query.created.startsWith('>=')) throw new Error('Only created=>=TIME is implemented.');
  const since = query.created ? Date.parse(query.created.slice(2)) : 0;
  const found = state.runs
    .filter(run => Date.parse(run.attempts[0]!.startedAt) >= since)
    .filter(run => matches(params.workflow_id, run.workflow) && matches(query.event, run.event.name))
    .filter(run => matches(query.branch, branchOf(run)) && matches(query.head_sha, headOf(run)))
    .filter(run => matches(query.status, run.attempts.at(-1)!.status, run.attempts.at(-1)!.conclusion))
    .filter(run => matches(query.actor, run.event.actor));
  return listWithCount(request, 'workflow_runs', found.reverse(), runShape);
}

function listJobs(request: Request, attempts: Attempt[]) {
  const run = findRun(request);
  return listWithCount(request, 'jobs', attempts, (state, {number, status, conclusion, startedAt, updatedAt}) => {
    const id = run.id * 100 + number;
    const url = `${state.api}/actions/jobs/${id}`;
    return {
      ...{id, node_id: nodeId('CR', id), name: 'nodepool', workflow_name: 'nodepool', status, conclusion},
      ...{run_id: run.id, run_attempt: number, head_sha: headOf(run), head_branch: branchOf(run), labels: []},
      ...{url, html_url: `${state.web}/actions/runs/${run.id}/job/${id}`, ...links(url, 'run check_run')},
      ...{created_at: startedAt, started_at: startedAt, completed_at: conclusion && updatedAt},
      ...{runner_id: null, runner_name: null, runner_group_id: null, runner_group_name: null},
    };
  });
}

function listApprovals(request: Request) {
  const approvals = findRun(request).approvals.map(({user, environment}) => ({
    ...{state: 'approved', comment: '', environments: [{name: environment}]},
    user: userShape(request.state, user),
  }));
  return ok(approvals);
}

function dispatch({state, token, params, body}: Request) {
  const workflow = params.workflow_id!.replace('.github/workflows/', '');
  const ref =
    ['', 'refs/heads/', 'refs/tags/'].map(prefix => prefix + body.ref).find(name => state.refs.has(name)) ??
    refuse(422, `No ref found for: ${body.ref}`);
  const inputs = dispatchInputs(state, workflow, ref, body.inputs ?? {});
  const event = dispatchEvent(state, {workflow, ref, inputs, as: token.user.login});
  const {id} = Object.assign(queueRun(state, event, workflow), {title: runTitle(state, workflow, ref, inputs)});
  event.runId = id;
  state.dispatches.push({workflow, ref: body.ref, inputs, actor: event.actor, runId: id, event});
  if (!body.return_run_details) return NO_CONTENT;
  const path = `actions/runs/${id}`;
  return ok({workflow_run_id: id, run_url: `${state.api}/${path}`, html_url: `${state.web}/${path}`});
}

function artifactShape(state: State, {id, name, bytes, runId, createdAt, retentionDays}: Artifact) {
  const url = `${state.api}/actions/artifacts/${id}`;
  const [run, repository] = [state.runs.find(each => each.id === runId)!, repositoryShape(state)];
  const expiry = Date.parse(createdAt) + retentionDays * 86_400_000;
  return {
    ...{id, node_id: nodeId('ART', id), name, size_in_bytes: bytes.length, url, archive_download_url: `${url}/zip`},
    ...{expired: expiry < state.now(), created_at: createdAt, updated_at: createdAt, expires_at: isoSeconds(expiry)},
    workflow_run: {
      id: runId,
      repository_id: repository.id,
      head_repository_id: run.event.payload.pull_request?.head.repo.id ?? repository.id,
      head_branch: branchOf(run),
      head_sha: headOf(run),
    },
  };
}

function listArtifacts(request: Request) {
  const runId = request.params.run_id && findRun(request).id;
  const found = request.state.artifacts.filter(
    each => each.runId === (runId ?? each.runId) && each.name === (request.query.name ?? each.name),
  );
  return listWithCount(request, 'artifacts', found.reverse(), artifactShape);
}

const findArtifact = ({state, params}: Request) =>
  artifactShape(state, state.artifacts.find(({id}) => id === Number(params.artifact_id)) ?? notFound());

function downloadArtifact(request: Request) {
  const {id, expired} = findArtifact(request);
  if (expired) refuse(410, 'Artifact has expired');
  return {status: 302, headers: {location: `${request.state.url}/storage/artifacts/${id}`}};
}

export const runRoutes: Routes = {
  'actions/create-workflow-dispatch': ['actions:write', dispatch],
  'actions/list-workflow-runs': ['actions:read', listRuns],
  'actions/list-workflow-runs-for-repo': ['actions:read', listRuns],
  'actions/get-workflow-run': ['actions:read', request => ok(runShape(request.state, findRun(request)))],
  'actions/get-workflow-run-attempt': [
    'actions:read',
    request => ok(runShape(request.state, findRun(request), findAttempt(request))),
  ],
  'actions/get-reviews-for-run': ['actions:read', listApprovals],
  'actions/list-jobs-for-workflow-run': [
    'actions:read',
    request => listJobs(request, findRun(request).attempts.slice(request.query.filter === 'all' ? 0 : -1)),
  ],
  'actions/list-jobs-for-workflow-run-attempt': ['actions:read', request => listJobs(request, [findAttempt(request)])],
  'actions/list-artifacts-for-repo': ['actions:read', listArtifacts],
  'actions/list-workflow-run-artifacts': ['actions:read', listArtifacts],
  'actions/get-artifact': ['actions:read', request => ok(findArtifact(request))],
  'actions/download-artifact': ['actions:read', downloadArtifact],
};
