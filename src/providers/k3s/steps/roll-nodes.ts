// Rolling updates: the repairs, upgrades and configuration changes that restart a node.
import type {Task, Update} from '../diff/tasks.ts';
import {awaitNode, describeReadiness} from './await-node.ts';
import {drainNode, uncordon} from './drain-node.ts';
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, byPool, type Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';
import {hostFiles} from './remote-host.ts';
import {roundsOf, type NodeRestart} from './rounds.ts';
import {noteSqliteCopy, snapshotEtcd} from './snapshot-datastore.ts';

export async function rollNodes(execution: Execution): Promise<void> {
  const {updates} = execution.taskPlan;
  const sqliteServer = await snapshotBeforeUpgrade(execution);
  for (const round of roundsOf(updates)) {
    // The servers are the file's first pool.
    for (const pool of byPool([...round.keys()])) {
      const roll = (task: Task<Update>) => rollNode(execution, task, round.get(task), task === sqliteServer);
      const [down, up] = [true, false].map(isDown => pool.filter(task => round.get(task)?.isDown === isDown));
      await execution.attemptEach(down ?? [], pool[0]?.work.machine.role === 'server' ? 1 : MAX_CONCURRENT_NODES, roll);
      await execution.attemptEach(up ?? [], Math.min(...pool.map(task => task.work.maxUnavailable)), roll);
    }
  }
}

/** Snapshots etcd. With SQLite, returns the server whose database must be copied while it restarts. */
async function snapshotBeforeUpgrade(execution: Execution): Promise<Task<Update> | undefined> {
  const servers = execution.taskPlan.updates.filter(
    ({work}) => work.machine.role === 'server' && work.versions.length > 0,
  );
  const server = servers.find(({work}) => work.restart === 'rolling') ?? servers[0];
  if (!server) return undefined;
  if (!(await execution.watch.node(server.resource))?.isEtcdMember) return server;
  // If only broken servers are left to upgrade, the run that upgraded the others already took the snapshot.
  if (server.work.restart === 'rolling') await execution.attempt(server, () => snapshotEtcd(execution, server));
  return undefined;
}

async function rollNode(
  execution: Execution,
  task: Task<Update>,
  nodeRestart: NodeRestart | undefined,
  holdsSqlite: boolean,
): Promise<void> {
  if (!nodeRestart) return;
  const {machine, drain, files, versions, architecture} = task.work;
  const {name} = machine;
  const {version} = nodeRestart;
  const remote = execution.remoteOf(task, machine);
  const release = version ? await execution.releases.release(version, architecture) : undefined;
  const backup = holdsSqlite && version === versions[0] ? execution.stamp : undefined;

  const needsCni = execution.taskPlan.network.ownCni && (await execution.watch.node(name))?.ready;

  let since: number;
  try {
    if (drain && !nodeRestart.isDown) await drainNode(execution, task, {name, drain});
    if (!nodeRestart.isDown) await guardQuorum(execution, machine, 'restarts');
    execution.log(task, version ? `restarting with ${version}` : 'restarting');
    since = await remote.activate({restart: 'always', files: hostFiles(files), release, backup});
  } catch (error) {
    // k3s is still running as before. A node that fails to come back, below, stays cordoned.
    await uncordon(execution, name).catch(() => {});
    throw error;
  }
  if (backup) noteSqliteCopy(execution, task, backup, task.facts?.k3s?.version);
  const node = await awaitNode(execution, remote, {name, version, since, needsCni});
  await applyLabelsAndTaints(execution, task.work, node);
  if (nodeRestart.isLast) execution.finish(task, `${describeReadiness(node)}${version ? ` at ${version}` : ''}`);
}
