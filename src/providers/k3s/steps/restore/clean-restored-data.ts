// Brings the restored records of nodes and kubeconfigs up to date, before any other node joins.
import {z} from 'zod';
import {endpointOf} from '../../../../config/host.ts';
import {NODES} from '../../../../kubernetes/nodes.ts';
import {deleteGrants} from '../../api/grants.ts';
import {MEMBERS, membersMap, parseMembers} from '../../api/members.ts';
import {nodesByName, type K3sNode} from '../../api/nodes.ts';
import type {Execution} from '../execution.ts';
import {forgetMember, recordBackupExport, recordMembers} from '../record-members.ts';
import {restoreTasksOf} from './restore-run.ts';

export async function cleanRestoredData(execution: Execution): Promise<void> {
  const {api, context, taskPlan} = execution;
  const {datastore, first, nodes: tasks} = restoreTasksOf(execution);
  // The backup may hold grants that have been revoked since.
  await deleteGrants(api);

  const [nodes, map] = await api.read([NODES, MEMBERS], z.tuple([nodesByName, membersMap]));
  const restored = new Map(tasks.map(task => [task.work.machine.name, task]));
  const unreachable = new Set(datastore.work.unreachable.map(endpointOf));
  const departed = parseMembers(map?.data ?? {}, context.cluster.name)
    .filter(({name}) => !restored.has(name))
    .filter(({name, ssh}) => datastore.work.gone.includes(name) || !unreachable.has(endpointOf(ssh)))
    .map(({name}) => name);
  const isStale = ({name, isServer, address}: K3sNode) => {
    const {work, facts} = restored.get(name) ?? {};
    if (!work || !facts) return isServer || departed.includes(name);
    // k3s does not start on a host that lacks its Node's address.
    const hasMoved = address !== undefined && facts.addresses.length > 0 && !facts.addresses.includes(address);
    return hasMoved || isServer !== (work.machine.role === 'server');
  };
  const own = nodes.get(first.work.machine.name);
  if (own && isStale(own)) await moveFirstServer(execution, own.name);
  const stale = [...nodes.values()].filter(node => node !== own && isStale(node)).map(({name}) => name);

  // A host that was re-imaged since the backup has another node password. Each node stores its own again as it joins.
  const passwords = [...new Set([...restored.keys(), ...stale])].map(name => `secret/${name}.node-password.k3s`);
  const objects = [...stale.map(name => `node/${name}`), ...passwords];
  await api.kubectl(['delete', ...objects, '--namespace', 'kube-system', '--ignore-not-found', '--timeout', '50s']);
  for (const name of departed) await forgetMember(execution, name);
  await recordMembers(execution, tasks);
  const exported = taskPlan.backupFile ? datastore.work.name : taskPlan.exportedBackup;
  if (exported) await recordBackupExport(api, exported);
}

/** Its Node cannot be deleted, as k3s would try to remove etcd's only member. k3s corrects the address only slowly. */
async function moveFirstServer({api, taskPlan}: Execution, name: string): Promise<void> {
  const addresses = [
    {type: 'InternalIP', address: taskPlan.peers[0]?.address},
    {type: 'Hostname', address: name},
  ];
  await api.patch(['node', name, '--subresource', 'status'], {status: {addresses}});
}
