// Repairs, upgrades and changes of settings: all that restarts a node which stays.
import type {Task, Update} from '../diff/agenda.ts';
import {awaitNode, describeReadiness} from './await-node.ts';
import {drainNode, uncordon} from './drain-node.ts';
import {dressNode} from './dress-node.ts';
import {AT_ONCE, byPool, type Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';
import {hostFiles} from './remote.ts';
import {roundsOf, type Turn} from './rounds.ts';
import {noteSqliteCopy, snapshotEtcd} from './snapshot-datastore.ts';

export async function rollNodes(execution: Execution): Promise<void> {
  const {updates} = execution.agenda;
  const sqliteServer = await snapshotBeforeUpgrade(execution);
  for (const round of roundsOf(updates)) {
    // The servers are the file's first pool.
    for (const pool of byPool([...round.keys()])) {
      const roll = (task: Task<Update>) => rollNode(execution, task, round.get(task), task === sqliteServer);
      const [down, up] = [true, false].map(isDown => pool.filter(task => round.get(task)?.isDown === isDown));
      await execution.attemptEach(down ?? [], pool[0]?.work.machine.role === 'server' ? 1 : AT_ONCE, roll);
      await execution.attemptEach(up ?? [], Math.min(...pool.map(task => task.work.width)), roll);
    }
  }
}

/** Gives the server whose SQLite datastore must be copied as it restarts, if that is how it keeps its data. */
async function snapshotBeforeUpgrade(execution: Execution): Promise<Task<Update> | undefined> {
  const servers = execution.agenda.updates.filter(
    ({work}) => work.machine.role === 'server' && work.versions.length > 0,
  );
  const server = servers.find(({work}) => work.restart === 'rolling') ?? servers[0];
  if (!server) return undefined;
  if (!(await execution.watch.node(server.resource))?.isEtcdMember) return server;
  // With only broken servers left to upgrade, the run that upgraded the others has taken it.
  if (server.work.restart === 'rolling') await execution.attempt(server, () => snapshotEtcd(execution, server));
  return undefined;
}

async function rollNode(
  execution: Execution,
  task: Task<Update>,
  turn: Turn | undefined,
  holdsSqlite: boolean,
): Promise<void> {
  if (!turn) return;
  const {machine, drain, files, versions, architecture} = task.work;
  const {name} = machine;
  const {version} = turn;
  const remote = execution.remoteOf(task, machine);
  const release = version ? await execution.releases.release(version, architecture) : undefined;
  const backup = holdsSqlite && version === versions[0] ? execution.stamp : undefined;

  const needsCni = execution.agenda.network.ownCni && (await execution.watch.node(name))?.ready;

  let since: number;
  try {
    if (drain && !turn.isDown) await drainNode(execution, task, {name, drain});
    if (!turn.isDown) await guardQuorum(execution, machine, 'restarts');
    execution.say(task, version ? `restarting with ${version}` : 'restarting');
    since = await remote.activate({restart: 'always', files: hostFiles(files), release, backup});
  } catch (error) {
    // It still runs as it did. One that fails to come back, below, keeps its cordon.
    await uncordon(execution, name).catch(() => {});
    throw error;
  }
  if (backup) noteSqliteCopy(execution, task, backup, task.facts?.k3s?.version);
  const node = await awaitNode(execution, remote, {name, version, since, needsCni});
  await dressNode(execution, task.work, node);
  if (turn.isLast) execution.finish(task, `${describeReadiness(node)}${version ? ` at ${version}` : ''}`);
}
