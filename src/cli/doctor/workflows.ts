// The jobs of this checkout's workflows that give nodepool credentials.
import {readdir} from 'node:fs/promises';
import {join} from 'node:path';
import {readTextIfExists} from '../../base/files.ts';
import {YamlDocument} from '../../config/yaml/document.ts';
import {isWorkflowFileName, parseWorkflow, WORKFLOWS_FOLDER} from '../../github/workflow.ts';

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
    if (!content.includes('/nodepool-action@')) return [];
    const jobs = parseWorkflow(new YamlDocument(join(folder, name), content).value)?.jobs ?? {};
    return Object.entries(jobs).flatMap(([key, {environment, steps}]) => {
      const ours = steps.filter(({uses}) => uses.includes('/nodepool-action@'));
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
