// Rolling updates: the repairs, upgrades and configuration changes that restart a node.
import type {Task, Update} from '../diff/tasks.ts';
import {awaitNode, describeReadiness} from './await-node.ts';
import {backUpDatastore, noteRestoreCommand} from './back-up-datastore.ts';
import {drainNode, uncordon} from './drain-node.ts';
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, byPool, type Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';
import {readSecrets, tokenFilesOf} from './join-tokens.ts';
import {hostFiles} from './remote-host.ts';
import {roundsOf, type NodeRestart} from './rounds.ts';

export async function rollNodes(execution: Execution): Promise<void> {
  const {updates} = execution.taskPlan;
  await backUpBeforeUpgrade(execution);
  for (const round of roundsOf(updates)) {
    // The servers are the file's first pool.
    for (const pool of byPool([...round.keys()])) {
      const roll = (task: Task<Update>) => rollNode(execution, task, round.get(task));
      const [down, up] = [true, false].map(isDown => pool.filter(task => round.get(task)?.isDown === isDown));
      await execution.attemptEach(down ?? [], pool[0]?.work.machine.role === 'server' ? 1 : MAX_CONCURRENT_NODES, roll);
      await execution.attemptEach(up ?? [], Math.min(...pool.map(task => task.work.maxUnavailable)), roll);
    }
  }
}

async function backUpBeforeUpgrade(execution: Execution): Promise<void> {
  const {updates, serverVersion, rollbackBackup} = execution.taskPlan;
  const servers = updates.filter(({work, facts}) => facts?.k3s?.datastore && work.versions.length > 0);
  const server = servers.find(({work}) => work.restart === 'rolling') ?? servers[0];
  if (!server) return;
  await execution.attempt(server, async () => {
    // An upgrade that is being resumed has changed the data already, so the way back is the backup of its first run.
    const version = rollbackBackup?.version ?? serverVersion ?? execution.context.cluster.version;
    const name = rollbackBackup?.name ?? (await backUpDatastore(execution, server, 'before-upgrade', version));
    noteRestoreCommand(execution, `to roll this upgrade back, set "version" to ${version}, then`, name);
  });
}

async function rollNode(execution: Execution, task: Task<Update>, nodeRestart: NodeRestart | undefined): Promise<void> {
  if (!nodeRestart) return;
  const {machine, drain, files, architecture} = task.work;
  const {name} = machine;
  const {version} = nodeRestart;
  const remote = execution.remoteOf(task, machine);
  const release = version ? await execution.releases.release(version, architecture) : undefined;

  const needsCni = execution.taskPlan.network.ownCni && (await execution.watch.node(name))?.ready;

  let since: number;
  try {
    if (drain && !nodeRestart.isDown) await drainNode(execution, task, {name, drain});
    if (!nodeRestart.isDown) await guardQuorum(execution, machine, 'restarts');
    execution.log(task, version ? `restarting with ${version}` : 'restarting');
    // An agent may be down because the cluster's token has changed, as after a restore by hand.
    const renewsToken = nodeRestart.isDown && machine.role === 'agent' && task.facts?.k3s?.node['token-file'];
    const tokens = renewsToken ? tokenFilesOf('agent', await readSecrets(execution)) : [];
    since = await remote.activate({restart: 'always', files: [...tokens, ...hostFiles(files)], release});
  } catch (error) {
    // k3s is still running as before. A node that fails to come back, below, stays cordoned.
    await uncordon(execution, name).catch(() => {});
    throw error;
  }
  const node = await awaitNode(execution, remote, {name, version, since, needsCni});
  await applyLabelsAndTaints(execution, task.work, node);
  if (nodeRestart.isLast) execution.finish(task, `${describeReadiness(node)}${version ? ` at ${version}` : ''}`);
}
