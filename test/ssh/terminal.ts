// Runs `Connection.attach` in a process of its own, on a real terminal.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa, execaSync} from 'execa';
import type {SshTarget} from '../../src/config/host.ts';
import {quote} from '../../src/ssh/quote.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {credentialsFor} from './sshd.ts';

type Login = Parameters<typeof credentialsFor>[0] & {knownHosts: string; target: SshTarget};

const CLIENT = join(import.meta.dirname, 'client.ts');

/** The command and environment of a process that runs the script on the host. */
export function clientOf(sshd: Login, script: string) {
  const credentials = {...credentialsFor(sshd), knownHosts: sshd.knownHosts, sudoPasswords: {}};
  const env = {HOME: scratch(), NODEPOOL_REQUEST: JSON.stringify({credentials, target: sshd.target, script})};
  return {command: [tool('node24'), CLIENT], env};
}

/** The terminal has 31 rows and 97 columns, and is widened to 100 when the script prints "waiting". */
export function attachInTerminal(sshd: Login, script: string) {
  const {command, env} = clientOf(sshd, script);
  const cwd = scratch();
  const shell = `tty >tty; stty rows 31 cols 97; exec ${quote(...command)}`;
  const terminal = execa('script', ['-qec', shell, '/dev/null'], {cwd, env, reject: false});
  terminal.stdout.on('data', chunk => {
    if (!String(chunk).includes('waiting')) return;
    execaSync('stty', ['-F', readFileSync(join(cwd, 'tty'), 'utf8').trim(), 'cols', '100']);
  });
  return terminal;
}
