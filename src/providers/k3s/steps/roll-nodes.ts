// Rolling updates: the repairs, upgrades and configuration changes that restart a node.
import type {Task, Update} from '../diff/tasks.ts';
import {describeReadiness} from './await-node.ts';
import {backUpDatastore, noteRestoreCommand} from './back-up-datastore.ts';
import {cycleNode} from './cycle-node.ts';
import {disruptNodes} from './disrupt-nodes.ts';
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {readSecrets, tokenFilesOf} from './join-tokens.ts';
import {hostFiles} from './remote-host.ts';
import {roundsOf, type NodeRestart} from './rounds.ts';

export async function rollNodes(execution: Execution): Promise<void> {
  const {updates} = execution.taskPlan;
  await backUpBeforeUpgrade(execution);
  const rounds = roundsOf(updates);
  for (const round of rounds) {
    const roll = (task: Task<Update>) => rollNode(execution, task, round.get(task));
    const upgrades = [...round.values()].some(({version}) => version);
    for (const role of ['server', 'agent']) {
      const tasks = [...round.keys()].filter(({work}) => work.machine.role === role);
      const [down = [], up = []] = [true, false].map(isDown =>
        tasks.filter(task => round.get(task)?.isDown === isDown),
      );
      await execution.attemptEach(down, role === 'server' ? 1 : MAX_CONCURRENT_NODES, roll);
      const options = {maxUnavailable: ({work}: Task<Update>) => work.maxUnavailable, firstAlone: true};
      const isDeferred = await disruptNodes(execution, up, options, roll);
      // No node may be newer than a server, and no server may leave an agent too far behind.
      const holdsOthers = upgrades && (role === 'server' || round !== rounds.at(-1));
      if (isDeferred && holdsOthers) return execution.deferRest(`waiting for the deferred ${role}s to be upgraded`);
    }
  }
}

async function backUpBeforeUpgrade(execution: Execution): Promise<void> {
  const {updates, serverVersion, rollbackBackup} = execution.taskPlan;
  const servers = updates.filter(({work, facts}) => facts?.k3s?.datastore && work.versions.length > 0);
  const due = servers.filter(task => !execution.isDeferred(task));
  const server = due.find(({work}) => work.restart === 'rolling') ?? due[0];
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
  const {machine, files, architecture} = task.work;
  const {version, isDown, isLast} = nodeRestart;
  const release = version ? await execution.releases.release(version, architecture) : undefined;
  const restart = async () => {
    execution.log(task, version ? `restarting with ${version}` : 'restarting');
    // An agent may be down because the cluster's token has changed, as after a restore by hand.
    const renewsToken = isDown && machine.role === 'agent' && task.facts?.k3s?.node['token-file'];
    const tokens = renewsToken ? tokenFilesOf('agent', await readSecrets(execution)) : [];
    return execution
      .remoteOf(task, machine)
      .activate({restart: 'always', files: [...tokens, ...hostFiles(files)], release});
  };
  const changesHost = version !== undefined || hostFiles(files).length > 0;
  const cycle = {drains: !isDown, guardsQuorum: !isDown, changesHost, version, restart};
  const node = await cycleNode(execution, task, cycle);
  await applyLabelsAndTaints(execution, task.work, node);
  if (isLast) execution.finish(task, `${describeReadiness(node)}${version ? ` at ${version}` : ''}`);
}
