import {z} from 'zod';
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {list} from '../../../base/text.ts';
import {
  chartManifest,
  GPU_OPERATOR,
  HELM_JOB,
  HELM_JOB_PATH,
  helmJob,
  OPERANDS_HELD,
  OPERANDS_LABEL,
} from '../api/gpu-operator.ts';
import type {GpuWork, NodeHost, Task} from '../diff/tasks.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';

const DEFAULT_TIMEOUT_MS = 900_000;
const JOB = [`job/${HELM_JOB}`, '--namespace', 'kube-system'];

export async function installGpuOperator(execution: Execution): Promise<void> {
  const {taskPlan, api, context} = execution;
  const absent = taskPlan.joins.filter(task => execution.isDeferred(task)).map(task => task.resource);
  for (const task of taskPlan.gpus) {
    if (!execution.postpone(task) && task.work.nodes.some(name => absent.includes(name)))
      execution.defer(task, 'waiting for the deferred nodes to join');
  }
  await execution.attemptEach(taskPlan.gpus, 1, async task => {
    const {chart, canReinstall, nodes} = task.work;
    execution.log(task, `installing the chart ${chart.version}`);
    const held = await holdEtcdServers(execution, task.work);
    const earlier = await readJob(execution);
    if (!canReinstall) await forgetFailedRevisions(execution);
    await api.apply(chartManifest(chart, context.owner, canReinstall ? 'reinstall' : 'abort'));
    // k3s's Helm controller runs its job again when the chart has changed, or the job is missing.
    if (task.action === 'repair') await api.kubectl(['delete', ...JOB, '--ignore-not-found', '--wait=false']);
    await awaitHelm(execution, earlier?.uid);
    for (const server of held) {
      if (execution.halted) return;
      await guardQuorum(execution, server, 'restarts');
      await setHold(execution, server.name, false);
      await awaitGpus(execution, task, [server.name]);
    }
    await awaitGpus(execution, task, nodes);
    execution.finish(task, 'every GPU node offers nvidia.com/gpu');
  });
}

/**
 * The operator configures all new nodes at once, and restarting k3s on several servers would lose etcd's quorum. So it is
 * disabled on them, then enabled one server at a time. It already updates configured nodes one at a time.
 */
async function holdEtcdServers(execution: Execution, {restarts}: GpuWork): Promise<NodeHost[]> {
  const nodes = new Map((await execution.watch.etcdMembers()).map(node => [node.name, node]));
  const hasPeers = nodes.size > 1;
  const servers = execution.taskPlan.peers
    .map(peer => peer.machine)
    .filter(({name}) => {
      const node = nodes.get(name);
      if (!node || OPERANDS_HELD in node.annotations) return node !== undefined;
      return hasPeers && restarts.includes(name) && !node.offersGpus && node.labels[OPERANDS_LABEL] !== 'false';
    });
  for (const {name} of servers) await setHold(execution, name, true);
  return servers;
}

async function setHold({api}: Execution, name: string, isHeld: boolean): Promise<void> {
  const [labels, annotations] = [
    {[OPERANDS_LABEL]: isHeld ? 'false' : null},
    {[OPERANDS_HELD]: isHeld ? 'true' : null},
  ];
  await api.patch(['node', name], {metadata: {labels, annotations}});
}

/** With `abort`, k3s's Helm job does nothing while the newest revision is a failed one. The deployed one before it stays. */
async function forgetFailedRevisions({api}: Execution): Promise<void> {
  const failed = `owner=helm,name=${GPU_OPERATOR},status=failed`;
  await api.kubectl(['delete', 'secrets', '--namespace', GPU_OPERATOR, '--selector', failed]);
}

async function readJob({api}: Execution) {
  const [job] = await api.read([HELM_JOB_PATH], z.tuple([helmJob]));
  return job;
}

/** During an upgrade the old release still offers GPUs, so only the Helm job shows that the new one is installed. */
async function awaitHelm(execution: Execution, earlierJob: string | undefined): Promise<void> {
  const done = await poll(execution.context.clock, {timeoutMs: gpuTimeoutOf(execution), intervalMs: 2000}, async () => {
    const job = await readJob(execution);
    return (job?.succeeded && job.uid !== earlierJob) || undefined;
  });
  if (!done)
    throw await failure(execution, 'Helm has not installed the GPU operator', ['logs', ...JOB, '--tail', '25']);
}

export async function awaitGpus(execution: Execution, task: Task<unknown>, names: readonly string[]): Promise<void> {
  let lacking = names;
  execution.log(task, 'waiting for GPUs to be offered');
  await poll(execution.context.clock, {timeoutMs: gpuTimeoutOf(execution), intervalMs: 2000}, async () => {
    const offering = (await execution.watch.nodes(lacking)).filter(node => node.offersGpus).map(node => node.name);
    lacking = lacking.filter(name => !offering.includes(name));
    return lacking.length === 0 || undefined;
  });
  if (lacking.length === 0) return;
  const pods = ['get', 'pods', '--namespace', GPU_OPERATOR, '--output', 'wide'];
  throw await failure(execution, `nvidia.com/gpu is not offered by ${list(lacking, {max: 10})}`, pods);
}

export function gpuTimeoutOf({context: {cluster}}: Execution): number {
  return (cluster.gpu && cluster.gpu.timeout) || DEFAULT_TIMEOUT_MS;
}

async function failure(execution: Execution, what: string, evidence: string[]): Promise<UserError> {
  const {api, context} = execution;
  const hint = `See "kubectl ${evidence.join(' ')}". The next plan tries again.`;
  const output = await api.servers[0]?.output(SCRIPTS.kubectl, {args: evidence, as: 'root'}).catch(() => undefined);
  return new UserError(`${context.cluster.name}: after ${formatDuration(gpuTimeoutOf(execution))}, ${what}. ${hint}`, {
    output,
  });
}
