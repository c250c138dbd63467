// The context that the Action passes to the event and command handlers.
import type {Problem} from '../../config/problems.ts';
import type {Target} from '../../config/target.ts';
import type {Files} from '../../github/files.ts';
import type {Repository} from '../../github/repository.ts';
import type {RunAttempt} from '../../github/runs.ts';
import type {StateBranch} from '../../github/state-branch.ts';
import type {Operation} from '../../plan/operations/operation.ts';
import type {RuntimeContext} from '../../providers/context.ts';
import type {ConfigPaths} from '../request/config-revision.ts';
import type {CleanupTasks} from './cleanup-tasks.ts';

export const COMMANDS = [
  'auto',
  'validate',
  'plan',
  'apply',
  'upgrade',
  'drift',
  'status',
  'kubeconfig',
  'backup',
  'stop',
  'resume',
] as const;

export interface Inputs extends ConfigPaths {
  command: (typeof COMMANDS)[number];
  targets: string[];
  operation: Operation;
  planId: string | undefined;
  allowDelete: Target[];
  allowEvict: Target[];
  now: boolean;
  commentId: number | undefined;
  pullNumber: number | undefined;
  reviewId: number | undefined;
  autoplan: boolean;
}

interface WorkflowRun extends RunAttempt {
  event: string;
  actor: string;
  ref: string;
  sha: string;
  /** `https://github.com/OWNER/REPO` */
  repositoryUrl: string;
  /** The workflow's file name. */
  workflow: string | undefined;
}

export interface Runner {
  /** A folder that the job's later steps can read. It is deleted when the job ends. */
  temp: string;
  /** The command with which later steps can run the CLI. */
  cli: [string, ...string[]];
  summarise(markdown: string): void;
  annotate(problem: Problem): void;
  fail(error: unknown): void;
  output(
    name: 'plan-id' | 'has-changes' | 'headline' | 'thread-url' | 'plan-file' | 'artifact-id' | 'kubeconfig' | 'backup',
    value: string,
  ): void;
  /** Uploads a file that is in `temp`. Returns the artifact's id. */
  upload(artifact: string, path: string, retentionDays: number): Promise<number>;
  /** Returns the folder that holds the artifact's files. */
  download(artifact: {id: number; run: number}): Promise<string>;
  /** Records what the post step must do if this step gets no further. `undefined` removes an entry. */
  registerCleanup(tasks: CleanupTasks): void;
}

/** The rest of a `RuntimeContext` depends on the request. */
export type JobRuntime = Omit<RuntimeContext, 'commandFor' | 'findBackupFile'>;

export interface ActionJob {
  repository: Repository;
  files: Files;
  state: StateBranch;
  run: WorkflowRun;
  /** Undefined if the event's payload does not name it. */
  defaultBranch: string | undefined;
  inputs: Inputs;
  runtime: JobRuntime;
  runner: Runner;
  /** Aborted by a cancellation or the time limit. */
  stop: AbortSignal;
  /** Aborted by the time limit alone. */
  timeLimit?: AbortSignal;
}

const WORST_FIRST = [
  'failed',
  'refused',
  'incomplete',
  'deferred',
  'applied',
  'waiting',
  'planned',
  'no-changes',
  'valid',
  'ignored',
] as const;

export type JobResult = (typeof WORST_FIRST)[number];

export function worstOf(results: readonly JobResult[]): JobResult {
  return WORST_FIRST.find(result => results.includes(result)) ?? 'no-changes';
}

export function isFailure(result: JobResult): boolean {
  return result === 'failed' || result === 'refused' || result === 'incomplete';
}

export function runUrl(job: Pick<ActionJob, 'run'>, run = job.run.run): string {
  return `${job.run.repositoryUrl}/actions/runs/${run}`;
}

export function ignore(job: ActionJob, reason: string): JobResult {
  job.runtime.log.info('nodepool', `Nothing to do: ${reason}`);
  return 'ignored';
}
