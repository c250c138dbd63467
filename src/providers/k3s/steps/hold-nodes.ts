// Sets and lifts the cordons of maintenance and quarantine.
import {UserError} from '../../../base/errors.ts';
import {noDelays, retry} from '../../../base/retry.ts';
import {holdPatchOf} from '../../../kubernetes/holds.ts';
import {ApiStatusError} from '../api/kubectl.ts';
import {rolloutsOf, type Hold, type HoldTask, type Task} from '../diff/tasks.ts';
import {isUp} from '../pod-network.ts';
import {cordon} from './cordon.ts';
import {disruptNodes} from './disrupt-nodes.ts';
import {drainNode} from './drain-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {awaitGpus} from './install-gpu-operator.ts';

const MAX_CONFLICTS = 10;

/** This goes first, so that no drain moves a pod onto these nodes, and no new job starts on one that waits. */
export async function cordonHeldNodes(execution: Execution): Promise<void> {
  const tasks = execution.taskPlan.holds.filter(({work}) => work.reason !== null);
  await execution.attemptEach(tasks, MAX_CONCURRENT_NODES, task =>
    task.work.drain ? cordon(execution, task.work.name) : hold(execution, task),
  );
}

export async function drainIdleForMaintenance(execution: Execution): Promise<void> {
  await drainForMaintenance(execution, task => !(execution.waitsForJobs(task) && execution.hadJobs(task)));
}

/** This goes last, so that the wait for their jobs holds up no other change. */
export async function drainBusyForMaintenance(execution: Execution): Promise<void> {
  await drainForMaintenance(execution, () => true);
}

/** The reason is recorded only after the drain, so a Node that has it may be switched off. */
async function drainForMaintenance(execution: Execution, isDue: (task: Task<Hold>) => boolean): Promise<void> {
  const tasks = execution.taskPlan.holds.filter(task => task.work.drain && isDue(task));
  const options = {maxUnavailable: ({work}: Task<Hold>) => work.maxUnavailable ?? 1, isCordoned: true};
  await disruptNodes(execution, tasks, options, async task => {
    const {name, drain} = task.work;
    if (drain) await drainNode(execution, task, {name, drain});
    await hold(execution, task);
  });
}

/** The nodes that need nothing else come back before a rollout, so that its drains can use them. */
export async function releaseUnchangedNodes(execution: Execution): Promise<void> {
  await releaseAllBut(
    execution,
    execution.taskPlan.gpus.flatMap(({work}) => work.nodes),
  );
}

export async function releaseChangedNodes(execution: Execution): Promise<void> {
  await releaseAllBut(execution, []);
  for (const task of execution.halted ? [] : liftsOf(execution)) {
    execution.defer(task, 'waiting for its other changes');
  }
}

function liftsOf({taskPlan}: Execution): Task<Hold>[] {
  return taskPlan.holds.filter(({work}) => work.reason === null);
}

/** A node with an update or a reboot that is not done is never released. */
async function releaseAllBut(execution: Execution, names: readonly string[]): Promise<void> {
  const unfinished = rolloutsOf(execution.taskPlan).filter(task => !execution.isDone(task));
  const staying = new Set([...names, ...unfinished.map(task => task.resource)]);
  const tasks = liftsOf(execution).filter(({work}) => !staying.has(work.name));
  await execution.attemptEach(tasks, MAX_CONCURRENT_NODES, task => release(execution, task));
}

async function hold(execution: Execution, task: HoldTask): Promise<void> {
  await patchHold(execution, {...task.work, reason: task.finding ?? task.work.reason});
  execution.finish(task, task.work.kind === 'maintenance' ? 'in maintenance, and may be switched off' : 'quarantined');
}

async function release(execution: Execution, task: Task<Hold>): Promise<void> {
  const {context, watch, taskPlan} = execution;
  const {name, kind, awaitsGpus} = task.work;
  const node = await watch.node(name);
  if (node && !isUp(node, taskPlan.network)) {
    throw new UserError(
      `${context.cluster.name}/${task.pool} ${name}: it is not Ready, so it stays cordoned. Plan again.`,
    );
  }
  if (awaitsGpus && node && !node.offersGpus) await awaitGpus(execution, task, [name]);
  await patchHold(execution, task.work);
  execution.finish(task, `out of ${kind}`);
}

/** Does nothing if the Node is gone. */
export async function patchHold({api, context, watch}: Execution, {name, kind, reason}: Hold): Promise<void> {
  const retryIf = (error: unknown) => error instanceof ApiStatusError && error.reason === 'Conflict';
  await retry(context.clock, {delaysMs: noDelays(MAX_CONFLICTS), retryIf}, async () => {
    const node = await watch.node(name);
    if (node) await api.patch(['node', name], holdPatchOf(node, kind, reason));
  });
}
