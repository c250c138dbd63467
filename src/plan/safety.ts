import {Refusal} from '../base/errors.ts';
import {count, didYouMean, list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import {covers, overlaps, splitTarget, targetOf, type Target} from '../config/target.ts';
import type {Path} from '../config/yaml/spans.ts';
import {excessiveCost} from './cost.ts';
import type {ClusterPlan} from './plan.ts';
import {shortWindowWarnings} from './schedule.ts';
import {currentAndFormerNames, normaliseTargets, poolTargets} from './scope.ts';

/** The targets that an approver must name with `--allow-delete`. */
export function deletedTargets(plan: Pick<ClusterPlan, 'changes'>): Target[] {
  return unnamedDeletions(plan, []);
}

/** The deleted targets that `allowed` leaves out. Naming a cluster names its pools. */
export function unnamedDeletions(plan: Pick<ClusterPlan, 'changes'>, allowed: readonly Target[]): Target[] {
  const destructive = plan.changes.filter(change => change.impact === 'destructive').map(targetOf);
  return normaliseTargets(destructive.filter(target => !allowed.some(each => covers(each, target))));
}

const restores = ({changes}: Pick<ClusterPlan, 'changes'>) => changes.some(change => change.action === 'restore');

function describeLoss(plan: Pick<ClusterPlan, 'changes'>): string {
  return restores(plan) ? 'replaces the datastore' : 'deletes or replaces nodes';
}

export function refuseUnnamedDeletions(plan: ClusterPlan, allowed: readonly Target[]): void {
  const unnamed = unnamedDeletions(plan, allowed);
  if (unnamed.length === 0) return;
  throw new Refusal(
    `The plan ${describeLoss(plan)} of ${list(unnamed)}${restores(plan) ? '' : ', with their local data'}. Nothing was changed. ` +
      `If that is intended, add: --allow-delete ${deletedTargets(plan).join(',')}`,
  );
}

/** Refuses a plan that the policy's `protect` or `limits` forbids, whoever approves it. */
export function refuseAgainstPolicy(plan: ClusterPlan, clusters: readonly Cluster[], policy: Policy): void {
  const reasons = [
    ...protectedDeletions(plan, clusters, policy),
    ...oversizedPools(plan, policy),
    ...excessiveCost(plan, policy),
  ];
  if (reasons.length > 0) throw new Refusal(reasons.join('\n'));
}

function protectedDeletions(plan: ClusterPlan, clusters: readonly Cluster[], policy: Policy): string[] {
  const changes = plan.changes.filter(change => !change.ignoresProtect);
  return deletedTargets({changes}).flatMap(target => {
    const names = currentAndFormerNames(clusters, target);
    const index = policy.protect.findIndex(protectedTarget => names.some(name => overlaps(protectedTarget, name)));
    if (index < 0) return possiblyProtected(plan, clusters, policy, target);
    const rule = `${policy.locate(['protect', index])}: ${policy.protect[index]} is protected`;
    return [`${rule}, and the plan ${describeLoss(plan)} of ${target}. Remove it from "protect" first.`];
  });
}

/** A protected pool that is nowhere to be found may have been renamed, and so may be any pool of its cluster. */
function possiblyProtected(plan: ClusterPlan, clusters: readonly Cluster[], policy: Policy, target: Target): string[] {
  const known = new Set([...knownNames(clusters), ...plan.pools.map(targetOf)]);
  const clusterNames = currentAndFormerNames(clusters, splitTarget(target).cluster);
  const index = policy.protect.findIndex(each => !known.has(each) && clusterNames.some(name => covers(name, each)));
  if (index < 0) return [];
  const rule = `${policy.locate(['protect', index])}: "protect" names ${policy.protect[index]}`;
  return [
    `${rule}, which the pools file does not list, and the plan ${describeLoss(plan)} of ${target}. ` +
      'If that pool was renamed, write its new name in "protect". Otherwise remove it there.',
  ];
}

function oversizedPools({pools, changes}: ClusterPlan, policy: Policy): string[] {
  const limit = policy.limits.nodesPerPool ?? Infinity;
  // A pool that was over the limit before may still be upgraded, repaired or shrunk.
  const sized = new Set(changes.filter(({action}) => ['create', 'resize', 'replace'].includes(action)).map(targetOf));
  const changed = new Set(changes.map(targetOf));
  return pools.flatMap(pool => {
    const {before, after, most: max = after} = pool.nodes;
    const grows = (after > before ? changed : sized).has(targetOf(pool)) && max > before;
    if (max <= limit || !grows) return [];
    const rule = `${policy.locate(['limits', 'nodesPerPool'])}: a pool may have ${count(limit, 'node')}`;
    return [`${rule}, and ${targetOf(pool)} could have ${max}. Ask for fewer, or raise "nodesPerPool" first.`];
  });
}

/** The policy, with `protect` extended to the new name of each protected target that `file` renames. */
export function extendProtectToRenames(policy: Policy, file: PoolsFile | undefined): Policy {
  const clusters = file?.clusters ?? [];
  const isProtected = (target: Target) =>
    currentAndFormerNames(clusters, target).some(name => policy.protect.includes(name));
  return {...policy, protect: [...policy.protect, ...listedTargets(clusters).filter(isProtected)]};
}

/**
 * The rules that a change would switch off, by dropping the `renamedFrom` through which they reach a renamed target.
 */
export function lapsedRules(policy: Policy, before: PoolsFile | undefined, after: PoolsFile | undefined): string[] {
  const [old, present] = [before?.clusters ?? [], knownNames(after?.clusters ?? [])];
  const rules = targetsNamedIn(policy).filter(({key}) =>
    ['protect', 'approvals.targets', 'windows', 'freezes'].includes(key),
  );
  return rules.flatMap(({key, path, target}) => {
    const renamed = listedTargets(old).find(each => currentAndFormerNames(old, each).slice(1).includes(target));
    if (!renamed || present.has(target) || !present.has(renamed)) return [];
    if (rules.some(other => other.key === key && other.target === renamed)) return [];
    return [
      `${policy.locate(path)}: "${key}" names ${target}, which is now ${renamed}. ` +
        'Write the new name there, or keep its "renamedFrom".',
    ];
  });
}

function targetsNamedIn(policy: Policy): {key: string; path: Path; target: Target}[] {
  const {protect, unattended, approvals, kubeconfig, windows, freezes, sleep} = policy;
  return [
    ...protect.map((target, index) => ({key: 'protect', path: ['protect', index], target})),
    ...unattended.map((target, index) => ({key: 'unattended', path: ['unattended', index], target})),
    ...sleep.map((target, index) => ({key: 'sleep', path: ['sleep', index], target})),
    ...windows.map(({target}) => ({key: 'windows', path: ['windows', target], target})),
    ...freezes.flatMap(({targets}, freeze) =>
      targets.map((target, index) => ({key: 'freezes', path: ['freezes', freeze, 'targets', index], target})),
    ),
    ...approvals.targets.map(({target}) => ({
      key: 'approvals.targets',
      path: ['approvals', 'targets', target],
      target,
    })),
    ...kubeconfig.grants.flatMap(({clusters}, grant) =>
      clusters.map((target, index) => {
        return {key: 'kubeconfig.grants', path: ['kubeconfig', 'grants', grant, 'clusters', index], target};
      }),
    ),
  ];
}

function listedTargets(clusters: readonly Cluster[]): Target[] {
  return [...clusters.map(cluster => cluster.name), ...poolTargets(clusters)];
}

function knownNames(clusters: readonly Cluster[]): Set<Target> {
  return new Set(listedTargets(clusters).flatMap(target => currentAndFormerNames(clusters, target)));
}

/** A mistyped name in `protect` protects nothing. It is only a warning, as one policy may serve several pools files. */
export function unmatchedPolicyTargets({path, clusters}: PoolsFile, policy: Policy): string[] {
  const [listed, known] = [listedTargets(clusters), knownNames(clusters)];
  return targetsNamedIn(policy).flatMap(({key, path: at, target}) => {
    if (known.has(target)) return [];
    const hint = didYouMean(target, listed) || ' Write it as cluster or cluster/pool.';
    return [`${policy.locate(at)}: "${key}" names ${target}, which ${path} does not list.${hint}`];
  });
}

/** An empty file is more often a bad merge than a choice. */
export function emptyPolicyWarnings({isEmpty, path}: Policy): string[] {
  const defaults = 'nothing is protected, and any one writer can approve';
  return isEmpty ? [`${path} is empty, so ${defaults}. Restore its rules, or delete it if that is intended.`] : [];
}

export function policyWarnings(file: PoolsFile, policy: Policy): string[] {
  return [...emptyPolicyWarnings(policy), ...unmatchedPolicyTargets(file, policy), ...shortWindowWarnings(policy)];
}
