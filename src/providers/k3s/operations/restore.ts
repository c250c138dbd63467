// `--restore BACKUP`: replaces the datastore with a backup's, and joins every listed host to the result.
import {ageOf, createdAtOf} from '../../../plan/backups.ts';
import {RESTORE} from '../../../plan/operations/restore.ts';
import {findBackup} from '../backups/find.ts';
import type {FoundBackup} from '../backups/manifest.ts';
import {SERVERS} from '../config/cluster.ts';
import {wantsEtcd} from '../diff/backup-notes.ts';
import {controlPlaneOf} from '../diff/control-plane.ts';
import {hostsInMaintenance} from '../diff/maintenance-hosts.ts';
import {missingNodesOf, reasonOf} from '../diff/missing-nodes.ts';
import {canRunDns} from '../diff/network.ts';
import {observedNodesOf, peerAddressOf, type ObservedNode} from '../diff/observed-nodes.ts';
import {newPlanBuilder, skip, throwIfProblems, type PlanBuilder, type PlanInput} from '../diff/plan-builder.ts';
import {checkBackup, checkFormerServers, checkHostsForRestore, checkServerFlags} from '../diff/restore-checks.ts';
import {nodeRestoreOf} from '../diff/restores.ts';
import {apiPortOf, urlOf} from '../diff/settings.ts';
import {buildTaskPlan} from '../diff/task-plan.ts';
import {NO_TASKS, type DatastoreRestore, type Task, type TaskPlan} from '../diff/tasks.ts';
import {mergeConfigs} from '../observe/config-files.ts';
import {findFormerServers} from '../observe/former-servers.ts';
import {sshTargetOf} from '../observe/state.ts';
import {podNetworkOf} from '../pod-network.ts';
import {checkStagedReleases} from '../steps/check-settings.ts';
import {finishRestore} from '../steps/restore/finish.ts';
import {loadBackup} from '../steps/restore/load-backup.ts';
import {backUpPresentData, stopNodes, unpackBackup} from '../steps/restore/prepare.ts';
import {rejoinAgents, rejoinServers} from '../steps/restore/rejoin-nodes.ts';
import {restoreMaintenance} from '../steps/restore/restore-holds.ts';
import {stageFiles} from '../steps/stage-files.ts';
import type {K3sOperation} from './operation.ts';

/** A restore that was interrupted starts again from the top. Agents go before servers, so that no pod is evicted. */
const STEPS = [
  stageFiles,
  checkStagedReleases,
  unpackBackup,
  stopNodes,
  backUpPresentData,
  loadBackup,
  restoreMaintenance,
  rejoinAgents,
  rejoinServers,
  finishRestore,
];

export const restore: K3sOperation = {
  operation: RESTORE,
  async observeMore(context, {listed}, {operation}) {
    const backup = await findBackup(context, listed, operation.argument ?? '');
    // A split among the listed servers is no obstacle: all of their datastores are replaced.
    return {backup, formerServers: await findFormerServers(context, listed, backup), split: undefined};
  },
  diff,
  steps: () => STEPS,
};

function diff(input: PlanInput): TaskPlan {
  const builder = newPlanBuilder(input);
  const {cluster, observed} = builder;
  const {backup} = observed;
  if (!backup) throw new Error('A restore was planned without its backup.');
  const nodes = observedNodesOf(builder);
  const missingNodes = missingNodesOf({...builder, warnings: []}, nodes);
  checkBackup(builder, backup, nodes);
  checkHostsForRestore(builder, nodes, missingNodes);
  checkFormerServers(builder);
  throwIfProblems(builder);

  // The backup is loaded where it is stored, so that it never passes from one host to another.
  const servers = nodes.filter(node => node.machine.role === 'server');
  const first = servers.find(({host}) => host === backup.source) ?? servers[0];
  if (!first) throw new Error('A restore was planned without a server.');
  checkServerFlags(builder, nodes, first);

  const config = mergeConfigs([backup.settings.fromHost, first.pool.config]);
  const apiPort = apiPortOf(config, undefined);
  const url = urlOf(peerAddressOf(first), apiPort);
  const ordered = [first, ...nodes.filter(node => node !== first)];
  const network = podNetworkOf(cluster, observed.listed, backup.settings.fromHost);
  const tasks = {
    ...NO_TASKS,
    datastoreRestores: [datastoreRestoreOf(builder, backup, servers)],
    nodeRestores: ordered.map(node => nodeRestoreOf(builder, node, backup, node === first ? undefined : url)),
    awaitsDns: network.startsDns && canRunDns(nodes),
  };
  for (const {pool, host, fault} of observed.listed) {
    if (!fault || cluster.gone.includes(host.name ?? '')) continue;
    const hint = `It rejoins when it returns, if it runs ${pool.version ?? cluster.version}.`;
    skip(builder, pool.name, host.name ?? host.address, `${reasonOf(fault)} ${hint}`, 'restore');
  }
  for (const {pool, name, reason} of hostsInMaintenance(builder)) {
    builder.warnings.push(
      `${cluster.name}/${pool.name} ${name} is in maintenance (${reason}), so it is not restored, and stays cordoned. ` +
        `If it has a newer k3s than ${pool.version ?? cluster.version}, uninstall that before the maintenance ends.`,
    );
  }
  builder.warnings.push(
    `${cluster.name}: the backup is ${ageOf(backup.name, observed.now)} old. Every change to the cluster since then is ` +
      'discarded, and pods that are not in it are stopped. Volumes are not restored. All kubeconfigs are revoked.',
  );

  const controlPlane = controlPlaneOf(builder, nodes);
  const peers = ordered
    .filter(node => node.pool.name === SERVERS)
    .map(node => ({machine: node.machine, address: peerAddressOf(node), isNew: node !== first}));
  return {...buildTaskPlan(builder, {nodes, missingNodes, controlPlane}, tasks), peers, apiPort, network};
}

function datastoreRestoreOf(
  builder: PlanBuilder,
  {name, ca, sha256, datastore, dataBytes, version}: FoundBackup,
  servers: readonly ObservedNode[],
): Task<DatastoreRestore> {
  const {cluster, observed} = builder;
  // Without root a server's data cannot be seen, so it counts as being there.
  const hasData = servers.some(({facts}) => facts.k3s && (facts.k3s.datastore ?? facts.sudoError));
  const isUnderWay = servers.some(({facts}) => facts.restoring === name);
  const unreachable = [...observed.listed.filter(({fault}) => fault), ...hostsInMaintenance(builder)].map(({host}) =>
    sshTargetOf(host),
  );
  const since = createdAtOf(name).replace(/T(.{5}).*/, ' $1 UTC');
  return {
    pool: null,
    resource: 'datastore',
    action: 'restore',
    impact: 'destructive',
    summary: `from the backup ${name}, of ${version}${hasData ? '; the present data is backed up first' : ''}`,
    loses: `all that it has recorded since ${since}`,
    ignoresProtect: !hasData || isUnderWay,
    work: {
      name,
      ca,
      sha256,
      datastore,
      dataBytes,
      etcd: datastore === 'etcd' || wantsEtcd(builder),
      unreachable,
      gone: cluster.gone,
    },
  };
}
