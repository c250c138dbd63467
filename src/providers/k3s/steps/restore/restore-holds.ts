// The restored Nodes have the cordons of the backup's time. This gives them those that the file asks for now.
import {z} from 'zod';
import {holdOf} from '../../../../kubernetes/holds.ts';
import {NODES} from '../../../../kubernetes/nodes.ts';
import {MEMBERS, membersMap, parseMembers} from '../../api/members.ts';
import {nodesByName} from '../../api/nodes.ts';
import {nodesOfHosts} from '../../diff/maintenance-hosts.ts';
import type {Execution} from '../execution.ts';
import {patchHold} from '../hold-nodes.ts';
import {restoreTasksOf} from './restore-run.ts';

/** A quarantine stays: the next plan lifts it if the node is healthy. */
export async function restoreMaintenance(execution: Execution): Promise<void> {
  const {api, context} = execution;
  const {datastore, nodes: tasks} = restoreTasksOf(execution);
  await execution.attempt(datastore, async () => {
    const [nodes, map] = await api.read([NODES, MEMBERS], z.tuple([nodesByName, membersMap]));
    const members = parseMembers(map?.data ?? {}, context.cluster.name);
    const restored = new Set(tasks.map(task => task.resource));
    for (const {node, reason} of nodesOfHosts(context, {nodes, members}, restored)) {
      if (node) await patchHold(execution, {name: node.name, kind: 'maintenance', reason});
    }
    for (const name of restored) {
      if (holdOf(nodes.get(name), 'maintenance') === undefined) continue;
      await patchHold(execution, {name, kind: 'maintenance', reason: null});
    }
  });
}
