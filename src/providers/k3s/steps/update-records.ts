// The changes that need no restart: a node's pool, address, labels, taints and server URL.
import {memberText} from '../api/members.ts';
import type {Task, Update} from '../diff/tasks.ts';
import {cycleNode} from './cycle-node.ts';
import {disruptNodes} from './disrupt-nodes.ts';
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {recordMembers} from './record-members.ts';
import {hostFiles} from './remote-host.ts';

export async function updateRecords(execution: Execution): Promise<void> {
  const {taskPlan, context} = execution;
  const recorded = new Map(execution.observedMembers.map(member => [member.name, memberText(member)]));
  const isRecorded = ({work: {machine}, facts}: Task<Update>) =>
    facts?.mark && recorded.get(machine.name) === memberText({...machine, id: facts.mark.id});
  await recordMembers(
    execution,
    taskPlan.updates.filter(task => !execution.postpone(task) && !isRecorded(task)),
  );
  const renamed = taskPlan.updates.filter(({facts}) => facts?.mark && facts.mark.cluster !== context.cluster.name);
  await execution.attemptEach(renamed, MAX_CONCURRENT_NODES, task =>
    execution.remoteOf(task, task.work.machine).updateMark(),
  );

  const update = (task: Task<Update>) => updateNode(execution, task);
  const tasks = taskPlan.updates.filter(({work}) => !work.restart);
  const [waiting, immediate] = [true, false].map(waits => tasks.filter(task => execution.waitsForJobs(task) === waits));
  await execution.attemptEach(immediate ?? [], MAX_CONCURRENT_NODES, update);
  await disruptNodes(execution, waiting ?? [], {maxUnavailable: ({work}) => work.maxUnavailable}, update);
}

async function updateNode(execution: Execution, task: Task<Update>): Promise<void> {
  const {machine, files, verifies} = task.work;
  const node = verifies && (await cycleNode(execution, task, {drains: false, guardsQuorum: false, changesHost: false}));
  if (files.node) await execution.remoteOf(task, machine).activate({restart: 'never', files: hostFiles(files)});
  await applyLabelsAndTaints(execution, task.work, node);
  execution.finish(task, verifies ? 'verified' : 'updated');
}
