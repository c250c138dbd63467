// From what the file asks for and what was seen, to what must be done. It does no I/O.
import {UserError} from '../../../base/errors.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import {SERVERS} from '../config/cluster.ts';
import {podNetworkOf} from '../pod-network.ts';
import type {TaskPlan, Tasks} from './tasks.ts';
import {hostWarnings, blockersOf} from './warnings.ts';
import {refuse, throwIfProblems, type PlanBuilder, type PlanInput} from './plan-builder.ts';
import {gpuTasks} from './gpus.ts';
import {joinOf, needsJoin} from './joins.ts';
import {awaitsCni, dnsTasks} from './network.ts';
import {poolSummariesOf} from './pool-summaries.ts';
import {removalTasks, destruction} from './removals.ts';
import {missingNodesOf, skipUnreachable, type MissingNode} from './missing-nodes.ts';
import {observedNodesOf, peerAddressOf, type ObservedNode} from './observed-nodes.ts';
import {checkControlPlane, checkQuorum, controlPlaneOf, quorumOf, type ControlPlane} from './control-plane.ts';
import {adoptionOf, updateOf, withinMaxUnavailable} from './updates.ts';
import {checkLeavingServers, checkSkew} from './versions.ts';

const NO_TASKS: Tasks = {
  adoptions: [],
  joins: [],
  updates: [],
  conversions: [],
  removals: [],
  gpus: [],
  dns: [],
  awaitsDns: false,
};

/** Throws a `UserError` with every reason why there can be no plan. */
export function diff(input: PlanInput): TaskPlan {
  const builder: PlanBuilder = {...input, problems: [], warnings: [], skipped: []};
  const {scope, observed} = builder;
  const nodes = observedNodesOf(builder);
  const controlPlane = controlPlaneOf(builder, nodes);
  if (!isDestroy(scope) && builder.problems.length === 0) checkControlPlane(builder, nodes, controlPlane);
  throwIfProblems(builder);

  const missingNodes = missingNodesOf(builder, nodes);
  const unknown = skipUnreachable(builder, missingNodes);
  const apiDown = !isDestroy(scope) && observed.apiError !== undefined;
  const tasks = isDestroy(scope)
    ? {...NO_TASKS, removals: destruction(builder, nodes, missingNodes)}
    : apiDown
      ? serverRecoveryTasks(builder, controlPlane)
      : convergence(builder, {nodes, missingNodes, unknown}, controlPlane);
  throwIfProblems(builder);

  const inScope = isDestroy(scope) ? [] : nodes.filter(node => scope.includes(node.pool.name));
  const joining = new Set(tasks.joins.map(task => task.facts));
  const newServers = nodes.filter(node => node.machine.role === 'server' && joining.has(node.facts));
  return {
    ...tasks,
    apiDown,
    peers: [...new Set([...controlPlane.joinServers, ...newServers])].map(node => {
      return {machine: node.machine, address: peerAddressOf(node), isNew: joining.has(node.facts)};
    }),
    apiPort: controlPlane.port,
    network: podNetworkOf(builder.cluster, observed.listed),
    awaitsCni: awaitsCni(builder),
    pools: poolSummariesOf(builder, nodes, missingNodes, tasks),
    skipped: builder.skipped,
    warnings: [...new Set([...builder.warnings, ...hostWarnings(builder, inScope)])],
    blockers: blockersOf(builder, nodes, tasks),
  };
}

interface NodeInventory {
  nodes: readonly ObservedNode[];
  missingNodes: readonly MissingNode[];
  /** The addresses that neither answer nor are a member's. */
  unknown: readonly string[];
}

function convergence(
  builder: PlanBuilder,
  {nodes: all, missingNodes, unknown}: NodeInventory,
  controlPlane: ControlPlane,
): Tasks {
  const byName = new Map(missingNodes.map(each => [each.name, each]));
  const nodes = all.filter(node => builder.scope.includes(node.pool.name));
  for (const node of nodes) checkMove(builder, node, node.member ?? byName.get(node.machine.name));

  const joins = nodes
    .filter(node => needsJoin(builder, node))
    .map(node => joinOf(builder, node, controlPlane, byName.get(node.machine.name)));
  const staying = nodes.filter(node => !needsJoin(builder, node));
  const updates = staying.flatMap(node => updateOf(builder, node, controlPlane) ?? []);
  const taken = new Set(all.map(node => node.machine.name));
  const tasks: Tasks = {
    adoptions: staying.filter(node => node.ownership === 'to-adopt').map(node => adoptionOf(builder, node)),
    joins,
    updates: withinMaxUnavailable(builder, updates, missingNodes, all),
    conversions: joins.some(task => task.pool === SERVERS) ? conversionOf(builder, controlPlane) : [],
    removals: removalTasks(
      builder,
      missingNodes.filter(each => !taken.has(each.name)),
      unknown,
    ),
    gpus: gpuTasks(builder, all),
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

/** A move takes a node from another pool, which a plan of this one alone must not do. */
function checkMove(builder: PlanBuilder, {where, pool}: ObservedNode, from: {pool: string} | undefined): void {
  if (!from || builder.scope.includes(from.pool)) return;
  const [old, present] = [from.pool, pool.name].map(name => `${builder.cluster.name}/${name}`);
  refuse(builder, `${where}: it is a node of ${old} now. To move it, plan both: ${old} ${present}`);
}

function conversionOf({observed}: PlanBuilder, {joinServers, etcd}: ControlPlane): Tasks['conversions'] {
  const [server] = joinServers;
  // An unfinished first server gets etcd as its install is finished.
  if (!server || etcd || !observed.apiState || server.facts.mark?.stage === 'pending') return [];
  const summary = 'restart it to move its data from SQLite to etcd';
  const {machine, facts} = server;
  return [
    {pool: SERVERS, resource: machine.name, action: 'update', impact: 'disruptive', summary, work: {machine}, facts},
  ];
}

/** With no API, nothing is known of the nodes. All that can be planned is to get the servers running. */
function serverRecoveryTasks(builder: PlanBuilder, controlPlane: ControlPlane): Tasks {
  const {cluster, scope, observed} = builder;
  const unreachable = observed.listed.filter(({pool, fault}) => fault && pool.name === SERVERS).length;
  const servers = controlPlane.joinServers.filter(node => node.ownership === 'ours');
  const hasQuorum = controlPlane.joinServers.length >= quorumOf(controlPlane.joinServers.length + unreachable);
  const updates = hasQuorum ? servers.flatMap(node => updateOf(builder, node, controlPlane) ?? []) : [];
  if (updates.length > 0 && scope.includes(SERVERS)) {
    builder.warnings.push(`${cluster.name}: no API answers, so this plan only gets its servers running.`);
    return {...NO_TASKS, updates};
  }
  const hint =
    updates.length > 0
      ? `Plan ${cluster.name}/${SERVERS}, which starts them.`
      : hasQuorum
        ? 'See "journalctl -u k3s" on a server.'
        : 'Bring more than half of its servers back. If they are lost, run "k3s server --cluster-reset" on one that is left.';
  throw new UserError(`${observed.apiError?.message} ${hint}`, {output: observed.apiError?.output});
}
