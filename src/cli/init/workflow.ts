// The example workflow, changed only where it would not work in this repository as it is.
import {readFileSync} from 'node:fs';
import {DEFAULT_POLICY_PATH} from '../../config/policy.ts';
import {DEFAULT_POOLS_PATH, knownHostsPath, yamlVariantsOf} from '../../config/pools-file.ts';
import {inline} from '../../config/write-pools.ts';
import type {Setup} from '../../providers/setup.ts';

export interface WorkflowOptions {
  setups: readonly Setup[];
  defaultBranch: string;
  /** Relative to the repository's root. */
  poolsPath: string;
  policyPath: string;
  runsOn?: string;
}

export function initialWorkflow({setups, defaultBranch, poolsPath, policyPath, runsOn}: WorkflowOptions): string {
  // The last provider's workflow is the base, and the others add their secrets to it.
  const workflows = setups.map(setup => setup.workflow());
  const secrets = workflows.slice(0, -1).flatMap(other => other.match(/^.*\$\{\{ secrets\..*\n/gm) ?? []);
  let text = (workflows.at(-1) ?? '').replace(/^(?= +time-limit:)/m, () => secrets.join(''));
  text = text.replace('branches: [main]', () => `branches: ${inline([defaultBranch])}`);
  if (runsOn) text = text.replace(/(?<=\n {2}deploy:.*?runs-on: )\S+/s, () => inline(runsOn));
  if (!yamlVariantsOf(DEFAULT_POLICY_PATH).includes(policyPath)) text = withInput(text, 'policy', policyPath);
  if (yamlVariantsOf(DEFAULT_POOLS_PATH).includes(poolsPath)) return text;
  const watched = `paths: ${inline([poolsPath, knownHostsPath(poolsPath)])}`;
  return withInput(text, 'file', poolsPath).replace(/paths: \[.*\]/, () => watched);
}

/** The hourly workflow. Its job is the deploy job of `workflow`, so it has the same runner and credentials. */
export function resumeWorkflow(workflow: string): string {
  const example = readFileSync(new URL('../../../examples/workflows/resume.yml', import.meta.url), 'utf8');
  const job = workflow
    .replace(/^.*\n {2}deploy:.*?\n(?= {4}runs-on:)/s, '')
    .replace(/pull-request: .*\n.*review-id: .*/, 'command: resume');
  return example.replace(/ {4}runs-on:.*/s, () => job);
}

function withInput(workflow: string, input: string, value: string): string {
  return workflow.replace(/^( +)- uses: \S+\/nodepool-action@.*\n(?: +with:\n)?/gm, (step, margin: string) => {
    return `${step}${step.endsWith('with:\n') ? '' : `${margin}  with:\n`}${margin}    ${input}: ${inline(value)}\n`;
  });
}
