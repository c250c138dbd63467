import {podNetworkOf} from '../pod-network.ts';
import type {ControlPlane} from './control-plane.ts';
import {findingsOf, rebootNotesOf} from './health-report.ts';
import type {MissingNode} from './missing-nodes.ts';
import {awaitsCni} from './network.ts';
import {peerAddressOf, type ObservedNode} from './observed-nodes.ts';
import {throwIfProblems, type PlanBuilder} from './plan-builder.ts';
import {poolSummariesOf} from './pool-summaries.ts';
import {backupAt} from './restore-hints.ts';
import type {TaskPlan, Tasks} from './tasks.ts';
import {compareTags, newestTag} from './versions.ts';
import {blockersOf} from './warnings.ts';

/** Every node of a cluster, whether or not it is in scope. */
export interface ClusterNodes {
  nodes: readonly ObservedNode[];
  missingNodes: readonly MissingNode[];
  controlPlane: ControlPlane;
}

function rollbackBackupOf(builder: PlanBuilder, serverVersions: readonly string[]): TaskPlan['rollbackBackup'] {
  const [version] = serverVersions.toSorted(compareTags);
  if (!version || version === newestTag(serverVersions)) return undefined;
  const backup = backupAt(builder, builder.observed.listed, version);
  return backup && {name: backup.name, version};
}

/** The last part of every operation's diff: adds what the steps and the report need. Throws the builder's problems. */
export function buildTaskPlan(builder: PlanBuilder, clusterNodes: ClusterNodes, tasks: Tasks): TaskPlan {
  throwIfProblems(builder);
  const {cluster, observed} = builder;
  const {nodes, missingNodes, controlPlane} = clusterNodes;
  const joining = new Set(tasks.joins.map(task => task.facts));
  const newServers = nodes.filter(node => node.machine.role === 'server' && joining.has(node.facts));
  const serverVersions = nodes
    .filter(({facts}) => facts.k3s?.role === 'server')
    .flatMap(({facts, kubeNode}) => newestTag([facts.k3s?.version, kubeNode?.version]) ?? []);
  return {
    ...tasks,
    apiDown: observed.apiError !== undefined,
    peers: [...new Set([...controlPlane.joinServers, ...newServers])].map(node => {
      return {machine: node.machine, address: peerAddressOf(node), isNew: joining.has(node.facts)};
    }),
    apiPort: controlPlane.port,
    network: podNetworkOf(cluster, observed.listed),
    awaitsCni: awaitsCni(builder),
    serverVersion: newestTag(serverVersions),
    rollbackBackup: rollbackBackupOf(builder, serverVersions),
    exportedBackup: observed.apiState?.exportedBackup,
    backupFile: observed.backup && 'manifest' in observed.backup.source ? observed.backup.source : undefined,
    pools: poolSummariesOf(builder, nodes, missingNodes, tasks),
    skipped: builder.skipped,
    warnings: [...new Set(builder.warnings)],
    notes: [...builder.notes, ...rebootNotesOf(builder, nodes)],
    findings: findingsOf(builder, nodes),
    blockers: blockersOf(builder, nodes, tasks),
  };
}
