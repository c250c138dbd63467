import {existsSync, readFileSync} from 'node:fs';
import {CLUSTER_CREDENTIAL, findLeaks} from '../../../support/canaries.ts';
import type {Artifact} from '../model/records.ts';
import type {Run} from './run.ts';

/**
 * Searches a run's output for its credentials and for `others`. It reads the unmasked log, so masking hides no leak.
 */
export async function findLeaksInRun(run: Run, uploaded: Artifact[], others: string[]): Promise<string[]> {
  // A run that could not be started has failed its test already.
  const result = await run.finished.catch(() => undefined);
  if (!result) return [];
  const {rawLog, rawSummary, outputs, commandLines, calls, id} = result;
  const artifacts = uploaded.filter(({runId}) => runId === id).flatMap(({files}) => Object.entries(files));
  const planFile = outputs['plan-file'] ?? '';
  const sinks = {
    'the log': rawLog.replace(/^::add-mask::.*/gm, ''),
    'the summary': rawSummary,
    'an output': JSON.stringify(outputs),
    'the plan': existsSync(planFile) && readFileSync(planFile),
    'a command line': commandLines,
    // Comments, statuses, issues and the state branch.
    'a request to GitHub': JSON.stringify(calls),
    ...Object.fromEntries(artifacts),
  };
  return findLeaks([...run.secrets, ...others], sinks, [CLUSTER_CREDENTIAL]);
}
