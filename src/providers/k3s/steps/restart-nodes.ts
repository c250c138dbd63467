// Restarts k3s, or reboots its host, with the binary and the settings that each host already has.
import type {Restart, Task} from '../diff/tasks.ts';
import {describeReadiness} from './await-node.ts';
import {returnToService} from './cordon.ts';
import {cycleNode} from './cycle-node.ts';
import {disruptNodes} from './disrupt-nodes.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {rebootHost} from './reboot-host.ts';

export async function restartNodes(execution: Execution): Promise<void> {
  const {restarts, apiDown} = execution.taskPlan;
  const restart = (task: Task<Restart>) => restartNode(execution, task);
  for (const role of ['server', 'agent']) {
    const tasks = restarts.filter(({work}) => work.machine.role === role);
    const [unhealthy = [], healthy = []] = ['repair', 'rolling'].map(kind =>
      tasks.filter(({work}) => work.restart === kind),
    );
    // With the API down there is no quorum to protect, and no etcd member starts until enough of the others do.
    const atOnce = role === 'server' && !apiDown ? 1 : MAX_CONCURRENT_NODES;
    // Unhealthy nodes go first, so that they are back in service before a healthy one is taken out.
    const isStillDown = await disruptNodes(execution, unhealthy, {maxUnavailable: () => atOnce}, restart);
    if (isStillDown) return execution.deferRest('waiting for the nodes that are out of service');
    await disruptNodes(
      execution,
      healthy,
      {maxUnavailable: ({work}) => work.maxUnavailable, firstAlone: true},
      restart,
    );
  }
}

async function restartNode(execution: Execution, task: Task<Restart>): Promise<void> {
  const {machine, bootId} = task.work;
  const restartK3s = () => {
    execution.log(task, 'restarting');
    return execution.remoteOf(task, machine).activate({restart: 'always', files: []});
  };
  const node = await cycleNode(execution, task, {
    drains: true,
    // A server whose Node is NotReady may still be a working etcd member.
    guardsQuorum: (task.work.restart === 'rolling' || task.facts?.k3s?.active === true) && !execution.taskPlan.apiDown,
    changesHost: false,
    restart: bootId ? () => rebootHost(execution, task, bootId) : restartK3s,
  });
  await returnToService(execution, node);
  execution.finish(task, describeReadiness(node));
}
