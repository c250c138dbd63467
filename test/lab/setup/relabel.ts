import {existsSync, mkdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CACHE} from '../../support/tools.ts';

const PROGRAMS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'kubelet'];

/**
 * Returns a copy of the Kubernetes programs, patched to report another patch version of the same length. Their
 * --version flag can append "+k3s1" to the version that they were built with, but cannot change its numbers.
 */
export function relabelKubernetes(prefix: string, built: string, reported: string): string {
  const copy = join(CACHE, `kubernetes-${built}-as-${reported}`);
  if (existsSync(copy)) return copy;
  const partial = `${copy}.unfinished`;
  mkdirSync(join(partial, 'bin'), {recursive: true});
  for (const program of PROGRAMS) {
    const bytes = readFileSync(join(prefix, 'bin', program));
    for (let at = bytes.indexOf(`v${built}`); at >= 0; at = bytes.indexOf(`v${built}`, at + 1)) {
      bytes.write(`v${reported}`, at);
    }
    writeFileSync(join(partial, 'bin', program), bytes, {mode: 0o755});
  }
  renameSync(partial, copy);
  return copy;
}
