// The app has no per-repository settings. The default branch's workflows say what to dispatch, and for which files.
import {z} from 'zod';
import {fetchHead} from '../github/git.ts';
import {isWorkflowFileName, WORKFLOWS_FOLDER} from '../github/workflow.ts';
import type {Delivery} from './delivery.ts';
import {usageIn, type ActionUsage} from './workflow-file.ts';

export interface Workflow extends ActionUsage {
  /** The file's name, which GitHub takes as the workflow's id. */
  name: string;
}

const MAX_CACHED = 10_000;
const listing = z.array(z.object({type: z.string(), name: z.string(), sha: z.string()}));

/** Keyed by blob hash, so an entry is never stale. */
const usageCache = new Map<string, ActionUsage | undefined>();

/** Returns the workflows that can handle a comment, by dispatch or by the issue_comment trigger. */
export async function readWorkflows({repository, files, defaultBranch}: Delivery): Promise<Workflow[]> {
  const tip = await fetchHead(repository, defaultBranch);
  const entries = (await repository.find('GET /contents/{path}', {path: WORKFLOWS_FOLDER, ref: tip}, listing)) ?? [];
  if (usageCache.size > MAX_CACHED) usageCache.clear();
  const read = async ({name, sha}: {name: string; sha: string}): Promise<Workflow[]> => {
    if (!usageCache.has(sha)) {
      const text = (await files.readText(tip, `${WORKFLOWS_FOLDER}/${name}`)) ?? '';
      usageCache.set(sha, usageIn(text));
    }
    const usage = usageCache.get(sha);
    return usage && usage.dispatched.length + usage.triggered.length > 0 ? [{name, ...usage}] : [];
  };
  const candidates = entries.filter(({type, name}) => type === 'file' && isWorkflowFileName(name));
  return (await Promise.all(candidates.map(read))).flat();
}

/** Warnings about the workflow setup, shown on the app's check run. */
export function warningsAbout(workflows: readonly Workflow[]): string[] {
  const hasAppWorkflow = workflows.some(({dispatched}) => dispatched.length > 0);
  return workflows.flatMap(({name, dispatched, triggered}) => {
    const warnings: string[] = [];
    if (hasAppWorkflow && triggered.length > 0) {
      warnings.push(
        `${WORKFLOWS_FOLDER}/${name} runs on issue_comment, so the app leaves all comments to it. ` +
          'To have the app answer them, remove that trigger.',
      );
    }
    if ([...dispatched, ...triggered].includes(undefined)) {
      warnings.push(
        `${WORKFLOWS_FOLDER}/${name} has an expression in a file or policy input, so the app cannot check that file. ` +
          'Write the path out, or take it from a matrix that lists it.',
      );
    }
    return warnings;
  });
}
