// Removes nodes: drain, remove the etcd member, stop k3s, delete the Node, uninstall, delete the member record.
import pLimit from 'p-limit';
import {removalsOf, type Join, type Removal, type Task} from '../diff/tasks.ts';
import {cordon, uncordon} from './cordon.ts';
import {disruptNodes} from './disrupt-nodes.ts';
import {drainNode} from './drain-node.ts';
import {labelEtcdMember, removeEtcdMember} from './etcd-membership.ts';
import type {Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';
import {joinAlone} from './join-nodes.ts';
import {forgetMember} from './record-members.ts';

/** Dead members, and the stale Nodes whose names new hosts will take. */
export async function removeDeadNodes(execution: Execution): Promise<void> {
  for (const {task, removal} of removalsOf(execution.taskPlan).filter(each => each.removal.removeFirst)) {
    if (execution.postpone(task)) continue;
    await execution.attempt(task, async () => {
      await remove(execution, task, removal);
      if (task.work === removal) execution.finish(task, 'removed');
    });
  }
}

/** A host whose node name or role changes leaves the cluster and joins again. */
export async function replaceNodes(execution: Execution): Promise<void> {
  const tasks = execution.taskPlan.joins.filter(({work}) => work.replaces?.removeFirst === false);
  const oneAtATime = pLimit(1);
  const replace = async (task: Task<Join>) => {
    if (task.work.replaces) await remove(execution, task, task.work.replaces);
    await joinAlone(execution, task);
  };
  // Any of them may leave or join etcd, whatever its pool is now.
  const isDeferred = await disruptNodes(execution, tasks, {maxUnavailable: () => 1}, task =>
    oneAtATime(() => (execution.halted || execution.postpone(task) ? undefined : replace(task))),
  );
  if (isDeferred) execution.deferRest('waiting for the deferred nodes to be replaced');
}

export async function removeNodes(execution: Execution): Promise<void> {
  const tasks = execution.taskPlan.removals.filter(({work}) => !work.removeFirst);
  const servers = tasks.filter(({work}) => work.role === 'server');
  const stages = [
    tasks.filter(({work}) => work.role === 'agent'),
    servers.filter(({work}) => work.mode !== 'alone'),
    servers.filter(({work}) => work.mode === 'alone'),
  ];
  const takesCordon = (task: Task<Removal>) =>
    task.work.drain || (execution.waitsForJobs(task) && !execution.taskPlan.apiDown);
  const cordoned = new Set(tasks.filter(task => !execution.postpone(task) && takesCordon(task)));
  const leave = async (task: Task<Removal>) => {
    await remove(execution, task, task.work);
    cordoned.delete(task);
    execution.finish(task, 'removed');
  };

  // Cordon them all first, so that no pod moves to a node that is about to be removed too.
  await Promise.all([...cordoned].map(task => cordon(execution, task.resource)));
  const maxUnavailable = ({work}: Task<Removal>) => (work.role === 'server' ? 1 : work.maxUnavailable);
  for (const [index, stage] of stages.entries()) {
    const isDeferred = await disruptNodes(execution, stage, {maxUnavailable, isCordoned: true}, leave);
    const holdsServers = stages.slice(index + 1).some(later => later.length > 0);
    if (isDeferred && holdsServers) execution.deferRest('waiting for the deferred nodes to be removed');
  }
  // A node that waits for its jobs stays cordoned, so that no new job starts there.
  const isIdleOutsideWindow = (task: Task<Removal>) => !execution.hadJobs(task) && execution.postpone(task);
  const left = [...cordoned].filter(task => !execution.isDeferred(task) || isIdleOutsideWindow(task));
  if (execution.api.servers.length > 0) await Promise.all(left.map(task => uncordon(execution, task.resource)));
}

async function remove(execution: Execution, task: Task<unknown>, removal: Removal): Promise<void> {
  const {name, role, machine, drain, mode} = removal;
  const remote = machine && execution.remoteOf(task, machine);
  const isMember = mode !== 'alone';
  const mayRunPods = task.facts?.k3s?.active ?? task.facts?.unsupportedK3s !== undefined;
  if (drain && mayRunPods) await drainNode(execution, task, {name, drain, disableEviction: mode !== 'member'});
  if (role === 'server' && isMember) await labelEtcdMember(execution, name);
  if (machine && isMember) await guardQuorum(execution, machine, 'leaves');
  if (machine && !drain && isMember)
    execution.reportEvicted(task, (await execution.watch.read(name, {pods: true})).pods);
  await remote?.updateMark({stage: 'removing'});
  if (remote) execution.api.forget(remote.connection);
  if (isMember) await removeEtcdMember(execution, task, name, remote);
  await remote?.stop();
  if (isMember) await deleteNode(execution, task, name);
  if (remote) execution.log(task, 'uninstalling k3s');
  await remote?.uninstall();
  if (isMember) await forgetMember(execution, name);
}

/** Deletes the node's password too: k3s does so only a moment later, and until then no new host can use the name. */
async function deleteNode(execution: Execution, task: Task<unknown>, name: string): Promise<void> {
  execution.log(task, 'deleting its Node');
  const objects = [`node/${name}`, `secret/${name}.node-password.k3s`];
  await execution.api.kubectl([
    'delete',
    ...objects,
    '--namespace',
    'kube-system',
    '--ignore-not-found',
    '--timeout',
    '50s',
  ]);
}
