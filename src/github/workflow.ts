// Parses the parts of a GitHub Actions workflow file that say how it uses nodepool.
import {posix} from 'node:path';
import {load} from 'js-yaml';
import {z} from 'zod';
import {DEFAULT_POOLS_PATH, yamlVariantsOf} from '../config/pools-file.ts';

export const WORKFLOWS_FOLDER = '.github/workflows';

const mapping = z.record(z.string(), z.unknown());
/** A step, or a job that calls a reusable workflow. */
const call = z.object({uses: z.string().default(''), with: mapping.catch({})});
const job = call.extend({
  environment: z
    .union([z.string(), z.object({name: z.string()}).transform(({name}) => name)])
    .optional()
    .catch(undefined),
  if: z.string().catch(''),
  /** A list of labels, or a group, is read as `self-hosted`. */
  'runs-on': z.string().default('ubuntu-latest').catch('self-hosted'),
  permissions: mapping.optional().catch(undefined),
  steps: z.array(call).default([]),
  strategy: z.object({matrix: mapping}).catch({matrix: {}}),
});
const workflow = z.object({
  on: z.union([z.string().transform(event => [event]), z.array(z.string()), mapping.transform(Object.keys)]).catch([]),
  'run-name': z.string().catch(''),
  jobs: z.record(z.string(), job),
});

export type WorkflowFile = z.output<typeof workflow>;

export function isWorkflowFileName(name: string): boolean {
  return /\.ya?ml$/.test(name);
}

/** Returns undefined if the text is not a workflow, which GitHub does not run either. */
export function parseWorkflow(text: string): WorkflowFile | undefined {
  try {
    return workflow.safeParse(load(text)).data;
  } catch {
    return undefined;
  }
}

const dispatchable = z.object({on: z.object({workflow_dispatch: z.object({inputs: mapping})})});

/** The names of the inputs of a valid workflow's `workflow_dispatch` trigger. GitHub refuses any other. */
export function dispatchInputsIn(text: string): string[] {
  return Object.keys(dispatchable.safeParse(load(text)).data?.on.workflow_dispatch.inputs ?? {});
}

export function hasAutoplan(inputs: Record<string, unknown>): boolean {
  return inputs.autoplan === true || inputs.autoplan === 'true';
}

/** The job's uses of nodepool, or of a fork of it: its steps, or the job itself if it calls a reusable workflow. */
export function nodepoolCallsIn(each: WorkflowFile['jobs'][string]): z.output<typeof call>[] {
  return [each, ...each.steps].filter(({uses}) => /nodepool/i.test(uses));
}

/** A path that only a run can work out is taken to match. */
export function resumesOnSchedule({on, jobs}: WorkflowFile, poolsPath: string): boolean {
  const isOfFile = (file: unknown) => {
    const path = typeof file === 'string' && file !== '' ? posix.normalize(file) : DEFAULT_POOLS_PATH;
    return path.includes('${{') || yamlVariantsOf(path).includes(poolsPath);
  };
  const calls = Object.values(jobs).flatMap(nodepoolCallsIn);
  return on.includes('schedule') && calls.some(({with: given}) => given.command === 'resume' && isOfFile(given.file));
}
