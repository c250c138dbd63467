// Restarts k3s with the binary and the settings that each host already has.
import type {Restart, Task} from '../diff/tasks.ts';
import {awaitNode, describeReadiness} from './await-node.ts';
import {drainNode, uncordon} from './drain-node.ts';
import {byPool, MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';

export async function restartServers(execution: Execution): Promise<void> {
  const {restarts, apiDown} = execution.taskPlan;
  const servers = restarts.filter(({work}) => work.machine.role === 'server');
  // With the API down there is no quorum to protect, and no etcd member starts until enough of the others do.
  await restartPool(execution, servers, apiDown ? MAX_CONCURRENT_NODES : 1);
}

export async function restartAgents(execution: Execution): Promise<void> {
  const agents = execution.taskPlan.restarts.filter(({work}) => work.machine.role === 'agent');
  for (const pool of byPool(agents)) await restartPool(execution, pool, MAX_CONCURRENT_NODES);
}

/** Unhealthy nodes go first, so that they are back in service before a healthy one is taken out. */
async function restartPool(execution: Execution, tasks: Task<Restart>[], repairConcurrency: number): Promise<void> {
  const unhealthy = tasks.filter(({work}) => work.restart === 'repair');
  const healthy = tasks.filter(({work}) => work.restart === 'rolling');
  const restart = (task: Task<Restart>) => restartNode(execution, task);
  await execution.attemptEach(unhealthy, repairConcurrency, restart);
  await execution.attemptEach(healthy, healthy[0]?.work.maxUnavailable ?? 1, restart);
}

async function restartNode(execution: Execution, task: Task<Restart>): Promise<void> {
  const {machine, drain} = task.work;
  const {name} = machine;
  const {apiDown, network} = execution.taskPlan;
  const remote = execution.remoteOf(task, machine);
  const needsCni = network.ownCni && !apiDown && (await execution.watch.node(name))?.ready;

  let since: number;
  try {
    if (drain) await drainNode(execution, task, {name, drain});
    // A server whose Node is NotReady may still be a working etcd member.
    if (task.facts?.k3s?.active && !apiDown) await guardQuorum(execution, machine, 'restarts');
    execution.log(task, 'restarting');
    since = await remote.activate({restart: 'always', files: []});
  } catch (error) {
    // k3s is still running as before. A node that fails to come back, below, stays cordoned.
    if (drain) await uncordon(execution, name).catch(() => {});
    throw error;
  }
  const node = await awaitNode(execution, remote, {name, version: undefined, since, needsCni});
  await uncordon(execution, name);
  execution.finish(task, describeReadiness(node));
}
