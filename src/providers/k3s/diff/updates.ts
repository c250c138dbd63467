// Plans adoptions and updates, for the hosts that keep their k3s install.
import {sameJson} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {nodeIpsOf} from '../../../config/host.ts';
import {formatTaint} from '../../../config/labels.ts';
import {missingTaints, patchOf} from '../../../kubernetes/node-metadata.ts';
import {hasOurCordon} from '../../../kubernetes/nodes.ts';
import {isUnverified} from '../../../kubernetes/verification.ts';
import {taintsOf} from '../config/host-settings.ts';
import {settingNameOf, type K3sConfig} from '../config/settings.ts';
import {valuesOf} from '../observe/config-files.ts';
import type {K3sInstallation} from '../observe/host-facts.ts';
import {sshTargetOf} from '../observe/state.ts';
import type {Adoption, NodeConfigFiles, Task, Update} from './tasks.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';
import {checkAddressFamilies} from './address-families.ts';
import {changedValuesOf} from './changed-values.ts';
import {describeGpus} from './gpus.ts';
import {drainBeforeRestart, rolloutRulesOf} from './rollout.ts';
import {caOf, isHealthy, type ObservedNode} from './observed-nodes.ts';
import type {ControlPlane} from './control-plane.ts';
import {describeProxyChange, proxyChange} from './proxy.ts';
import {describeSecrets, secretFilesOf} from './secret-files.ts';
import {
  addressSettingsOf,
  changedKeys,
  checkFixed,
  checkOverridden,
  metadataOf,
  isAdopted,
  settingsOf,
} from './settings.ts';
import {architectureAt, upgradePathOf} from './versions.ts';

export function adoptionOf(builder: PlanBuilder, node: ObservedNode): Task<Adoption> {
  const {machine, facts, where, kubeNode, name} = node;
  if (facts.k3s?.role !== machine.role) {
    refuse(
      builder,
      `${where}: it is a k3s ${facts.k3s?.role}. List it ${machine.role === 'agent' ? 'in "servers"' : 'in a pool'}.`,
    );
  } else if (machine.name !== name) {
    refuse(builder, `${where}: its node is named "${name}", and an adopted node keeps its name. Remove its "name".`);
  } else if (!kubeNode) {
    refuse(builder, `${where}: the cluster has no node "${name}". Get its k3s running, or uninstall that.`);
  }
  const work = {machine, ca: caOf(node) ?? '', foreign: isAdopted(node), ...metadataOf(builder, node)};
  const summary = [`take over its ${kubeNode?.version} as it runs`, describeGpus(facts.gpus)]
    .filter(Boolean)
    .join(', ');
  return {
    pool: machine.pool,
    resource: name,
    action: 'adopt',
    impact: evicts(builder, node) ? 'disruptive' : 'none',
    summary,
    work,
    facts,
  };
}

function evicts(builder: PlanBuilder, node: ObservedNode): boolean {
  return (
    node.kubeNode !== undefined &&
    missingTaints(node.kubeNode, metadataOf(builder, node)).some(taint => taint.effect === 'NoExecute')
  );
}

/** With `reboots`, the plan reboots the node too. */
export function updateOf(
  builder: PlanBuilder,
  node: ObservedNode,
  controlPlane: ControlPlane,
  {reboots = false} = {},
): Task<Update> | undefined {
  const {machine, facts, pool, kubeNode} = node;
  const {k3s} = facts;
  if (!k3s) return undefined;
  const versions = builder.observed.apiState ? upgradePathOf(builder, node) : [];
  const {files, restarts, withoutRestart} = fileChanges(builder, node, k3s, controlPlane);
  // With a single server, an agent has no other address to fail over to.
  const isCutOff = files.node?.server !== undefined && files.node.server !== k3s.node.server && !controlPlane.etcd;
  const fault = isCutOff ? 'its server has moved' : faultOf(builder, node, k3s);
  const unfinished = k3s.restartDue || (kubeNode && versions.length === 0 && kubeNode.version !== k3s.version);
  const restart =
    fault || !builder.observed.apiState
      ? 'repair'
      : (versions.length > 0 || restarts.length > 0 || Boolean(unfinished)) && 'rolling';
  const verifies = !restart && isUnverified(kubeNode);
  const taintsOutPods = evicts(builder, node);
  // A deferred change still needs its cordon, and lifts it when it is done.
  const needsCordon = Boolean(restart) || verifies || reboots || taintsOutPods;
  const hasStaleCordon = kubeNode !== undefined && hasOurCordon(kubeNode) && !needsCordon;
  const reasons = [
    versions.length > 0 && describePath(kubeNode?.version ?? k3s.version, versions),
    fault && `restart it: ${fault}`,
    unfinished && !fault && 'finish an interrupted restart',
    ...restarts,
    describeSecrets(files),
    ...withoutRestart,
    ...(node.ownership === 'ours' && builder.observed.apiState ? recordChanges(builder, node) : []),
    verifies && 'verify it: an earlier run restarted it, and did not find it healthy',
    hasStaleCordon && 'remove the cordon that an earlier run left',
  ].filter(Boolean);
  if (reasons.length === 0) return undefined;

  const drain = restart === 'rolling' && drainBeforeRestart(builder, pool);
  const architecture = architectureAt(builder, node);
  const work: Update = {
    machine,
    versions,
    architecture,
    files,
    restart,
    drain,
    verifies: verifies || undefined,
    ...rolloutRulesOf(pool),
    ...metadataOf(builder, node),
  };
  return {
    pool: pool.name,
    resource: machine.name,
    action: versions.length > 0 ? 'upgrade' : fault || unfinished || verifies || hasStaleCordon ? 'repair' : 'update',
    impact: restart === 'rolling' || taintsOutPods ? 'disruptive' : 'none',
    summary: reasons.join('; '),
    values: changedValuesOf(node, k3s, work),
    work,
    taintsOutPods,
    facts,
  };
}

function faultOf(builder: PlanBuilder, node: ObservedNode, k3s: K3sInstallation): string | undefined {
  if (!k3s.active) return 'its k3s is not running';
  if (!builder.observed.apiState || isHealthy(builder, node)) return undefined;
  return node.kubeNode ? 'its Node is not Ready' : 'its Node is missing';
}

function describePath(from: string | undefined, versions: readonly string[]): string {
  const stops = versions.slice(0, -1);
  return `${from} to ${versions.at(-1)}${stops.length > 0 ? `, through ${list(stops)}` : ''}`;
}

function fileChanges(builder: PlanBuilder, node: ObservedNode, k3s: K3sInstallation, controlPlane: ControlPlane) {
  const settings = settingsOf(builder, node, {fresh: false});
  const nodeConfig = nodeConfigOf(node, k3s, controlPlane);
  const {registries, secrets} = secretFilesOf(builder, node, k3s);
  const proxy = proxyChange(builder, node, {fresh: false});
  const keys = changedKeys(k3s.settings, settings);
  const nodeKeys = changedKeys(k3s.node, nodeConfig);
  checkOverridden(builder, node, k3s, {...nodeConfig, ...settings});
  if (nodeKeys.includes('node-ip')) checkAddressFamilies(builder, node);
  if (k3s.role === 'server' && keys.length > 0) checkFixed(builder, node, k3s, settings);
  const files: NodeConfigFiles = {
    settings: keys.length > 0 ? settings : undefined,
    node: nodeKeys.length > 0 ? nodeConfig : undefined,
    registries,
    secrets,
    proxy,
  };
  const restarts = [
    ...(keys.length > 0 ? [`change ${list(keys.map(settingNameOf))}`] : []),
    ...(registries ? ['change its registries'] : []),
    ...(secrets ? ['change its S3 keys'] : []),
    ...(proxy ? [describeProxyChange(node.facts.proxy, proxy)] : []),
    ...(nodeKeys.some(key => key !== 'server' && key !== 'node-taint') ? ['change its nodeIp'] : []),
  ];
  const withoutRestart = [
    ...(nodeKeys.includes('server') ? ['update its server URL'] : []),
    ...(nodeKeys.includes('node-taint') ? ['remove an old taint from its registration settings'] : []),
  ];
  return {files, restarts, withoutRestart};
}

function nodeConfigOf(node: ObservedNode, k3s: K3sInstallation, controlPlane: ControlPlane): K3sConfig {
  const {'node-ip': pinned, 'flannel-iface': _device, 'node-taint': registered, server, ...kept} = k3s.node;
  // A deleted Node registers again with these taints, so one that was removed from the file must be dropped here too.
  const taints = valuesOf(registered).filter(taint => taintsOf(node).map(formatTaint).includes(taint));
  const pin = node.host.nodeIp && (pinned || !hasItsNodeIps(node, k3s));
  const other = controlPlane.joinServers.find(joinServer => joinServer !== node);
  // If a server is unreachable, it may be the one in this URL, so the URL is kept.
  const stays = controlPlane.urls?.includes(String(server)) ?? true;
  const url = server === undefined || stays ? server : other && controlPlane.urlOf(other);
  return {
    ...kept,
    ...(taints.length > 0 && {'node-taint': taints}),
    ...(pin && addressSettingsOf(node)),
    ...(url !== undefined && {server: url}),
  };
}

function hasItsNodeIps({host, kubeNode}: ObservedNode, {own}: K3sInstallation): boolean {
  if (host.nodeIp !== kubeNode?.address) return false;
  const present = valuesOf(own['node-ip'] ?? kubeNode?.annotations['k3s.io/internal-ip']).join();
  return !host.secondaryNodeIp || present === nodeIpsOf(host).join();
}

function recordChanges(builder: PlanBuilder, node: ObservedNode): string[] {
  const {member, machine, kubeNode, facts} = node;
  const renamed = facts.mark?.cluster !== builder.cluster.name;
  const moved = member !== undefined && member.pool !== machine.pool;
  return [
    ...(renamed ? [`the cluster was ${facts.mark?.cluster}`] : []),
    ...(moved ? [`move it from the pool ${member.pool}`] : []),
    ...(member && sameJson(sshTargetOf(member.ssh), machine.ssh)
      ? []
      : [`record that it is at ${machine.ssh.address}`]),
    ...(kubeNode && !renamed && !moved && patchOf(kubeNode, metadataOf(builder, node))
      ? ['set its labels and taints']
      : []),
  ];
}
