import type {Options} from 'execa';
import {nodepool} from '../support/product.ts';

/** Hides the test machine's own repository and token from the tests. */
export const NO_GITHUB = {GITHUB_REPOSITORY: '', GITHUB_API_URL: '', GH_TOKEN: '', GITHUB_TOKEN: ''};

/** Runs `doctor`. `findings` has the results of each check, one `state: message` per line. */
export async function doctor(options: Options) {
  const {stdout, stderr, exitCode} = await nodepool(['doctor', '--json'], {
    ...options,
    env: {...NO_GITHUB, ...options.env},
  });
  if (stdout === '') throw new Error(String(stderr));
  const findings: Record<string, string> = {};
  for (const {check, state, message} of JSON.parse(String(stdout)).findings) {
    findings[check] = `${findings[check] ?? ''}${state}: ${message}\n`;
  }
  return {exitCode, findings};
}
