// How the repository is set up: branches and their protection, environments, secrets' names.
import type {BranchRules} from '../model/records.ts';
import {branchesOf, branchHead} from '../model/refs.ts';
import {notFound, refuse} from '../model/errors.ts';
import type {State} from '../model/state.ts';
import {nodeId, userShape} from '../shapes/accounts.ts';
import {commitShape} from '../shapes/commits.ts';
import {listWithCount, list, ok, type Request, type Routes} from './route.ts';

const isProtected = ({settings}: State, branch: string) => branch in settings.protection || branch in settings.rules;
const findBranch = ({state, params}: Request) => branchHead(state, params.branch!) ?? refuse(404, 'Branch not found');
const findEnvironment = ({state, params}: Request) =>
  state.settings.environments[params.environment_name!] ?? notFound();
const requiredChecks = (contexts: string[]) => ({contexts, checks: contexts.map(context => ({context, app_id: null}))});

function getBranch(request: Request) {
  const {state, params, url} = request;
  const name = params.branch!;
  const classic = state.settings.protection[name];
  return ok({
    name,
    commit: commitShape(state, findBranch(request)),
    _links: {self: url.href, html: `${state.web}/tree/${name}`},
    protected: isProtected(state, name),
    protection: {enabled: Boolean(classic), required_status_checks: requiredChecks(classic?.checks ?? [])},
    protection_url: `${url.href}/protection`,
  });
}

function listBranches(request: Request) {
  const {protected: wanted} = request.query;
  const found = branchesOf(request.state).filter(name => !wanted || wanted === `${isProtected(request.state, name)}`);
  return list(request, found, (state, name) => {
    const sha = branchHead(state, name);
    return {name, commit: {sha, url: `${state.api}/commits/${sha}`}, protected: isProtected(state, name)};
  });
}

function getProtection(request: Request) {
  findBranch(request);
  const {reviews, checks} =
    request.state.settings.protection[request.params.branch!] ?? refuse(404, 'Branch not protected');
  const options = {dismiss_stale_reviews: false, require_code_owner_reviews: false};
  return ok({
    url: request.url.href,
    ...(checks && {required_status_checks: requiredChecks(checks)}),
    ...(reviews !== undefined && {
      required_pull_request_reviews: {...options, required_approving_review_count: reviews},
    }),
    allow_force_pushes: {enabled: false},
    allow_deletions: {enabled: false},
  });
}

function rulesOf({reviews, checks, codeOwners}: BranchRules): object[] {
  const pullRequest = {
    required_approving_review_count: reviews,
    ...{dismiss_stale_reviews_on_push: false, require_code_owner_review: Boolean(codeOwners)},
    ...{require_last_push_approval: false, required_review_thread_resolution: false},
  };
  const statusChecks = {
    required_status_checks: checks?.map(context => ({context})),
    strict_required_status_checks_policy: false,
  };
  return [
    {type: 'deletion'},
    {type: 'non_fast_forward'},
    ...(reviews === undefined ? [] : [{type: 'pull_request', parameters: pullRequest}]),
    ...(checks ? [{type: 'required_status_checks', parameters: statusChecks}] : []),
  ];
}

function listRules(request: Request) {
  const rules = request.state.settings.rules[request.params.branch!];
  return list(request, rules ? rulesOf(rules) : [], (state, rule) => ({
    ...rule,
    ...{ruleset_id: 1, ruleset_source_type: 'Repository', ruleset_source: state.fullName},
  }));
}

function environmentShape(state: State, name: string) {
  const {branches, reviewers = [], preventSelfReview = false} = state.settings.environments[name] ?? notFound();
  const id = Object.keys(state.settings.environments).indexOf(name) + 1;
  const rule = (type: string) => ({id, node_id: nodeId('GA', `${id}${type}`), type});
  const people = reviewers.map(login => ({type: 'User', reviewer: userShape(state, state.user(login))}));
  const review = {...rule('required_reviewers'), prevent_self_review: preventSelfReview, reviewers: people};
  return {
    ...{id, node_id: nodeId('EN', id), name, created_at: state.createdAt, updated_at: state.createdAt},
    ...{
      url: `${state.api}/environments/${name}`,
      html_url: `${state.web}/deployments/${name}`,
      can_admins_bypass: true,
    },
    protection_rules: [...(people.length > 0 ? [review] : []), ...(branches ? [rule('branch_policy')] : [])],
    deployment_branch_policy: branches
      ? {protected_branches: branches === 'protected', custom_branch_policies: branches !== 'protected'}
      : null,
  };
}

function listBranchPolicies(request: Request) {
  const {branches} = findEnvironment(request);
  if (!Array.isArray(branches)) notFound();
  const shape = (_: State, name: string) => ({id: branches.indexOf(name) + 1, name, type: 'branch'});
  return listWithCount(request, 'branch_policies', branches, shape);
}

const listSecrets = (request: Request, names: string[] = []) =>
  listWithCount(request, 'secrets', names, ({createdAt}, name) => ({
    name,
    created_at: createdAt,
    updated_at: createdAt,
  }));

function getWorkflowPermissions({state: {settings}}: Request) {
  return ok({
    default_workflow_permissions: settings.defaultWorkflowPermissions,
    can_approve_pull_request_reviews: settings.actionsMayCreatePulls,
  });
}

export const settingRoutes: Routes = {
  'repos/get-branch': ['contents:read', getBranch],
  'repos/list-branches': ['contents:read', listBranches],
  'repos/get-branch-protection': ['administration:read', getProtection],
  'repos/get-branch-rules': ['metadata:read', listRules],
  'repos/get-all-environments': [
    'actions:read',
    request =>
      listWithCount(request, 'environments', Object.keys(request.state.settings.environments), environmentShape),
  ],
  'repos/get-environment': ['actions:read', ({state, params}) => ok(environmentShape(state, params.environment_name!))],
  'repos/list-deployment-branch-policies': ['actions:read', listBranchPolicies],
  'actions/list-environment-secrets': [
    'environments:read',
    request => listSecrets(request, findEnvironment(request).secrets),
  ],
  'actions/list-repo-secrets': ['secrets:read', request => listSecrets(request, request.state.settings.secrets)],
  'actions/get-github-actions-default-workflow-permissions-repository': ['administration:read', getWorkflowPermissions],
};
