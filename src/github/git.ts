// Branches and commits.
import {z} from 'zod';
import {hasStatus, type Repository} from './repository.ts';

const object = z.object({sha: z.string()}).transform(({sha}) => sha);
const reference = z.object({object}).transform(ref => ref.object);

export async function fetchDefaultBranch(repository: Repository): Promise<string> {
  return (await repository.call('GET', {}, z.object({default_branch: z.string()}))).default_branch;
}

export function fetchHead(repository: Repository, branch: string): Promise<string> {
  return repository.call('GET /git/ref/{ref}', {ref: `heads/${branch}`}, reference);
}

export function findBranch(repository: Repository, branch: string): Promise<string | undefined> {
  return repository.find('GET /git/ref/{ref}', {ref: `heads/${branch}`}, reference);
}

export async function fetchMergeBase(repository: Repository, base: string, head: string): Promise<string> {
  const parameters = {basehead: `${base}...${head}`, per_page: 1};
  const comparison = z.object({merge_base_commit: object});
  return (await repository.call('GET /compare/{basehead}', parameters, comparison)).merge_base_commit;
}

export async function fetchFirstParent(repository: Repository, sha: string): Promise<string | undefined> {
  return (await repository.call('GET /git/commits/{sha}', {sha}, z.object({parents: z.array(object)}))).parents[0];
}

/** A commit that holds this one text file and nothing else. */
export async function commitSingleFile(
  repository: Repository,
  {parent, path, text, message}: {parent: string | undefined; path: string; text: string; message: string},
): Promise<string> {
  const entries = [{path, mode: '100644', type: 'blob', content: text}];
  const tree = await repository.call('POST /git/trees', {tree: entries}, object);
  return repository.call('POST /git/commits', {message, tree, parents: parent ? [parent] : []}, object);
}

/** A commit that differs from its parent in one file. */
export async function commitEdit(
  repository: Repository,
  {parent, path, bytes, message}: {parent: string; path: string; bytes: Buffer; message: string},
): Promise<string> {
  const base = await repository.call('GET /git/commits/{sha}', {sha: parent}, z.object({tree: object}));
  const sha = await repository.call('POST /git/blobs', {content: bytes.toString('base64'), encoding: 'base64'}, object);
  const entries = [{path, mode: '100644', type: 'blob', sha}];
  const tree = await repository.call('POST /git/trees', {base_tree: base.tree, tree: entries}, object);
  return repository.call('POST /git/commits', {message, tree, parents: [parent]}, object);
}

/** Returns GitHub's error if the branch already exists (`create`) or has moved (`fast-forward`). */
export async function moveBranch(
  repository: Repository,
  branch: string,
  sha: string,
  how: 'create' | 'fast-forward' | 'force',
): Promise<unknown> {
  try {
    if (how === 'create') await repository.write('POST /git/refs', {ref: `refs/heads/${branch}`, sha});
    else await repository.write('PATCH /git/refs/{ref}', {ref: `heads/${branch}`, sha, force: how === 'force'});
    return undefined;
  } catch (error) {
    if (hasStatus(error, 409, 422)) return error;
    throw error;
  }
}
