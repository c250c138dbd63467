import {restartDns} from '../await-dns.ts';
import type {Execution} from '../execution.ts';
import {restoreTasksOf, runRestoreAction} from './restore-run.ts';

export async function finishRestore(execution: Execution): Promise<void> {
  const {datastore, servers} = restoreTasksOf(execution);
  await execution.attempt(datastore, async () => {
    for (const server of servers.toReversed()) await runRestoreAction(execution, server, 'finish');
    execution.unfinishedNote = undefined;
    // The restored pods' states prove nothing, and a CoreDNS that kept running would serve what it cached before.
    if (execution.taskPlan.awaitsDns && !(await restartDns(execution, datastore))) return;
    execution.finish(datastore, 'restored');
  });
}
