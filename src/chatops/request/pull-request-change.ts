// What a pull request changes, computed from its files alone. It needs no credentials, and works with any Octokit.
import {parsePolicy} from '../../config/policy.ts';
import {DEFAULT_OWNER} from '../../config/pools-file.ts';
import {ConfigError, type Problem} from '../../config/problems.ts';
import type {Target} from '../../config/target.ts';
import type {YamlFile} from '../../engine/config.ts';
import {differenceOf} from '../../engine/difference.ts';
import type {Files} from '../../github/files.ts';
import {fetchMergeBase} from '../../github/git.ts';
import type {Repository} from '../../github/repository.ts';
import {changedTargets} from '../../plan/changed-targets.ts';
import type {Difference} from '../../plan/difference.ts';
import {lapsedRules, policyWarnings} from '../../plan/safety.ts';
import {
  readConfigRevision,
  readYaml,
  sameBytes,
  sameRevision,
  type ConfigPaths,
  type ConfigRevision,
} from './config-revision.ts';

interface RepositoryReader {
  repository: Repository;
  files: Files;
}

export interface PullRequestChange {
  /** The pools file's `name`. The base branch's name takes precedence, so a pull request cannot choose it. */
  name: string;
  /** The tip of the branch that it merges into. */
  tip: ConfigRevision;
  /** The merge base. */
  base: ConfigRevision;
  head: ConfigRevision;
  changed: Target[];
  /** What is wrong with the pools file, if the pull request touches it. */
  problem: ConfigError | undefined;
}

export async function readPullRequestChange(
  reader: RepositoryReader,
  paths: ConfigPaths,
  shas: {tip: string; head: string},
): Promise<PullRequestChange> {
  const read = (sha: string) => readConfigRevision(reader.files, sha, paths);
  const baseSha = await fetchMergeBase(reader.repository, shas.tip, shas.head);
  const [tip, base, head] = await Promise.all([read(shas.tip), read(baseSha), read(shas.head)]);
  const name = (tip.file ?? head.file ?? base.file)?.owner ?? DEFAULT_OWNER;
  const problem = sameRevision(base, head) ? undefined : head.problem;
  return {name, tip, base, head, changed: problem ? [] : changedTargets(base, head), problem};
}

/** The offline check. Throws one `ConfigError` with the problems of the files that the pull request touches. */
export async function validatePullRequestChange(
  files: Files,
  paths: ConfigPaths,
  pullChange: PullRequestChange,
): Promise<Difference> {
  const {tip, base, head, problem} = pullChange;
  const [before, after] = [
    await readYaml(files, base.sha, paths.policy),
    await readYaml(files, head.sha, paths.policy),
  ];
  const problems = [...(problem?.problems ?? []), ...(before.conflict ? [] : (after.conflict?.problems ?? []))];
  const warnings: string[] = [];
  if (!sameBytes(before.bytes, after.bytes)) {
    warnings.push(`${after.path} changes. The default branch's policy applies until this is merged.`);
    try {
      const policy = parsePolicy(after.path, after.text);
      if (head.file) warnings.push(...policyWarnings(head.file, policy));
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length === 0)
    problems.push(
      ...lapsedRulesOf(
        pullChange,
        sameBytes(before.bytes, after.bytes) ? await readYaml(files, tip.sha, paths.policy) : after,
      ),
    );
  if (problems.length > 0) throw new ConfigError(problems);
  if (!tip.bytes && !head.bytes)
    warnings.push(`There is no ${paths.file}, here or on the branch that this merges into.`);
  const difference = differenceOf(base, head);
  return {...difference, warnings: [...difference.warnings, ...warnings]};
}

/** `merged` is the policy as the merge would leave it. */
function lapsedRulesOf({base, head}: PullRequestChange, merged: YamlFile): Problem[] {
  try {
    const lapsed = lapsedRules(parsePolicy(merged.path, merged.text), base.file, head.file);
    return lapsed.map(message => ({file: head.path, line: 1, column: 1, message}));
  } catch (error) {
    // A broken policy on the default branch must not block the pull requests that do not touch it.
    if (error instanceof ConfigError) return [];
    throw error;
  }
}

/** The tip's host keys, with the lines that the pull request adds and without those that it removes. */
export function mergedKnownHosts({tip, base, head}: PullRequestChange): string {
  const linesOf = ({knownHosts}: ConfigRevision) => new Set(knownHosts.split(/\r?\n/));
  const [before, after] = [linesOf(base), linesOf(head)];
  const kept = [...linesOf(tip)].filter(line => after.has(line) || !before.has(line));
  return [...new Set([...kept, ...[...after].filter(line => !before.has(line))])].join('\n');
}
