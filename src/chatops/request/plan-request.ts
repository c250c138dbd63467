// Resolves a request into the files and the targets to plan.
import {claimRefusal, claimsOn, type Claim} from '../../approval/state.ts';
import {messageOf, Refusal} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import type {Policy} from '../../config/policy.ts';
import {DEFAULT_POOLS_PATH, type PoolsFile} from '../../config/pools-file.ts';
import {covers, overlaps, splitTarget, type Target} from '../../config/target.ts';
import {differenceOf} from '../../engine/difference.ts';
import type {ConfigFiles} from '../../engine/workspace.ts';
import {fetchPullStates, type PullState} from '../../github/pulls.ts';
import {changedTargets} from '../../plan/changed-targets.ts';
import {overlay} from '../../plan/overlay.ts';
import {fullTargetsOf, resolveScope, type OperationRequest} from '../../plan/request.ts';
import {extendProtectToRenames} from '../../plan/safety.ts';
import {currentAndFormerNames, normaliseTargets, resolveTargets, type Scope} from '../../plan/scope.ts';
import type {ActionJob} from '../run/job.ts';
import {requestedTargets, claimsOfPull} from './commit-status.ts';
import {isDefaultFile, readPolicy, readConfigRevision} from './config-revision.ts';
import {fileOfDefaultBranch, type RequestOrigin, type PullWithChange} from './origin.ts';
import {mergedKnownHosts, validatePullRequestChange, type PullRequestChange} from './pull-request-change.ts';

type ClaimWithPullState = Claim & {pullState: PullState};

export interface PlanRequest {
  origin: RequestOrigin;
  sources: ConfigFiles;
  scope: Scope;
  /** With each target's full name. No targets means all of the pull request's, or all of the default branch's. */
  request: OperationRequest;
  /** Other pull requests' claims on the scope, as known at planning time. */
  otherClaims: ClaimWithPullState[];
  warnings: string[];
}

export async function resolvePlanRequest(
  job: ActionJob,
  origin: RequestOrigin,
  request: OperationRequest,
): Promise<PlanRequest> {
  const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
  const planRequest = origin.pull
    ? await resolveOnPull(job, origin, origin.pull, policy, request)
    : await resolveOnDefaultBranch(job, origin, policy, request);
  await refuseSharedName(job, origin, planRequest.sources.file);
  return planRequest;
}

/** Two files with the same name would share their claims, and each would delete the other's pools. */
async function refuseSharedName(
  job: ActionJob,
  {tip}: RequestOrigin,
  {path, owner, clusters}: PoolsFile,
): Promise<void> {
  if (isDefaultFile(job.inputs) || clusters.length === 0) return;
  const {file: defaultFile} = await readConfigRevision(job.files, tip.sha, {...job.inputs, file: DEFAULT_POOLS_PATH});
  if (defaultFile?.owner !== owner) return;
  throw new Refusal(
    `${path} and ${defaultFile.path} are both named ${owner}. Give the newer file a "name" of its own.`,
  );
}

async function resolveOnDefaultBranch(
  job: ActionJob,
  origin: RequestOrigin,
  policy: Policy,
  request: OperationRequest,
) {
  const file = fileOfDefaultBranch(origin);
  const scope = asRefusal(() => resolveScope(file, request));
  const {targets, operation} = scope;
  const otherClaims = await readOtherClaims(job, origin, file, targets);
  const held = otherClaims.filter(claim => claim.pullState === 'open');
  if ((operation.leavesTargets === 'removed' || operation.needsOneCluster) && held[0]) throw claimRefusal(held[0]);
  const skips = held.map(({target, pull}) => `${target} is skipped: #${pull} claims it until it is merged or closed.`);
  return {
    origin,
    sources: {file, policy, knownHosts: origin.tip.knownHosts},
    scope: {...scope, except: held.map(({target}) => target)},
    request: {targets: request.targets.length > 0 ? fullTargetsOf(scope) : [], operation},
    otherClaims,
    warnings: [...skips, ...(operation.leavesTargets === 'unchanged' ? [] : abandonedWarnings(otherClaims))],
  };
}

async function resolveOnPull(
  job: ActionJob,
  origin: RequestOrigin,
  pull: PullWithChange,
  policy: Policy,
  {targets: words, operation}: OperationRequest,
) {
  const {pullChange} = pull;
  const removes = operation.leavesTargets === 'removed';
  await validatePullRequestChange(job.files, job.inputs, pullChange);
  const own = requestedTargets(pullChange, claimsOfPull(await job.state.read(), pullChange, pull.number));
  // A pull request that only replaces the lost servers still restores their whole cluster.
  const requested = operation.needsOneCluster ? normaliseTargets(own.map(target => splitTarget(target).cluster)) : own;
  refuseStale(origin, pullChange, requested);

  const proposed = proposedFile(pullChange, requested);
  const file = removes ? withDroppedClusters(proposed, pullChange.tip.file) : proposed;
  const typed = words.length > 0 ? resolveTypedTargets([file, pullChange.tip.file], words) : [];
  const targets =
    typed.length === 0 ? requested : removes ? typed : withOtherNames(file, requested, narrowTargets(requested, typed));
  const otherClaims = await readOtherClaims(job, origin, file, targets);
  const held = otherClaims.find(claim => claim.pullState === 'open');
  if (held) throw claimRefusal(held);
  const warnings = removes ? [] : warningsOfPull(pullChange, requested);
  return {
    origin,
    sources: {
      file,
      policy: extendProtectToRenames(policy, pullChange.tip.file),
      knownHosts: mergedKnownHosts(pullChange),
    },
    scope: {targets, operation},
    request: {targets: typed, operation},
    otherClaims,
    warnings: [...warnings, ...abandonedWarnings(otherClaims)],
  };
}

function warningsOfPull({base, head}: PullRequestChange, requested: readonly Target[]): string[] {
  const listed = [base, head].flatMap(({file}) => file?.clusters ?? []).flatMap(each => [each.name, each.renamedFrom]);
  const dropped = normaliseTargets(requested.map(target => splitTarget(target).cluster)).filter(
    name => !listed.includes(name),
  );
  return [
    ...differenceOf(base, head).warnings,
    ...dropped.map(
      name =>
        `This pull request applied changes to ${name} and no longer lists it, but it keeps running. ` +
        `To delete it, list it again and plan "${name} --destroy".`,
    ),
  ];
}

/** The default branch's file, with these targets as the pull request has them. */
export function proposedFile({name, tip, head}: PullRequestChange, targets: readonly Target[]): PoolsFile {
  const emptyFile: PoolsFile = {path: tip.path, owner: name, clusters: [], locate: () => tip.path};
  return targets.length === 0 ? (tip.file ?? emptyFile) : overlay(tip.file, head.file ?? emptyFile, targets);
}

/** A cluster that a pull request removes from the file can be destroyed while the default branch still lists it. */
function withDroppedClusters(file: PoolsFile, tip: PoolsFile | undefined): PoolsFile {
  const kept = new Set(file.clusters.flatMap(({name, renamedFrom}) => [name, renamedFrom]));
  return {...file, clusters: [...file.clusters, ...(tip?.clusters ?? []).filter(({name}) => !kept.has(name))]};
}

function refuseStale(
  {defaultBranch}: RequestOrigin,
  {base, tip}: PullRequestChange,
  requested: readonly Target[],
): void {
  const moved = changedTargets(base, tip).filter(target => requested.some(each => overlaps(each, target)));
  if (moved.length === 0) return;
  throw new Refusal(
    `${defaultBranch} has changed ${list(moved, {max: 10})} since this branch diverged, and a plan would undo that. ` +
      `Update the branch from ${defaultBranch}, then plan again.`,
  );
}

/** Resolves the words against the first file that has all of them. */
export function resolveTypedTargets(files: readonly (PoolsFile | undefined)[], words: readonly string[]): Target[] {
  const errors: unknown[] = [];
  for (const file of files) {
    try {
      if (file) return resolveTargets(file, words);
    } catch (error) {
      errors.push(error);
    }
  }
  throw new Refusal(messageOf(errors[0] ?? 'There is no valid pools file.'));
}

/** A mistyped target is a refusal, which leaves the commit status unchanged. */
function asRefusal<T>(resolve: () => T): T {
  try {
    return resolve();
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}

function narrowTargets(requested: readonly Target[], typed: readonly Target[]): Target[] {
  const unchanged = typed.filter(target => !requested.some(each => overlaps(each, target)));
  if (unchanged.length > 0) {
    const own = requested.length > 0 ? `It changes ${list(requested, {max: 10})}.` : 'It changes no pools.';
    throw new Refusal(`This pull request does not change ${list(unchanged)}. ${own} Plan anything else on an issue.`);
  }
  const within = (outer: readonly Target[]) => (target: Target) => outer.some(each => covers(each, target));
  return normaliseTargets([...typed.filter(within(requested)), ...requested.filter(within(typed))]);
}

/** A renamed target is claimed under both names. Otherwise the default branch's next plan would undo the rename. */
function withOtherNames(file: PoolsFile, requested: readonly Target[], chosen: readonly Target[]): Target[] {
  const isChosen = (name: Target) => chosen.includes(name);
  const renamed = requested.filter(target => currentAndFormerNames(file.clusters, target).some(isChosen));
  const names = everyNameOf(file, [...chosen, ...renamed]);
  return normaliseTargets(names.filter(name => requested.some(each => covers(each, name))));
}

/** Includes former names, because a claim may predate a rename. */
export function everyNameOf(file: PoolsFile, targets: readonly Target[]): Target[] {
  return targets.flatMap(target => currentAndFormerNames(file.clusters, target));
}

async function readOtherClaims(
  job: ActionJob,
  origin: RequestOrigin,
  file: PoolsFile,
  targets: Target[],
): Promise<ClaimWithPullState[]> {
  const all = claimsOn(await job.state.read(), origin.name, everyNameOf(file, targets));
  return fetchClaimStates(
    job,
    all.filter(claim => claim.pull !== origin.pull?.number),
  );
}

/** A claim ends with its pull request. GitHub is asked each time, because no run may have seen it close. */
export async function fetchClaimStates(job: ActionJob, claims: readonly Claim[]): Promise<ClaimWithPullState[]> {
  const numbers = claims.map(claim => claim.pull);
  const states = await fetchPullStates(job.repository, numbers);
  return claims.map(claim => ({...claim, pullState: states.get(claim.pull) ?? 'open'}));
}

function abandonedWarnings(claims: readonly ClaimWithPullState[]): string[] {
  return claims
    .filter(claim => claim.pullState === 'closed')
    .map(({target, pull}) => `#${pull} applied changes to ${target} and was closed unmerged. This plan takes over.`);
}
