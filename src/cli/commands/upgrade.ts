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
    .description('raise the versions in the pools file; no cluster changes until you apply')
    .argument('[target...]', 'cluster, cluster/pool or pool (default: all)')
    .option('--json', 'print what was raised as JSON')
    .addHelpText('after', examples(['upgrade lab', "follow the cluster's k3s channel"]))
    .action((words: string[], {json}: {json?: boolean}) =>
      session.withWorkspace(async workspace => {
        const {path} = workspace.file;
        const raises = await findUpgrades(workspace, resolveTargets(workspace.file, words));
        if (raises.length > 0) {
          const raised = bumpVersions(path, await readFile(path), raises);
          // A file that would no longer be valid, as with a pool held too far back, is not written.
          parsePoolsFile(path, decodeText(raised));
          await replaceFile(path, raised);
        }
        const lines = columns(raises.map(each => [targetOf(each), `${each.from} → ${each.to}`, each.releaseNotes]));
        const end = raises.length > 0 ? `Edited ${path}. Run "nodepool plan" next.` : 'All versions are current.';
        session.output.result(json, {formatVersion: 1, raises}, paint => paint(paragraphs(lines, [end])));
      }),
    );
}
