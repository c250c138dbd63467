import {awaitNode, describeReadiness} from './await-node.ts';
import {applyLabelsAndTaints} from './label-node.ts';
import {MAX_CONCURRENT_NODES, type Execution} from './execution.ts';
import {hostFiles} from './remote-host.ts';

/** All at once: no etcd member comes up until enough of the others do. */
export async function startServers(execution: Execution): Promise<void> {
  await execution.attemptEach(execution.taskPlan.updates, MAX_CONCURRENT_NODES, async task => {
    const {machine, files} = task.work;
    const remote = execution.remoteOf(task, machine);
    execution.log(task, 'starting k3s');
    const since = await remote.activate({restart: 'always', files: hostFiles(files)});
    const node = await awaitNode(execution, remote, {name: machine.name, version: undefined, since});
    await applyLabelsAndTaints(execution, task.work, node);
    execution.finish(task, describeReadiness(node));
  });
}
