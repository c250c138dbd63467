// Plans the install of k3s on the hosts that join the cluster.
import {endpointOf} from '../../../config/host.ts';
import {formatTaint} from '../../../config/labels.ts';
import {configOf, taintsOf} from '../config/host-settings.ts';
import type {K3sConfig} from '../config/settings.ts';
import {FILES} from '../observe/config-files.ts';
import type {Join, Removal, Task} from './tasks.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';
import {checkAddressFamilies} from './address-families.ts';
import {wantsEtcd} from './backup-notes.ts';
import {describeGpus} from './gpus.ts';
import {removalOfListedNode, removalWithoutContact} from './removals.ts';
import type {MissingNode} from './missing-nodes.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {reasonToReplace, type ControlPlane} from './control-plane.ts';
import {proxyChange} from './proxy.ts';
import {secretFilesOf, secretValuesOf} from './secret-files.ts';
import {addressSettingsOf, metadataOf, inheritedFrom, settingsOf} from './settings.ts';
import {architectureAt, checkHostSupports, upgradePathOf} from './versions.ts';

export function needsJoin(builder: PlanBuilder, node: ObservedNode): boolean {
  if (node.ownership !== 'ours') return node.ownership === 'blank';
  return !node.facts.k3s || node.facts.mark?.stage === 'pending' || reasonToReplace(builder, node) !== undefined;
}

/** `sameName` is the missing member, if any, that has the node name which this host wants. */
export function joinOf(
  builder: PlanBuilder,
  node: ObservedNode,
  controlPlane: ControlPlane,
  sameName: MissingNode | undefined,
): Task<Join> {
  const {machine, pool, facts} = node;
  const version = pool.version ?? builder.cluster.version;
  const via = controlPlane.joinServers.find(
    joinServer => joinServer !== node && (machine.role === 'agent' || isSettled(joinServer, node, controlPlane)),
  );
  const {replaces, ...wording} = whatItReplaces(builder, node, sameName);
  checkHostSupports(builder, node, [version]);
  checkAddressFamilies(builder, node);
  if (machine.role === 'server' && 'flannel-iface' in configOf(node) && !node.host.nodeIp) {
    refuse(
      builder,
      `${node.where}: with "flannel-iface", k3s takes that interface's address. Give it as the host's "nodeIp".`,
    );
  }
  // A first server that others have joined holds the cluster's data, even if its own install is unfinished.
  if (!via && controlPlane.bootstrapped && upgradePathOf(builder, node).length > 1) {
    refuse(
      builder,
      `${node.where}: its install of ${facts.k3s?.version} was interrupted. Finish that before raising "version".`,
    );
  }

  const work: Join = {
    machine,
    versions: [version],
    architecture: architectureAt(builder, node),
    files: {
      node: nodeConfigOf(node, via, controlPlane),
      settings: settingsOf(builder, node, {fresh: true}),
      proxy: proxyChange(builder, node, {fresh: true}),
      ...secretFilesOf(builder, node, undefined),
    },
    ...metadataOf(builder, node),
    bootstraps: via ? undefined : wantsEtcd(builder) ? 'etcd' : 'sqlite',
    replaces,
    awaitsGpus: facts.gpus.length > 0 && typeof builder.observed.apiState?.operator === 'object',
  };
  const what = via ? `${machine.role} ${version}` : `first server ${version}`;
  const summary = [`${what} on ${machine.ssh.address}`, describeGpus(facts.gpus), wording.note]
    .filter(Boolean)
    .join(', ');
  return {
    pool: pool.name,
    resource: machine.name,
    action: wording.action,
    impact: wording.impact,
    summary,
    values: secretValuesOf(work.files),
    work,
    facts,
  };
}

/** Two half-joined servers must not join through each other. */
function isSettled(joinServer: ObservedNode, joiner: ObservedNode, {joinServers}: ControlPlane): boolean {
  return !joinServers.includes(joiner) || joinServers.indexOf(joinServer) < joinServers.indexOf(joiner);
}

/** The settings with which a new node registers. */
export function registrationOf(node: ObservedNode): K3sConfig {
  const taints = taintsOf(node);
  return {
    'node-name': node.machine.name,
    ...(node.host.dataDir && {'data-dir': node.host.dataDir}),
    ...addressSettingsOf(node),
    // Taints are set at registration, before any pod can land. Labels are not, as k3s would restore them at each start.
    ...(taints.length > 0 && {'node-taint': taints.map(formatTaint)}),
  };
}

function nodeConfigOf(node: ObservedNode, via: ObservedNode | undefined, controlPlane: ControlPlane): K3sConfig {
  const {machine} = node;
  return {
    ...(via && machine.role === 'server' && controlPlane.bootstrapped && inheritedFrom(via)),
    ...registrationOf(node),
    ...(via && {server: controlPlane.urlOf(via), 'token-file': FILES.token}),
    ...(machine.role === 'server' && {'agent-token-file': FILES.agentToken}),
  };
}

type Replacing = Pick<Task<Join>, 'action' | 'impact'> & {replaces?: Removal; note?: string};

function whatItReplaces(builder: PlanBuilder, node: ObservedNode, sameName: MissingNode | undefined): Replacing {
  const {machine, facts, where} = node;
  const reason = reasonToReplace(builder, node);
  const isItself = node.ownership === 'ours' && node.name === machine.name;
  const stale = sameName && !reason && (sameName.state === 'gone' || sameName.state === 'vanished');
  if (!isItself && !stale && (sameName || builder.observed.apiState?.nodes.has(machine.name))) {
    const hint = 'Give this host another "name", remove that node first, or list it in "gone" if it no longer exists.';
    refuse(builder, `${where}: the cluster has another node named "${machine.name}". ${hint}`);
  }
  if (reason)
    return {
      action: 'replace',
      impact: 'destructive',
      replaces: removalOfListedNode(builder, node),
      note: `wiped first: ${reason}`,
    };
  // A server that was uninstalled since may have joined etcd, and k3s refuses a second member for one node name.
  const mayHaveLostMember = machine.role === 'server' && node.member && !facts.k3s && !facts.unsupportedK3s;
  if (facts.mark?.stage === 'pending' && !mayHaveLostMember)
    return {action: 'create', impact: 'none', note: 'finishing an interrupted install'};

  const old = isItself ? {name: node.name, pool: node.pool.name, node: node.kubeNode} : sameName;
  if (!old) return {action: 'create', impact: 'none'};
  const replaces = removalWithoutContact(old);
  if (!old.node) return {action: 'create', impact: 'none', replaces};
  // A mark can be copied, so only the recorded address shows that the old node's data is lost already.
  const recorded = isItself ? (node.member?.ssh ?? machine.ssh) : sameName?.ssh;
  const sameMachine = recorded && endpointOf(recorded) === endpointOf(machine.ssh);
  return sameMachine
    ? {action: 'repair', impact: 'none', replaces, note: 'as it has lost its k3s'}
    : {action: 'replace', impact: 'destructive', replaces, note: 'in place of the absent node of that name'};
}
