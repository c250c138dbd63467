// Checks access and set-up. It changes nothing.
import {relative, sep} from 'node:path';
import type {Workspace} from '../../engine/workspace.ts';
import type {Repository} from '../../github/repository.ts';
import {asFailure, findingsOf, unchecked, type CheckResult, type Finding} from '../../providers/finding.ts';
import {providerOf} from '../../providers/index.ts';
import {readCheckout} from '../checkout.ts';
import {connectToGitHub} from '../github-client.ts';
import {checkPolicy} from './policy.ts';
import {checkRepository} from './repository.ts';
import {checkHandOver, checkResume, checkStopJob, credentialJobsIn, readWorkflows} from './workflows.ts';

export async function runDoctor(workspace: Workspace): Promise<Finding[]> {
  const {file, runtime} = workspace;
  const checkout = await readCheckout(runtime.env);
  const github = await connectToGitHub(checkout, runtime);
  const groups = await Promise.all([
    ...file.clusters.map(async cluster => providerOf(cluster).doctor?.(cluster, workspace.contextOf(cluster)) ?? []),
    checkPolicy(workspace, github),
    checkGitHub(checkout.root, github, workspace).then(
      results => findingsOf('GitHub', results),
      (error: unknown) => findingsOf('GitHub', {workflow: asFailure(error)}),
    ),
  ]);
  return groups.flat();
}

async function checkGitHub(
  root: string,
  github: Repository | string,
  workspace: Workspace,
): Promise<Record<string, CheckResult[]>> {
  const workflows = await readWorkflows(root);
  const jobs = credentialJobsIn(workflows);
  if (jobs.length === 0) {
    return {
      workflow: [unchecked('No job in .github/workflows gives nodepool credentials. "nodepool init" writes one.')],
    };
  }
  return {
    workflow: workflows.flatMap(each => [...checkHandOver(each), ...checkStopJob(each)]),
    resume: checkResume(workflows, workspace, relative(root, workspace.file.path).replaceAll(sep, '/')),
    ...(typeof github === 'string'
      ? {settings: [unchecked(github)]}
      : await checkRepository(github, jobs, workspace.policy)),
  };
}
