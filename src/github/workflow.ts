// Parses the parts of a GitHub Actions workflow file that say how it uses nodepool.
import {z} from 'zod';

export const WORKFLOWS_FOLDER = '.github/workflows';

const mapping = z.record(z.string(), z.unknown());
/** A step, or a job that calls a reusable workflow. */
const call = z.object({uses: z.string().default(''), with: mapping.catch({})});
const job = call.extend({
  environment: z
    .union([z.string(), z.object({name: z.string()}).transform(({name}) => name)])
    .optional()
    .catch(undefined),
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

/** Takes the file's parsed YAML. Returns undefined if it is not a workflow, which GitHub does not run either. */
export function parseWorkflow(yaml: unknown): WorkflowFile | undefined {
  return workflow.safeParse(yaml).data;
}
