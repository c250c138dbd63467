// The user's own kubeconfig files.
import {mkdir, rm, writeFile} from 'node:fs/promises';
import {delimiter, dirname, join, resolve} from 'node:path';
import {systemClock} from '../base/clock.ts';
import {briefMessageOf, errorCodeOf, UserError} from '../base/errors.ts';
import {readTextIfExists, replaceFile} from '../base/files.ts';
import {sameJson} from '../base/json.ts';
import {poll} from '../base/retry.ts';
import {homeOf, type SshEnvironment} from '../ssh/route.ts';
import {formatKubeconfig, parseKubeconfig, type Kubeconfig} from './kubeconfig.ts';

export const PRIVATE_MODE = 0o600;

/** The files that kubectl reads, in its order. */
export function kubeconfigPaths(env: SshEnvironment): [string, ...string[]] {
  const [first, ...rest] = (env.KUBECONFIG ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map(path => resolve(path));
  return [first ?? join(homeOf(env), '.kube', 'config'), ...rest];
}

export async function readKubeconfig(file: string): Promise<Kubeconfig> {
  return parseKubeconfig((await readTextIfExists(file)) ?? '', file);
}

/** The lock that kubectl takes to write the file. */
async function lock(file: string): Promise<string> {
  const path = `${file}.lock`;
  const acquired = await poll(systemClock, {timeoutMs: 10_000, intervalMs: 50}, async () => {
    try {
      await mkdir(dirname(file), {recursive: true, mode: 0o700});
      await writeFile(path, '', {flag: 'wx'});
      return path;
    } catch (error) {
      if (errorCodeOf(error) === 'EEXIST') return undefined;
      throw new UserError(`Cannot write ${file}: ${briefMessageOf(error)}.`);
    }
  });
  if (!acquired) throw new UserError(`${file} is locked. If no kubectl is writing to it, remove ${path}.`);
  return acquired;
}

/** Edits the file atomically, and keeps a backup. Returns its previous content. */
export async function editKubeconfig(
  file: string,
  edit: (config: Kubeconfig) => Kubeconfig | Promise<Kubeconfig>,
): Promise<Kubeconfig> {
  const lockFile = await lock(file);
  try {
    const text = await readTextIfExists(file);
    const before = parseKubeconfig(text ?? '', file);
    const after = await edit(before);
    if (sameJson(before, after)) return before;
    if (text) await replaceFile(`${file}.nodepool-backup`, text, PRIVATE_MODE);
    await replaceFile(file, formatKubeconfig(after), PRIVATE_MODE);
    return before;
  } finally {
    await rm(lockFile, {force: true});
  }
}
