import {Octokit} from '@octokit/core';
import {retry} from '@octokit/plugin-retry';
import {execa} from 'execa';
import {UserError} from '../base/errors.ts';
import {HttpClient} from '../base/http.ts';
import {fetchSshKeys} from '../github/people.ts';
import {Repository} from '../github/repository.ts';
import type {RuntimeContext} from '../providers/context.ts';
import {readCheckout, type Checkout} from './checkout.ts';

const GH_TIMEOUT_MS = 30_000;

/** Returns the repository's API client, or the reason why there is none. */
export async function connectToGitHub(
  {remote}: Checkout,
  {env, clock, redactor}: RuntimeContext,
): Promise<Repository | string> {
  const [owner = remote?.owner, repo = remote?.repo] = env.GITHUB_REPOSITORY?.match(/[-\w.]+/g) ?? [];
  if (!owner || !repo) return 'Cannot determine the repository. Add the git remote "origin", or set GITHUB_REPOSITORY.';
  // A token for github.com must not go to whichever host a remote names.
  if (!env.GITHUB_API_URL && !env.GITHUB_REPOSITORY && !/^(ssh\.)?github\.com\b/.test(remote?.host ?? '')) {
    return `The remote is at ${remote?.host}. For GitHub Enterprise, set GITHUB_API_URL; for an alias, GITHUB_REPOSITORY.`;
  }
  const baseUrl = env.GITHUB_API_URL?.replace(/\/+$/, '') || 'https://api.github.com';
  if (!URL.canParse(baseUrl)) return 'GITHUB_API_URL is not a URL. Correct it.';
  const token =
    env.GH_TOKEN || env.GITHUB_TOKEN || (await fetchGhToken(new URL(baseUrl).hostname.replace(/^api\./, ''), env));
  if (!token) return 'There is no token for GitHub. Run "gh auth login", or set GH_TOKEN.';
  redactor.add(token);
  const octokit = new (Octokit.plugin(retry))({
    auth: token,
    baseUrl,
    userAgent: 'nodepool',
    request: {fetch: new HttpClient({env, clock}).fetch},
    // Someone is waiting at a terminal, so the plugin's 14 seconds of backoff are too long.
    retry: {retries: 2, retryAfterBaseValue: 250},
  });
  return new Repository(octokit, {owner, repo}, clock);
}

export async function fetchKeysFromGitHub(login: string, runtime: RuntimeContext): Promise<string[]> {
  const github = await connectToGitHub(await readCheckout(runtime.env), runtime);
  if (typeof github === 'string') throw new UserError(`Cannot fetch the keys of @${login}. ${github}`);
  return fetchSshKeys(github, login);
}

async function fetchGhToken(host: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const withoutSecrets = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('NODEPOOL_')));
  const options = {
    env: withoutSecrets,
    extendEnv: false,
    stdin: 'ignore',
    timeout: GH_TIMEOUT_MS,
    reject: false,
  } as const;
  const {failed, stdout} = await execa('gh', ['auth', 'token', '--hostname', host], options);
  return failed ? undefined : stdout.trim();
}
