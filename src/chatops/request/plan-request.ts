// What is to be planned: which files, and which of their targets.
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
import {extendProtectToRenames, lapsedProtections} from '../../plan/safety.ts';
import {currentAndFormerNames, normaliseTargets, resolveTargets, type Scope} from '../../plan/scope.ts';
import type {Job} from '../run/job.ts';
import {askedTargets, claimsOfPull} from './commit-status.ts';
import {isDefaultFile, readPolicy, readSnapshot} from './config-revision.ts';
import {fileOfDefaultBranch, type Place, type ProposedPull} from './origin.ts';
import {mergedKnownHosts, type Proposal} from './pull-request-change.ts';

type KnownClaim = Claim & {pullState: PullState};

export interface PlanRequest {
  place: Place;
  sources: ConfigFiles;
  scope: Scope;
  /** With each target's full name. No targets means all that the place answers for. */
  request: OperationRequest;
  /** Other pull requests' claims on the scope, which the plan has allowed for. */
  otherClaims: KnownClaim[];
  warnings: string[];
}

export async function resolvePlanRequest(job: Job, place: Place, request: OperationRequest): Promise<PlanRequest> {
  const policy = await readPolicy(job.files, place.tip.sha, job.inputs);
  const subject = place.pull
    ? await ofPull(job, place, place.pull, policy, request)
    : await ofDefaultBranch(job, place, policy, request);
  await refuseSharedName(job, place, subject.sources.file);
  return subject;
}

/** Two files of one name would share their claims, and each would take the other's pools for its own, to delete. */
async function refuseSharedName(job: Job, {tip}: Place, {path, owner, clusters}: PoolsFile): Promise<void> {
  if (isDefaultFile(job.inputs) || clusters.length === 0) return;
  const {file: usual} = await readSnapshot(job.files, tip.sha, {...job.inputs, file: DEFAULT_POOLS_PATH});
  if (usual?.owner !== owner) return;
  throw new Refusal(`${path} and ${usual.path} are both named ${owner}. Give the newer file a "name" of its own.`);
}

async function ofDefaultBranch(job: Job, place: Place, policy: Policy, request: OperationRequest) {
  const file = fileOfDefaultBranch(place);
  const scope = refusingErrors(() => resolveScope(file, request));
  const {targets, operation} = scope;
  const otherClaims = await claimsOfOthers(job, place, file, targets);
  const held = otherClaims.filter(claim => claim.pullState === 'open');
  if (operation.leavesTargets === 'removed' && held[0]) throw claimRefusal(held[0]);
  const skips = held.map(({target, pull}) => `${target} is skipped: #${pull} claims it until it is merged or closed.`);
  return {
    place,
    sources: {file, policy, knownHosts: place.tip.knownHosts},
    scope: {...scope, except: held.map(({target}) => target)},
    request: {targets: request.targets.length > 0 ? fullTargetsOf(scope) : [], operation},
    otherClaims,
    warnings: [...skips, ...abandonedWarnings(otherClaims)],
  };
}

async function ofPull(
  job: Job,
  place: Place,
  pull: ProposedPull,
  policy: Policy,
  {targets: words, operation}: OperationRequest,
) {
  const {proposal} = pull;
  const removes = operation.leavesTargets === 'removed';
  if (proposal.problem) throw proposal.problem;
  const asked = askedTargets(proposal, claimsOfPull(await job.state.read(), proposal, pull.number));
  refuseStale(place, proposal, asked);

  const proposed = proposedFile(proposal, asked);
  const file = removes ? withDroppedClusters(proposed, proposal.tip.file) : proposed;
  const typed = words.length > 0 ? resolveTyped([file, proposal.tip.file], words) : [];
  const targets = typed.length === 0 ? asked : removes ? typed : withOtherNames(file, asked, narrow(asked, typed));
  const otherClaims = await claimsOfOthers(job, place, file, targets);
  const held = otherClaims.find(claim => claim.pullState === 'open');
  if (held) throw claimRefusal(held);
  const warnings = removes ? [] : warningsOfPull(proposal, policy, asked);
  return {
    place,
    sources: {file, policy: extendProtectToRenames(policy, proposal.tip.file), knownHosts: mergedKnownHosts(proposal)},
    scope: {targets, operation},
    request: {targets: typed, operation},
    otherClaims,
    warnings: [...warnings, ...abandonedWarnings(otherClaims)],
  };
}

function warningsOfPull({base, head}: Proposal, policy: Policy, asked: readonly Target[]): string[] {
  const listed = [base, head].flatMap(({file}) => file?.clusters ?? []).flatMap(each => [each.name, each.renamedFrom]);
  const dropped = normaliseTargets(asked.map(target => splitTarget(target).cluster)).filter(
    name => !listed.includes(name),
  );
  return [
    ...differenceOf(base, head).warnings,
    ...dropped.map(
      name =>
        `This pull request applied changes to ${name} and no longer lists it, but it keeps running. ` +
        `To delete it, list it again and plan "${name} --destroy".`,
    ),
    ...lapsedProtections(policy, base.file, head.file),
  ];
}

/** The default branch's file, with these targets as the pull request has them. */
export function proposedFile({name, tip, head}: Proposal, targets: readonly Target[]): PoolsFile {
  const nothing: PoolsFile = {path: tip.path, owner: name, clusters: [], locate: () => tip.path};
  return targets.length === 0 ? (tip.file ?? nothing) : overlay(tip.file, head.file ?? nothing, targets);
}

/** A cluster that is taken out of the file can be destroyed for as long as the default branch lists it. */
function withDroppedClusters(file: PoolsFile, tip: PoolsFile | undefined): PoolsFile {
  const kept = new Set(file.clusters.flatMap(({name, renamedFrom}) => [name, renamedFrom]));
  return {...file, clusters: [...file.clusters, ...(tip?.clusters ?? []).filter(({name}) => !kept.has(name))]};
}

function refuseStale({defaultBranch}: Place, {base, tip}: Proposal, asked: readonly Target[]): void {
  const moved = changedTargets(base, tip).filter(target => asked.some(each => overlaps(each, target)));
  if (moved.length === 0) return;
  throw new Refusal(
    `${defaultBranch} has changed ${list(moved, {max: 10})} since this branch left it, and a plan would undo that. ` +
      `Update the branch from ${defaultBranch}, then plan again.`,
  );
}

/** By the first of the files that knows the words. */
export function resolveTyped(files: readonly (PoolsFile | undefined)[], words: readonly string[]): Target[] {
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

/** A mistyped target is a refusal, which leaves the commit status as it was. */
function refusingErrors<T>(resolve: () => T): T {
  try {
    return resolve();
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}

function narrow(asked: readonly Target[], typed: readonly Target[]): Target[] {
  const foreign = typed.filter(target => !asked.some(each => overlaps(each, target)));
  if (foreign.length > 0) {
    const own = asked.length > 0 ? `It changes ${list(asked, {max: 10})}.` : 'It changes no pools.';
    throw new Refusal(`This pull request does not change ${list(foreign)}. ${own} Plan anything else on an issue.`);
  }
  const within = (outer: readonly Target[]) => (target: Target) => outer.some(each => covers(each, target));
  return normaliseTargets([...typed.filter(within(asked)), ...asked.filter(within(typed))]);
}

/** A rename is claimed under both names, or the default branch's next plan would undo it by the other one. */
function withOtherNames(file: PoolsFile, asked: readonly Target[], chosen: readonly Target[]): Target[] {
  const isChosen = (name: Target) => chosen.includes(name);
  const renamed = asked.filter(target => currentAndFormerNames(file.clusters, target).some(isChosen));
  const names = everyNameOf(file, [...chosen, ...renamed]);
  return normaliseTargets(names.filter(name => asked.some(each => covers(each, name))));
}

/** The targets under their old names too, as a claim may have been made before a rename. */
export function everyNameOf(file: PoolsFile, targets: readonly Target[]): Target[] {
  return targets.flatMap(target => currentAndFormerNames(file.clusters, target));
}

async function claimsOfOthers(job: Job, place: Place, file: PoolsFile, targets: Target[]): Promise<KnownClaim[]> {
  const all = claimsOn(await job.state.read(), place.name, everyNameOf(file, targets));
  return withPullStates(
    job,
    all.filter(claim => claim.pull !== place.pull?.number),
  );
}

/** A claim ends with its pull request. GitHub is asked each time, as no run may have heard of that. */
export async function withPullStates(job: Job, claims: readonly Claim[]): Promise<KnownClaim[]> {
  const numbers = claims.map(claim => claim.pull);
  const states = await fetchPullStates(job.repository, numbers);
  return claims.map(claim => ({...claim, pullState: states.get(claim.pull) ?? 'open'}));
}

function abandonedWarnings(claims: readonly KnownClaim[]): string[] {
  return claims
    .filter(claim => claim.pullState === 'closed')
    .map(({target, pull}) => `#${pull} applied changes to ${target} and was closed unmerged. This plan takes over.`);
}
