// What a workflow file says about its use of the Action.
import {posix} from 'node:path';
import {load} from 'js-yaml';
import {z} from 'zod';
import {isRecord} from '../base/json.ts';
import type {ConfigPaths} from '../chatops/request/config-revision.ts';
import {DEFAULT_POLICY_PATH} from '../config/policy.ts';
import {DEFAULT_POOLS_PATH} from '../config/pools-file.ts';

export interface Usage {
  /** The files of the steps that are passed `comment-id`. Undefined for one whose path only a run can work out. */
  dispatched: (ConfigPaths | undefined)[];
  /** The files of the steps that GitHub itself starts for a comment. */
  triggered: (ConfigPaths | undefined)[];
  /** Its runs have the comment's id in their titles. */
  titled: boolean;
}

const MAX_COMBINATIONS = 256;

const mapping = z.record(z.string(), z.unknown());
/** A step, or a job that calls a reusable workflow. */
const call = z.object({uses: z.string().default(''), with: mapping.catch({})});
const job = call.extend({
  steps: z.array(call).default([]),
  strategy: z.object({matrix: mapping}).catch({matrix: {}}),
});
const workflow = z.object({
  on: z.union([z.string().transform(event => [event]), z.array(z.string()), mapping.transform(Object.keys)]),
  'run-name': z.string().catch(''),
  jobs: z.record(z.string(), job),
});

/** Undefined for a file that is no workflow, which GitHub does not run either. */
export function usageIn(text: string): Usage | undefined {
  const parsed = workflow.safeParse(loadOrNothing(text)).data;
  if (!parsed) return undefined;
  const usage: Usage = {dispatched: [], triggered: [], titled: parsed['run-name'].includes('inputs.comment-id')};
  for (const each of Object.values(parsed.jobs)) {
    // Other actions have a comment-id input too.
    for (const {with: inputs} of [each, ...each.steps].filter(({uses}) => /nodepool/i.test(uses))) {
      const paths = combinations(each.strategy.matrix).map(values => pathsIn(inputs, values));
      if (inputs['comment-id']) usage.dispatched.push(...paths);
      if (parsed.on.includes('issue_comment') && (inputs.command ?? 'auto') === 'auto') usage.triggered.push(...paths);
    }
  }
  return usage;
}

function loadOrNothing(text: string): unknown {
  try {
    return load(text);
  } catch {
    return undefined;
  }
}

/** A matrix of lists, or one that has only `include`. */
function combinations({include, exclude: _exclude, ...lists}: Record<string, unknown>): Record<string, unknown>[] {
  if (Object.keys(lists).length === 0 && Array.isArray(include)) return include.filter(isRecord);
  let all: Record<string, unknown>[] = [{}];
  for (const [key, values] of Object.entries(lists)) {
    if (!Array.isArray(values)) continue;
    all = all.flatMap(sofar => values.map((value: unknown) => ({...sofar, [key]: value}))).slice(0, MAX_COMBINATIONS);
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
