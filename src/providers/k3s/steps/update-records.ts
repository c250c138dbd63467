// The changes that restart nothing: a node's pool, address, labels and taints, and the server that it points at.
import {dressNode} from './dress-node.ts';
import {AT_ONCE, type Execution} from './execution.ts';
import {recordMembers} from './record-members.ts';
import {hostFiles} from './remote.ts';

export async function updateRecords(execution: Execution): Promise<void> {
  const {agenda, site} = execution;
  await recordMembers(execution, agenda.updates);
  await execution.attemptEach(agenda.updates, AT_ONCE, async task => {
    const {machine, files, restart} = task.work;
    const remote = execution.remoteOf(task, machine);
    if (task.facts?.mark && task.facts.mark.cluster !== site.cluster.name) await remote.remark();
    if (restart) return;
    if (files.node) await remote.activate({restart: 'never', files: hostFiles(files)});
    await dressNode(execution, task.work);
    execution.finish(task, 'updated');
  });
}
