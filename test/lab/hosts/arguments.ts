import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import type {Host} from './host.ts';

const INSTALL = `
cat >/usr/lib/log-arguments.so
install -m 666 /dev/null /var/tmp/arguments
echo /usr/lib/log-arguments.so >/etc/ld.so.preload`;

/**
 * Makes each host log the command line of every program, however short-lived. Returns a function that reads the logs.
 */
export async function recordArguments(hosts: readonly Host[], folder: string): Promise<() => Promise<string>> {
  const library = join(folder, 'log-arguments.so');
  await execa('cc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'log-arguments.c')]);
  await Promise.all(hosts.map(host => host.run(INSTALL, {input: readFileSync(library)})));
  return async () => (await Promise.all(hosts.map(host => host.run('cat /var/tmp/arguments')))).join('\n');
}
