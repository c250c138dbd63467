// The git repository that contains the working directory, if any.
import {basename, resolve} from 'node:path';
import {nameFrom} from '../config/names.ts';

export interface Checkout {
  /** The repository's root, or the working directory outside a repository. */
  root: string;
  isRepository: boolean;
  remote?: {host: string; owner: string; repo: string};
  defaultBranch: string;
  /** A `name` for a new pools file. */
  suggestedName: string;
}

export async function readCheckout(env: NodeJS.ProcessEnv): Promise<Checkout> {
  const {execa} = await import('execa');
  const git = async (...args: string[]) => {
    const {failed, stdout} = await execa('git', args, {env, stdin: 'ignore', reject: false});
    return failed ? undefined : stdout;
  };
  const [top, url, remoteHead, branches = '', current] = await Promise.all([
    git('rev-parse', '--show-toplevel'),
    git('remote', 'get-url', 'origin'),
    git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD'),
    git('branch', '--format=%(refname:short)'),
    git('symbolic-ref', '--short', 'HEAD'),
  ]);
  const root = resolve(top ?? '.');
  const [, host, owner, repo] =
    /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+\/|[:/])([-\w.]+)\/([-\w.]+?)(?:\.git)?\/?$/.exec(url ?? '') ?? [];
  const usual = ['main', 'master'].find(name => branches.split('\n').includes(name));
  return {
    root,
    isRepository: top !== undefined,
    remote: host && owner && repo ? {host, owner, repo} : undefined,
    defaultBranch: remoteHead?.replace('origin/', '') ?? usual ?? current ?? 'main',
    suggestedName: nameFrom(repo ? `${owner}-${repo}` : basename(root)),
  };
}
