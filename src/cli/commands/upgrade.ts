import {readFile} from 'node:fs/promises';
import type {Command} from 'commander';
import {decodeText} from '../../base/encoding.ts';
import {replaceFile} from '../../base/files.ts';
import {bumpVersions} from '../../config/edit-versions.ts';
import {targetOf} from '../../config/target.ts';
import {parsePoolsFile} from '../../engine/config.ts';
import {findUpgrades} from '../../engine/upgrade.ts';
import {resolveTargets} from '../../plan/scope.ts';
import {columns, paragraphs} from '../../report/terminal.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

export function addUpgrade(program: Command, session: Session): void {
  program
    .command('upgrade')
    .description('bump the versions in the pools file; no cluster changes until you apply')
    .argument('[target...]', 'cluster, cluster/pool or pool (default: all)')
    .option('--json', 'print the version changes as JSON')
    .addHelpText('after', examples(['upgrade lab', "follow the cluster's k3s channel"]))
    .action((words: string[], {json}: {json?: boolean}) =>
      session.withWorkspace(async workspace => {
        const {path} = workspace.file;
        const bumps = await findUpgrades(workspace, resolveTargets(workspace.file, words));
        if (bumps.length > 0) {
          const edited = bumpVersions(path, await readFile(path), bumps);
          // Validate before writing: a pool with its own version could now be too far behind the servers.
          parsePoolsFile(path, decodeText(edited));
          await replaceFile(path, edited);
        }
        const lines = columns(bumps.map(each => [targetOf(each), `${each.from} → ${each.to}`, each.releaseNotes]));
        const end = bumps.length > 0 ? `Edited ${path}. Run "nodepool plan" next.` : 'All versions are current.';
        session.output.result(json, {formatVersion: 1, raises: bumps}, paint => paint(paragraphs(lines, [end])));
      }),
    );
}
