import {awaitNode, describeReadiness} from './await-node.ts';
import {dressNode} from './dress-node.ts';
import {AT_ONCE, type Execution} from './execution.ts';
import {hostFiles} from './remote.ts';

/** All at once: no etcd member comes up until enough of the others do. */
export async function reviveServers(execution: Execution): Promise<void> {
  await execution.attemptEach(execution.agenda.updates, AT_ONCE, async task => {
    const {machine, files} = task.work;
    const remote = execution.remoteOf(task, machine);
    execution.say(task, 'starting k3s');
    const since = await remote.activate({restart: 'always', files: hostFiles(files)});
    const node = await awaitNode(execution, remote, {name: machine.name, version: undefined, since});
    await dressNode(execution, task.work, node);
    execution.finish(task, describeReadiness(node));
  });
}
