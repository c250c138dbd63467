import type {Command} from 'commander';
import {readStatus} from '../../engine/status.ts';
import {resolveTargets} from '../../plan/scope.ts';
import {statusText} from '../../report/status.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

export function addStatus(program: Command, session: Session): void {
  program
    .command('status')
    .description('show the nodes and pools as they are now')
    .argument('[target...]', 'cluster, cluster/pool or pool (default: all)')
    .option('--json', 'print the status as JSON')
    .addHelpText('after', examples(['status lab', "show one cluster's nodes"]))
    .action((words: string[], {json}: {json?: boolean}) =>
      session.withWorkspace(async workspace => {
        const status = await readStatus(workspace, resolveTargets(workspace.file, words));
        session.output.result(json, status, paint => statusText(status, paint));
        for (const message of status.errors) session.output.fail({message});
      }),
    );
}
