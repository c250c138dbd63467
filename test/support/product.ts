// The product as its users run it: the committed bundles, in a process of their own.
import {join, resolve} from 'node:path';
import {execa, type Options} from 'execa';
import {findLeaks, secretsIn} from './canaries.ts';
import {watchCommandLines} from './processes.ts';
import {tool} from './tools.ts';

export const ROOT = resolve(import.meta.dirname, '../..');

/** The program and its script. `FROM_SOURCE=1` saves a rebuild while developing: Node 24 runs TypeScript as it is. */
export function entryPoint(front: 'action' | 'cli'): [node: string, script: string] {
  if (process.env.FROM_SOURCE) return [tool('node24'), join(ROOT, 'src', front, 'index.ts')];
  return [front === 'action' ? tool('node24') : process.execPath, join(ROOT, 'dist', front, 'index.js')];
}

/** Runs the CLI. Does not throw on a non-zero exit code. A leaked secret fails the whole suite. */
export function nodepool(args: readonly string[], options: Options = {}) {
  const [node, script] = entryPoint('cli');
  const child = execa(node, [script, ...args], {reject: false, ...options});
  const commandLines = watchCommandLines(child.pid);
  const check = ({stdout, stderr}) => {
    const leaks = findLeaks(secretsIn(options.env), {stdout, stderr, 'a command line': commandLines.stop()});
    if (leaks.length > 0) throw new Error(`nodepool ${args.join(' ')}:\n${leaks.join('\n')}`);
  };
  void child.then(check, check);
  return child;
}
