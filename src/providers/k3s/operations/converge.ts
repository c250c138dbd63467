// The default operation: makes the targets match the pools file.
import {UserError} from '../../../base/errors.ts';
import {CONVERGE} from '../../../plan/operations/converge.ts';
import {SERVERS} from '../config/cluster.ts';
import {addBackupNotes} from '../diff/backup-notes.ts';
import {
  checkControlPlane,
  checkQuorum,
  controlPlaneOf,
  isQuorumReachable,
  quorumOf,
  type ControlPlane,
} from '../diff/control-plane.ts';
import {gpuTasks} from '../diff/gpus.ts';
import {joinOf, needsJoin} from '../diff/joins.ts';
import {withinSkew} from '../diff/maintenance-limits.ts';
import {maintenanceEnds, maintenanceStarts} from '../diff/maintenance.ts';
import {missingNodesOf, skipUnreachable} from '../diff/missing-nodes.ts';
import {dnsTasks} from '../diff/network.ts';
import {observedNodesOf, type ObservedNode} from '../diff/observed-nodes.ts';
import {newPlanBuilder, refuse, throwIfProblems, type PlanBuilder, type PlanInput} from '../diff/plan-builder.ts';
import {dueRebootTasks} from '../diff/reboots.ts';
import {quarantineTasks} from '../diff/quarantine.ts';
import {removalTasks} from '../diff/removals.ts';
import {lostQuorumHint, refuseUnfinishedRestore, restoreHint} from '../diff/restore-hints.ts';
import {withinMaxUnavailable} from '../diff/rollout.ts';
import {buildTaskPlan, type ClusterNodes} from '../diff/task-plan.ts';
import {NO_TASKS, type TaskPlan, type Tasks} from '../diff/tasks.ts';
import {adoptionOf, updateOf} from '../diff/updates.ts';
import {channelsToCross, checkLeavingServers, checkSkew} from '../diff/versions.ts';
import {hostWarnings} from '../diff/warnings.ts';
import {adoptNodes} from '../steps/adopt-nodes.ts';
import {awaitDns} from '../steps/await-dns.ts';
import {checkStagedReleases} from '../steps/check-settings.ts';
import {
  cordonHeldNodes,
  drainBusyForMaintenance,
  drainIdleForMaintenance,
  releaseChangedNodes,
  releaseUnchangedNodes,
} from '../steps/hold-nodes.ts';
import {installGpuOperator} from '../steps/install-gpu-operator.ts';
import {bootstrapCluster, joinAgents, joinServers} from '../steps/join-nodes.ts';
import {recordGpusOfJoined, recordGpusOfMembers} from '../steps/record-gpus.ts';
import {removeDeadNodes, removeNodes, replaceNodes} from '../steps/remove-nodes.ts';
import {restartNodes} from '../steps/restart-nodes.ts';
import {startServers} from '../steps/start-servers.ts';
import {rollNodes} from '../steps/roll-nodes.ts';
import {stageFiles} from '../steps/stage-files.ts';
import {updateRecords} from '../steps/update-records.ts';
import type {K3sOperation} from './operation.ts';

const STEPS = [
  cordonHeldNodes,
  stageFiles,
  checkStagedReleases,
  removeDeadNodes,
  bootstrapCluster,
  adoptNodes,
  recordGpusOfMembers,
  updateRecords,
  releaseUnchangedNodes,
  drainIdleForMaintenance,
  rollNodes,
  restartNodes,
  joinServers,
  joinAgents,
  recordGpusOfJoined,
  replaceNodes,
  removeNodes,
  awaitDns,
  installGpuOperator,
  releaseChangedNodes,
  drainBusyForMaintenance,
];

export const converge: K3sOperation = {
  operation: CONVERGE,
  channels: channelsToCross,
  diff,
  steps: ({apiDown}) => (apiDown ? [startServers] : STEPS),
};

function diff(input: PlanInput): TaskPlan {
  const builder = newPlanBuilder(input);
  const {scope, observed} = builder;
  refuseUnfinishedRestore(builder, observed.listed);
  const nodes = observedNodesOf(builder);
  const controlPlane = controlPlaneOf(builder, nodes);
  if (builder.problems.length === 0) checkControlPlane(builder, nodes, controlPlane);
  throwIfProblems(builder);

  const clusterNodes = {nodes, controlPlane, missingNodes: missingNodesOf(builder, nodes)};
  const unknown = skipUnreachable(builder, clusterNodes.missingNodes);
  const tasks = observed.apiError
    ? serverRecoveryTasks(builder, controlPlane)
    : convergeTasks(builder, clusterNodes, unknown);
  const inScope = nodes.filter(node => scope.includes(node.pool.name));
  builder.warnings.push(...hostWarnings(builder, inScope));
  addBackupNotes(builder, controlPlane);
  return buildTaskPlan(builder, clusterNodes, tasks);
}

/** `unknown` are the listed addresses that are unreachable and belong to no recorded member. */
function convergeTasks(builder: PlanBuilder, clusterNodes: ClusterNodes, unknown: readonly string[]): Tasks {
  const {nodes: all, missingNodes, controlPlane} = clusterNodes;
  const byName = new Map(missingNodes.map(each => [each.name, each]));
  const nodes = all.filter(node => builder.scope.includes(node.pool.name));
  for (const node of nodes) checkMove(builder, node, node.member ?? byName.get(node.machine.name));

  const dueJoins = nodes
    .filter(node => needsJoin(builder, node))
    .map(node => joinOf(builder, node, controlPlane, byName.get(node.machine.name)));
  const staying = nodes.filter(node => !needsJoin(builder, node));
  const restarts = withinMaxUnavailable(builder, dueRebootTasks(builder, staying), missingNodes, all);
  const rebooting = new Set(restarts.map(task => task.facts));
  const dueUpdates = staying.flatMap(
    node => updateOf(builder, node, controlPlane, {reboots: rebooting.has(node.facts)}) ?? [],
  );
  const {joins, updates} = withinSkew(builder, {
    joins: dueJoins,
    updates: withinMaxUnavailable(builder, dueUpdates, missingNodes, all),
  });
  const notJoining = new Set(dueJoins.filter(task => !joins.includes(task)).map(task => task.facts));
  const quarantines = quarantineTasks(builder, staying, missingNodes);
  const taken = new Set(all.map(node => node.machine.name));
  const tasks: Tasks = {
    ...NO_TASKS,
    adoptions: staying.filter(node => node.ownership === 'to-adopt').map(node => adoptionOf(builder, node)),
    joins,
    updates,
    restarts,
    holds: [
      ...quarantines,
      ...maintenanceStarts(builder, clusterNodes),
      ...maintenanceEnds(builder, staying, quarantines),
    ],
    conversions:
      joins.some(task => task.pool === SERVERS) ||
      (builder.cluster.datastore === 'etcd' && builder.scope.includes(SERVERS))
        ? conversionOf(builder, controlPlane)
        : [],
    removals: removalTasks(
      builder,
      missingNodes.filter(each => !taken.has(each.name)),
      unknown,
    ),
    gpus: gpuTasks(
      builder,
      all.filter(node => !notJoining.has(node.facts)),
    ),
    ...dnsTasks(builder, all, joins),
  };
  if (!builder.scope.includes(SERVERS) && controlPlane.joinServers.some(node => node.ownership === 'to-adopt')) {
    const {name} = builder.cluster;
    refuse(builder, `${name}: its servers are not adopted yet. Plan ${name}/${SERVERS} too, or all of ${name}.`);
  }
  checkSkew(builder, tasks);
  checkLeavingServers(builder, tasks);
  checkQuorum(builder, all, missingNodes, tasks);
  return tasks;
}

/** Moving a node changes its old pool too, so both pools must be in scope. */
function checkMove(builder: PlanBuilder, {where, pool}: ObservedNode, from: {pool: string} | undefined): void {
  if (!from || builder.scope.includes(from.pool)) return;
  const [old, present] = [from.pool, pool.name].map(name => `${builder.cluster.name}/${name}`);
  refuse(builder, `${where}: it is a node of ${old} now. To move it, plan both: ${old} ${present}`);
}

function conversionOf({observed}: PlanBuilder, {joinServers, etcd}: ControlPlane): Tasks['conversions'] {
  const [server] = joinServers;
  // A first server whose install is unfinished switches to etcd when the install is completed.
  if (!server || etcd || !observed.apiState || server.facts.mark?.stage === 'pending') return [];
  const summary = 'restart it to move its data from SQLite to etcd';
  const {machine, facts} = server;
  return [
    {pool: SERVERS, resource: machine.name, action: 'update', impact: 'disruptive', summary, work: {machine}, facts},
  ];
}

/** With the API down, the nodes' state is unknown, so the plan only starts the servers. */
function serverRecoveryTasks(builder: PlanBuilder, controlPlane: ControlPlane): Tasks {
  const {cluster, scope, observed} = builder;
  const servers = controlPlane.joinServers.filter(node => node.ownership === 'ours');
  // The other servers may have been re-imaged. A member that is running, but cannot come up, is waiting for them.
  const listedServers = cluster.pools.find(pool => pool.name === SERVERS)?.hosts.length ?? 0;
  const awaitsPeers =
    servers.length < quorumOf(listedServers) &&
    servers.some(({facts}) => facts.k3s?.datastore === 'etcd' && !facts.k3s.stopped);
  const hasQuorum = isQuorumReachable(builder, controlPlane) && !awaitsPeers;
  const ifRemoving = servers.some(({facts}) => facts.k3s?.datastore === 'etcd')
    ? 'If a server was being removed and is off, start it: etcd may still need it. '
    : '';
  const ifBroken = `${ifRemoving}If its datastore is damaged or has lost its quorum, restore it. ${restoreHint(builder)}`;
  const updates = hasQuorum ? servers.flatMap(node => updateOf(builder, node, controlPlane) ?? []) : [];
  if (updates.length > 0 && scope.includes(SERVERS)) {
    builder.warnings.push(
      `${cluster.name}: the Kubernetes API is down, so this plan only starts its servers. ${ifBroken}`,
    );
    return {...NO_TASKS, updates};
  }
  const hint =
    updates.length > 0
      ? `Plan ${cluster.name}/${SERVERS}, which starts them.`
      : hasQuorum
        ? `See "journalctl -u k3s" on a server. ${ifBroken}`
        : lostQuorumHint(builder);
  throw new UserError(`${observed.apiError?.message} ${hint}`, {output: observed.apiError?.output});
}
