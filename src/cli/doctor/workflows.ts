// The jobs of this checkout's workflows that give nodepool credentials.
import {readdir} from 'node:fs/promises';
import {join} from 'node:path';
import {UserError} from '../../base/errors.ts';
import {readTextIfExists} from '../../base/files.ts';
import {isWorkflowFileName, nodepoolCallsIn, parseWorkflow, WORKFLOWS_FOLDER} from '../../github/workflow.ts';

export interface CredentialJob {
  /** `nodepool.yml's job deploy` */
  name: string;
  environment?: string;
  /** The names of the secrets that nodepool's steps are given, and of the one that is their SSH key. */
  secrets: string[];
  keySecret?: string;
  usesGoogle: boolean;
}

export async function readCredentialJobs(root: string): Promise<CredentialJob[]> {
  const folder = join(root, WORKFLOWS_FOLDER);
  const names = (await readdir(folder).catch(() => [])).filter(isWorkflowFileName).sort();
  const files = await Promise.all(
    names.map(async name => ({name, content: (await readTextIfExists(join(folder, name))) ?? ''})),
  );
  return files.flatMap(({name, content}) => {
    const workflow = parseWorkflow(content);
    if (!workflow && content.includes('/nodepool-action@')) {
      throw new UserError(
        `${join(folder, name)} is not a valid workflow, so GitHub does not run it. Check it with actionlint.`,
      );
    }
    return Object.entries(workflow?.jobs ?? {}).flatMap(([key, job]) => {
      const {environment, steps} = job;
      const ours = nodepoolCallsIn(job);
      const secrets = secretsIn(ours.map(each => each.with));
      const [keySecret] = secretsIn(ours.map(each => each.with['ssh-key']));
      const usesGoogle = steps.some(({uses}) => uses.startsWith('google-github-actions/auth@'));
      const hasCredentials = ours.length > 0 && (secrets.length > 0 || usesGoogle || environment !== undefined);
      return hasCredentials ? [{name: `${name}'s job ${key}`, environment, secrets, keySecret, usesGoogle}] : [];
    });
  });
}

function secretsIn(inputs: unknown): string[] {
  const names = Array.from(JSON.stringify(inputs).matchAll(/\bsecrets\.(\w+)/g), ([, name = '']) => name.toUpperCase());
  return [...new Set(names)].filter(name => name !== 'GITHUB_TOKEN');
}
