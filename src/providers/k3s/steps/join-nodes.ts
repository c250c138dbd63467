// Installs k3s: on the first server, on further servers, and on agents.
import {removalsOf, type Join, type Task} from '../diff/tasks.ts';
import {FILES} from '../observe/config-files.ts';
import {awaitNode, awaitService, describeReadiness} from './await-node.ts';
import {convertDatastore, ETCD_FILE} from './convert-datastore.ts';
import {awaitEtcdMember} from './etcd-membership.ts';
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {awaitGpus} from './install-gpu-operator.ts';
import {readSecrets, tokenFilesOf, type JoinSecrets} from './join-tokens.ts';
import {recordMembers} from './record-members.ts';
import {hostFiles, type HostFile} from './remote-host.ts';
import {stage} from './stage-files.ts';

/** A join that must wait until its host has left the cluster is done by `replaceNodes`. */
function joinsDueNow({taskPlan}: Execution, role: Join['machine']['role']): Task<Join>[] {
  return taskPlan.joins.filter(
    ({work}) => work.machine.role === role && !work.bootstraps && (work.replaces?.removeFirst ?? true),
  );
}

export async function bootstrapCluster(execution: Execution): Promise<void> {
  const firstServers = execution.taskPlan.joins.filter(task => task.work.bootstraps);
  await execution.attemptEach(firstServers, 1, async task => {
    // Agents get a separate token, because the server token grants admin access.
    const files: HostFile[] = [
      [FILES.agentToken, 'random', ''],
      ...(task.work.bootstraps === 'etcd' ? [ETCD_FILE] : []),
    ];
    await install(execution, task, task.facts?.mark?.ca ?? null, files);
    await awaitService(execution, execution.remoteOf(task, task.work.machine));
    // Agents need only the server's API, so `joinAgents` waits for its Node in parallel with theirs.
    if (joinsDueNow(execution, 'agent').length === 0 || task.work.bootstraps === 'etcd')
      await confirmFirstServer(execution, task);
  });
}

async function confirmFirstServer(execution: Execution, task: Task<Join>): Promise<void> {
  const {ca} = await readSecrets(execution);
  await recordMembers(execution, [task]);
  await confirm(execution, task, ca);
}

export async function joinServers(execution: Execution): Promise<void> {
  await convertDatastore(execution);
  // etcd accepts one new member at a time, so a partly joined server goes first.
  const tasks = joinsDueNow(execution, 'server').sort((a, b) => Number(!a.facts?.k3s) - Number(!b.facts?.k3s));
  const {taskPlan} = execution;
  const deadMembers = removalsOf(taskPlan).filter(({removal}) => removal.role === 'server' && removal.removeFirst);
  if ([...taskPlan.conversions, ...deadMembers.map(({task}) => task)].some(task => execution.isDeferred(task)))
    for (const task of tasks) execution.defer(task, 'waiting for the deferred changes to etcd');
  await execution.attemptEach(tasks, 1, task => joinAlone(execution, task));
}

export async function joinAgents(execution: Execution): Promise<void> {
  const tasks = joinsDueNow(execution, 'agent').filter(task => !execution.isDeferred(task));
  if (tasks.length === 0) return;
  const firstServer = execution.taskPlan.joins.find(task => task.work.bootstraps === 'sqlite');
  const [secrets] = await Promise.all([
    readSecrets(execution),
    recordMembers(execution, firstServer ? [firstServer, ...tasks] : tasks),
  ]);
  await Promise.all([
    firstServer && execution.attempt(firstServer, () => confirm(execution, firstServer, secrets.ca)),
    execution.attemptEach(tasks, MAX_CONCURRENT_NODES, task => join(execution, task, secrets)),
  ]);
}

export async function joinAlone(execution: Execution, task: Task<Join>): Promise<void> {
  const secrets = await readSecrets(execution);
  await recordMembers(execution, [task]);
  await join(execution, task, secrets);
}

async function join(execution: Execution, task: Task<Join>, secrets: JoinSecrets): Promise<void> {
  await install(execution, task, secrets.ca, tokenFilesOf(task.work.machine.role, secrets));
  await confirm(execution, task, secrets.ca);
}

async function install(execution: Execution, task: Task<Join>, ca: string | null, files: HostFile[]): Promise<void> {
  const {machine, versions, architecture} = task.work;
  const remote = execution.remoteOf(task, machine);
  await stage(execution, task);
  execution.log(task, `installing k3s ${versions[0]}`);
  await remote.mark({...machine, ca, stage: 'pending', adopted: false});
  await remote.activate({
    restart: 'if-needed',
    files: [...files, ...hostFiles(task.work.files)],
    release: await execution.releases.release(versions[0], architecture),
    installer: await execution.releases.installer(),
  });
}

async function confirm(execution: Execution, task: Task<Join>, ca: string): Promise<void> {
  const {machine, versions, awaitsGpus} = task.work;
  const remote = execution.remoteOf(task, machine);
  const needsCni = !execution.taskPlan.awaitsCni;
  const node = await awaitNode(execution, remote, {name: machine.name, version: versions[0], since: 0, needsCni});
  await applyLabelsAndTaints(execution, task.work, node);
  if (machine.role === 'server' && task.work.bootstraps !== 'sqlite')
    await awaitEtcdMember(execution, remote, machine.name);
  await remote.updateMark({ca, stage: 'ready'});
  if (machine.role === 'server') execution.api.putLast(remote.connection);
  if (awaitsGpus && execution.taskPlan.gpus.length === 0) await awaitGpus(execution, task, [machine.name]);
  const state = `${describeReadiness(node)} at ${versions[0]}`;
  if (task.work.bootstraps && execution.taskPlan.awaitsDns) execution.log(task, state);
  else execution.finish(task, state);
}
