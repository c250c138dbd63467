import {z} from 'zod';
import {fetchHead, fetchMergeBase} from './git.ts';
import type {Repository} from './repository.ts';

const artifact = z.object({
  id: z.number(),
  expired: z.boolean(),
  workflow_run: z.object({
    id: z.number(),
    repository_id: z.number(),
    head_repository_id: z.number(),
    head_branch: z.string().nullable(),
    head_sha: z.string(),
  }),
});

/**
 * The oldest unexpired artifact of this name that a run on `branch` uploaded. Any pull request's run, a fork's too, can
 * upload an artifact of any name, so the others are not trusted.
 */
export async function findArtifact(repository: Repository, name: string, branch: string) {
  const page = z.object({artifacts: z.array(artifact)}).transform(reply => reply.artifacts);
  const all = await repository.list('GET /actions/artifacts', {name}, page);
  const [found] = all
    .filter(({expired, workflow_run: run}) => {
      return !expired && run.head_branch === branch && run.head_repository_id === run.repository_id;
    })
    .sort((a, b) => a.id - b.id);
  if (!found) return undefined;
  // A run for a tag has the tag's name as its branch, so its commit must be on the branch too.
  const {id: run, head_sha: sha} = found.workflow_run;
  const base = await fetchMergeBase(repository, await fetchHead(repository, branch), sha);
  return base === sha ? {id: found.id, run} : undefined;
}
