import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {recordMembers} from './record-members.ts';

/** Writes the member record, the mark and the labels. k3s itself is not changed. */
export async function adoptNodes(execution: Execution): Promise<void> {
  const {adoptions} = execution.taskPlan;
  if (adoptions.some(task => execution.postpone(task)))
    return execution.deferRest('waiting for the deferred nodes to be adopted');
  await recordMembers(execution, adoptions);
  await execution.attemptEach(adoptions, MAX_CONCURRENT_NODES, async task => {
    const {machine, ca, foreign} = task.work;
    await execution.remoteOf(task, machine).mark({...machine, ca, stage: 'ready', adopted: foreign});
    await applyLabelsAndTaints(execution, task.work);
    execution.finish(task, 'adopted');
  });
}
