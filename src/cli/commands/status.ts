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
    .option('--check', 'exit with 2 if anything is unhealthy')
    .option('--json', 'print the status as JSON')
    .addHelpText(
      'after',
      examples(['status lab', "show one cluster's nodes"], ['status --check', 'for a monitor or a cron job']),
    )
    .action((words: string[], {json, check}: {json?: boolean; check?: boolean}) =>
      session.withWorkspace(async workspace => {
        const status = await readStatus(workspace, resolveTargets(workspace.file, words));
        session.output.result(json, status, paint => statusText(status, paint));
        const resources = status.clusters.flatMap(cluster => cluster.resources);
        if (check && resources.some(({healthy}) => !healthy)) process.exitCode = 2;
        for (const message of status.errors) session.output.fail({message});
      }),
    );
}
