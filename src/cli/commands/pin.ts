import type {Command} from 'commander';
import {replaceFile} from '../../base/files.ts';
import {count} from '../../base/text.ts';
import {knownHostsPath} from '../../config/pools-file.ts';
import {resolveTargets} from '../../plan/scope.ts';
import {columns} from '../../report/terminal.ts';
import {readConfigFiles} from '../config-files.ts';
import {examples} from '../help.ts';
import {pinHosts} from '../pin/pin.ts';
import {repeated} from '../repeated.ts';
import type {Session} from '../session.ts';

export function addPin(program: Command, session: Session): void {
  program
    .command('pin')
    .description("add the hosts' missing keys to nodepools.known_hosts")
    .argument('[target...]', 'cluster, cluster/pool or pool (default: all)')
    .option('--replace <host>', "accept this host's changed key; may be repeated", repeated)
    .option('--json', 'print the keys as JSON')
    .addHelpText(
      'after',
      examples(['pin', 'pin every host and jump host'], ['pin --replace 10.0.0.22', 'after that host was reinstalled']),
    )
    .action(async (words: string[], {replace = [], json}: {replace?: string[]; json?: boolean}) => {
      const {output} = session;
      const files = await readConfigFiles(session.files);
      const targets = resolveTargets(files.file, words);
      const {knownHosts, pins, errors} = await pinHosts(files, session.runtime(), {targets, replace});
      const file = knownHostsPath(files.file.path);
      const written = pins.filter(({state}) => state !== 'unchanged').length;
      if (written > 0) await replaceFile(file, knownHosts);

      const rows = pins.map(({host, type, fingerprint, state, authority}) => [
        host,
        authority ? `@cert-authority ${type}` : type,
        fingerprint,
        state,
      ]);
      output.result(json, {formatVersion: 1, file, pins, errors}, () => columns(rows).join('\n'));
      for (const message of errors) output.fail({message});
      const check = pins.every(({state, authority}) => state === 'unchanged' || authority)
        ? 'This machine already trusts each as a certificate authority. Commit the file.'
        : 'Compare each with "ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub" on its host, then commit the file.';
      if (written > 0) output.printError(paint => paint(`Wrote ${count(written, 'key')} to ${file}. ${check}`));
      else if (errors.length === 0) output.printError(paint => paint('There is nothing to add.'));
    });
}
