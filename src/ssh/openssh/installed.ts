// Whether this machine can run an ssh master.
import {existsSync} from 'node:fs';
import {join} from 'node:path';
import type {SshEnvironment} from '../route.ts';

/** Windows' own ssh cannot share a connection. */
const IS_WINDOWS = process.platform === 'win32';

export function hasOpenSsh({PATH = '/usr/bin:/bin'}: SshEnvironment): boolean {
  return !IS_WINDOWS && PATH.split(':').some(folder => existsSync(join(folder, 'ssh')));
}

export const needsMissingOpenSsh = (what: string) =>
  `${what} needs OpenSSH's ssh. ${IS_WINDOWS ? 'Run nodepool in WSL.' : 'Install it.'}`;
