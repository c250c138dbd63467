import {dressNode} from './dress-node.ts';
import {AT_ONCE, type Execution} from './execution.ts';
import {recordMembers} from './record-members.ts';

/** A record, a mark and labels. k3s itself is not touched. */
export async function adoptNodes(execution: Execution): Promise<void> {
  const {adoptions} = execution.agenda;
  await recordMembers(execution, adoptions);
  await execution.attemptEach(adoptions, AT_ONCE, async task => {
    const {machine, ca, foreign} = task.work;
    await execution.remoteOf(task, machine).mark({...machine, ca, stage: 'ready', adopted: foreign});
    await dressNode(execution, task.work);
    execution.finish(task, 'adopted');
  });
}
