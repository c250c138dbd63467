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
const events = z.union([z.string().transform(event => [event]), z.array(z.string()), mapping.transform(Object.keys)]);
const dispatchable = z.object({workflow_dispatch: z.object({inputs: mapping})});
const workflow = z
  .object({on: z.unknown().optional(), 'run-name': z.string().catch(''), jobs: z.record(z.string(), job)})
  .transform(({on, ...rest}) => ({
    ...rest,
    on: events.safeParse(on).data ?? [],
    /** The names of the inputs that it can be dispatched with. GitHub refuses any other. */
    inputs: Object.keys(dispatchable.safeParse(on).data?.workflow_dispatch.inputs ?? {}),
  }));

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

export function hasAutoplan(inputs: Record<string, unknown>): boolean {
  return inputs.autoplan === true || inputs.autoplan === 'true';
}

/** The job's uses of nodepool, or of a fork of it: its steps, or the job itself if it calls a reusable workflow. */
export function nodepoolCallsIn(each: WorkflowFile['jobs'][string]): z.output<typeof call>[] {
  return [each, ...each.steps].filter(({uses}) => /nodepool/i.test(uses));
}

/** Every use of nodepool in a workflow, with its job and the inputs that it is given. */
export function nodepoolCallsOf({jobs}: WorkflowFile) {
  return Object.values(jobs).flatMap(each => nodepoolCallsIn(each).map(({with: given}) => ({job: each, given})));
}

/** A path that only a run can work out is taken to match. */
export function resumesOnSchedule(parsed: WorkflowFile, poolsPath: string): boolean {
  const isOfFile = (file: unknown) => {
    const path = typeof file === 'string' && file !== '' ? posix.normalize(file) : DEFAULT_POOLS_PATH;
    return path.includes('${{') || yamlVariantsOf(path).includes(poolsPath);
  };
  const calls = nodepoolCallsOf(parsed);
  return parsed.on.includes('schedule') && calls.some(({given}) => given.command === 'resume' && isOfFile(given.file));
}
