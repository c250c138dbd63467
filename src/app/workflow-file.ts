// What a workflow file says about its use of the Action.
import {posix} from 'node:path';
import {isRecord} from '../base/json.ts';
import type {ConfigPaths} from '../chatops/request/config-revision.ts';
import {DEFAULT_POLICY_PATH} from '../config/policy.ts';
import {DEFAULT_POOLS_PATH} from '../config/pools-file.ts';
import {hasAutoplan, nodepoolCallsOf, parseWorkflow} from '../github/workflow.ts';

export interface ActionUsage {
  /** The files of the steps that are passed `comment-id`. Undefined for one whose path only a run can work out. */
  dispatched: (ConfigPaths | undefined)[];
  /** The files of the steps that GitHub itself starts for a comment. */
  triggered: (ConfigPaths | undefined)[];
  /** Those of `dispatched` whose step sets `autoplan`. */
  autoplanned: (ConfigPaths | undefined)[];
  /** The inputs that it can be dispatched with. */
  inputs: string[];
  /** Its runs have the comment's id in their titles. */
  titled: boolean;
}

const MAX_COMBINATIONS = 256;

/** Undefined for a file that is not a workflow. */
export function usageIn(text: string): ActionUsage | undefined {
  const parsed = parseWorkflow(text);
  if (!parsed?.on.length) return undefined;
  const usage: ActionUsage = {
    dispatched: [],
    triggered: [],
    autoplanned: [],
    inputs: parsed.inputs,
    titled: parsed['run-name'].includes('inputs.comment-id'),
  };
  // Other actions have a comment-id input too.
  for (const {job, given: inputs} of nodepoolCallsOf(parsed)) {
    const paths = combinations(job.strategy.matrix).map(values => pathsIn(inputs, values));
    // A job that only answers `stop` is for a file that another job handles.
    if (inputs.command === 'stop') continue;
    if (inputs['comment-id']) usage.dispatched.push(...paths);
    if (inputs['comment-id'] && hasAutoplan(inputs)) usage.autoplanned.push(...paths);
    if (parsed.on.includes('issue_comment') && (inputs.command ?? 'auto') === 'auto') usage.triggered.push(...paths);
  }
  return usage;
}

/** A matrix of lists, or one that has only `include`. */
function combinations({include, exclude: _exclude, ...lists}: Record<string, unknown>): Record<string, unknown>[] {
  if (Object.keys(lists).length === 0 && Array.isArray(include)) return include.filter(isRecord);
  let all: Record<string, unknown>[] = [{}];
  for (const [key, values] of Object.entries(lists)) {
    if (!Array.isArray(values)) continue;
    all = all
      .flatMap(partial => values.map((value: unknown) => ({...partial, [key]: value})))
      .slice(0, MAX_COMBINATIONS);
  }
  return all;
}

function pathsIn(inputs: Record<string, unknown>, matrix: Record<string, unknown>): ConfigPaths | undefined {
  const resolve = (input: unknown, fallback: string) => {
    const text = (typeof input === 'string' ? input : '').replace(
      /\$\{\{\s*matrix\.([\w-]+)\s*\}\}/g,
      (expression, key: string) => (typeof matrix[key] === 'string' ? matrix[key] : expression),
    );
    return text.includes('${{') ? undefined : posix.normalize(text.trim() || fallback);
  };
  const [file, policy] = [resolve(inputs.file, DEFAULT_POOLS_PATH), resolve(inputs.policy, DEFAULT_POLICY_PATH)];
  return file && policy ? {file, policy} : undefined;
}
