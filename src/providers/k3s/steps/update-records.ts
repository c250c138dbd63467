// The changes that need no restart: a node's pool, address, labels, taints and server URL.
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {recordMembers} from './record-members.ts';
import {hostFiles} from './remote-host.ts';

export async function updateRecords(execution: Execution): Promise<void> {
  const {taskPlan, context} = execution;
  await recordMembers(execution, taskPlan.updates);
  await execution.attemptEach(taskPlan.updates, MAX_CONCURRENT_NODES, async task => {
    const {machine, files, restart} = task.work;
    const remote = execution.remoteOf(task, machine);
    if (task.facts?.mark && task.facts.mark.cluster !== context.cluster.name) await remote.updateMark();
    if (restart) return;
    if (files.node) await remote.activate({restart: 'never', files: hostFiles(files)});
    await applyLabelsAndTaints(execution, task.work);
    execution.finish(task, 'updated');
  });
}
