// Matches each listed host to its node, and decides whether nodepool may change it.
import {UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import {endpointOf, isNodeName} from '../../../config/host.ts';
import {isAlive} from '../../../kubernetes/nodes.ts';
import type {K3sNode} from '../api/nodes.ts';
import {SshError} from '../../../ssh/errors.ts';
import type {ClusterMember} from '../api/members.ts';
import {SERVERS, type K3sPool} from '../config/cluster.ts';
import type {K3sHost} from '../config/host-keys.ts';
import type {HostFacts, K3sInstallation} from '../observe/host-facts.ts';
import {MARK_FILE, unitOf, type NodeRole} from '../observe/mark.ts';
import {FILES} from '../observe/config-files.ts';
import {isOurs, sshTargetOf, type ObservedHost} from '../observe/state.ts';
import {isUp, podNetworkOf} from '../pod-network.ts';
import {changedDataDir, customDataDir, unusableDataDir} from './data-dir.ts';
import type {NodeHost} from './tasks.ts';
import {unreadableProblem, unreadableWarning} from './unreadable-settings.ts';
import {appliesFile, refuse, removesTargets, type PlanBuilder} from './plan-builder.ts';

/** A listed host that is reachable. */
export interface ObservedNode {
  pool: K3sPool;
  host: K3sHost;
  facts: HostFacts;
  /** `cluster/pool address`, the prefix for messages. */
  where: string;
  ownership: 'blank' | 'ours' | 'to-adopt';
  /** The desired identity. Its name and role may differ from the current ones. */
  machine: NodeHost;
  /** The node's current name. */
  name: string;
  kubeNode?: K3sNode;
  member?: ClusterMember;
}

const UNSUPPORTED_LAYOUT_KEYS = ['datastore-endpoint', 'private-registry'];

const CA_CHANGED =
  'its k3s has another CA than when it was marked, so it may belong to another cluster now. ' +
  'If the CA was rotated, set "adopt: true" and apply, then destroy. If not, take the host out.';

export function observedNodesOf(builder: PlanBuilder): ObservedNode[] {
  const nodes = discoverNodes(builder);
  for (const {pool, host, facts, where} of appliesFile(builder.scope) ? nodes : []) {
    const problem = builder.scope.includes(pool.name) && changedDataDir(host, facts);
    if (problem) refuse(builder, `${where}: ${problem}`);
  }
  return nodes;
}

/** For an import, whose file does not know the hosts' data folders yet. */
export function discoverNodes(builder: PlanBuilder): ObservedNode[] {
  const members = new Map(builder.observed.apiState?.members.map(member => [member.id, member]));
  const nodes = builder.observed.listed.flatMap(observedHost => {
    const node = observedNodeOf(builder, observedHost);
    return node ? [{...node, member: members.get(node.facts.mark?.id ?? '')}] : [];
  });
  checkUnique(builder, nodes);
  for (const node of nodes) checkMarkNotCopied(builder, node);
  checkOneCluster(builder, nodes);
  return nodes;
}

/** Whether an SSH error may just mean that the host is down. */
export function isDown(fault: unknown): fault is SshError {
  return fault instanceof SshError && ['unreachable', 'timeout', 'output'].includes(fault.kind);
}

function observedNodeOf(builder: PlanBuilder, {pool, host, facts, fault}: ObservedHost): ObservedNode | undefined {
  const {cluster, owner, scope} = builder;
  const inScope = scope.includes(pool.name);
  if (!facts) {
    if (inScope && !isDown(fault)) builder.problems.push(fault);
    return undefined;
  }
  const where = `${cluster.name}/${pool.name} ${host.address}`;
  const {mark, k3s} = facts;
  const ours = mark && isOurs(mark, owner, cluster) && !(mark.ca && k3s?.ca && mark.ca !== k3s.ca);
  const ownership = ours ? 'ours' : mark || k3s || facts.unsupportedK3s ? 'to-adopt' : 'blank';
  const blocker = ownership === 'to-adopt' ? adoptionBlocker(builder, facts) : undefined;
  if (blocker) {
    if (inScope && removesTargets(scope) && isOurs(mark, owner, cluster)) refuse(builder, `${where}: ${CA_CHANGED}`);
    else if (inScope && removesTargets(scope))
      builder.warnings.push(`${where} is not managed by this cluster, so it is left alone.`);
    else if ((inScope && appliesFile(scope)) || pool.name === SERVERS)
      builder.problems.push(
        blocker instanceof SshError ? blocker.withHost(where) : new UserError(`${where}: ${blocker}`),
      );
    return undefined;
  }

  // Its k3s may still be running, so it must not be treated as a host that has lost k3s.
  if (
    ours &&
    mark.stage === 'ready' &&
    facts.unsupportedK3s &&
    appliesFile(scope) &&
    (inScope || pool.name === SERVERS)
  ) {
    const hint = 'Remove any other unit of k3s there, or uninstall k3s so that the host can join again.';
    refuse(
      builder,
      `${where}: it should have ${mark.adopted ? 'one unit of k3s' : `${unitOf(mark.role)}.service alone`}, but has ${facts.unsupportedK3s}. ${hint}`,
    );
  }

  if (ownership !== 'to-adopt' && inScope && appliesFile(scope)) {
    const problem = unreadableProblem(facts) ?? unusableDataDir(facts);
    if (problem) refuse(builder, `${where}: ${problem}`);
    const warning = unreadableWarning(facts);
    if (warning) builder.warnings.push(`${where}: ${warning}`);
  }

  const name =
    (ours ? mark.name : k3s && adoptedName(builder, facts, k3s)) ?? host.name ?? facts.hostname.toLowerCase();
  if (!isNodeName(host.name ?? name) && inScope && appliesFile(scope)) {
    refuse(builder, `${where}: ${JSON.stringify(name)} is not a valid node name. Give the host a "name".`);
  }
  const role: NodeRole = pool.name === SERVERS ? 'server' : 'agent';
  const dataDir = customDataDir(k3s ? facts.dataDir : host.dataDir);
  const machine = {
    name: host.name ?? name,
    pool: pool.name,
    role,
    ssh: sshTargetOf(host),
    hostKey: facts.hostKey,
    ...(dataDir && {dataDir}),
  };
  const kubeNode = ownership === 'blank' ? undefined : builder.observed.apiState?.nodes.get(name);
  return {pool, host, facts, where, ownership, machine, name, kubeNode};
}

function adoptionBlocker({cluster, owner, scope}: PlanBuilder, facts: HostFacts): string | SshError | undefined {
  const {mark, k3s, unsupportedK3s, sudoError} = facts;
  if (!k3s && !mark) {
    const hint = 'Give it exactly one systemd unit that starts k3s directly, or uninstall k3s, or take the host out.';
    return `it has a k3s with an unsupported layout (${unsupportedK3s}), which cannot be adopted. ${hint}`;
  }
  if (!cluster.adopt || removesTargets(scope) || !k3s) {
    const hint = k3s ? 'Set "adopt: true" to take it over, or take the host out.' : 'Destroy it there first.';
    if (!mark) return `it runs a k3s that nodepool did not install. ${hint}`;
    if (isOurs(mark, owner, cluster)) return `its k3s has another CA than when it was marked. ${hint}`;
    const renamed = mark.owner === owner ? ` If the cluster was renamed, add "renamedFrom: ${mark.cluster}".` : '';
    return `it belongs to the cluster ${mark.cluster} of the owner ${mark.owner}. ${hint}${renamed}`;
  }
  if (sudoError) return new SshError(sudoError.kind, `adopting it needs root. ${sudoError.reason}`);
  const problem = unreadableProblem(facts) ?? unusableDataDir(facts);
  if (problem) return problem;
  if (k3s.otherBinary)
    return `${k3s.unit}.service starts ${k3s.otherBinary}, which nodepool would not upgrade. Move k3s to /usr/local/bin.`;
  const unsupported = UNSUPPORTED_LAYOUT_KEYS.filter(key => key in k3s.own && k3s.own[key] !== FILES.registries);
  if (unsupported.length > 0)
    return `its k3s sets ${list(unsupported)}, and nodepool supports only ${FILES.registries} and embedded datastores.`;
  return k3s.ca ? undefined : 'its k3s has never joined a cluster. Uninstall it, and nodepool will reinstall it.';
}

function adoptedName({observed}: PlanBuilder, facts: HostFacts, k3s: K3sInstallation): string {
  const stated = String(k3s.own['node-name'] ?? facts.hostname).toLowerCase();
  if (!k3s.own['with-node-id']) return stated;
  const isThisHost = ({name, address = ''}: K3sNode) => name.startsWith(stated) && facts.addresses.includes(address);
  return [...(observed.apiState?.nodes.values() ?? [])].find(isThisHost)?.name ?? stated;
}

function checkUnique(builder: PlanBuilder, nodes: readonly ObservedNode[]): void {
  const [ids, names] = [new Map<string, ObservedNode>(), new Map<string, ObservedNode>()];
  for (const node of nodes) {
    const duplicate = ids.get(node.facts.mark?.id ?? '');
    const sameName = names.get(node.machine.name) ?? names.get(node.name);
    const isInScopeWith = (other: ObservedNode) => [node, other].some(each => builder.scope.includes(each.pool.name));
    if (duplicate) {
      refuse(builder, `${duplicate.where} and ${node.where} are one machine, or copies of one disk. List it once.`);
    } else if (sameName && isInScopeWith(sameName) && appliesFile(builder.scope)) {
      const name = names.has(node.machine.name) ? node.machine.name : node.name;
      refuse(builder, `${sameName.where} and ${node.where} would both be the node "${name}". Give one a "name".`);
    }
    if (node.facts.mark) ids.set(node.facts.mark.id, node);
    names.set(node.name, node).set(node.machine.name, node);
  }
}

/** A mark copied with a disk image must not let its host be mistaken for a node that is running elsewhere. */
function checkMarkNotCopied(builder: PlanBuilder, node: ObservedNode): void {
  const {ownership, kubeNode, pool, where} = node;
  if (ownership !== 'ours' || !kubeNode || !isAlive(kubeNode) || !builder.scope.includes(pool.name)) return;
  if (!hasCloneAtRecordedAddress(builder, node) && couldRun(node, kubeNode)) return;
  const problem = `its ${MARK_FILE} is that of the node ${kubeNode.name}, which is running on another machine.`;
  const hint =
    'If the file is a copy, remove it, with any copy of k3s. If the machine has just moved, plan again in a minute.';
  refuse(builder, `${where}: ${problem} ${hint}`);
}

function hasCloneAtRecordedAddress({observed}: PlanBuilder, {name, facts}: ObservedNode): boolean {
  const other = observed.departed.get(name)?.facts;
  return other !== undefined && other.mark?.id === facts.mark?.id && other.routeAddress !== facts.routeAddress;
}

/** Whether the live Node can belong to this host: the host runs k3s, or did until a moment ago. */
function couldRun({facts, member, machine}: ObservedNode, {address}: K3sNode): boolean {
  if (facts.k3s && !facts.k3s.stopped) return true;
  const isWhereRecorded = member !== undefined && endpointOf(member.ssh) === endpointOf(machine.ssh);
  if (!address || facts.addresses.length === 0) return isWhereRecorded;
  return facts.addresses.includes(address) && (isWhereRecorded || facts.k3s !== undefined);
}

export function caOf({facts: {k3s, mark}}: ObservedNode): string | undefined {
  return k3s?.ca ?? mark?.ca ?? undefined;
}

function checkOneCluster(builder: PlanBuilder, nodes: readonly ObservedNode[]): void {
  const [first, ...rest] = nodes.filter(node => caOf(node) && node.facts.mark?.ca !== null);
  const others = first ? rest.filter(node => caOf(node) !== caOf(first)) : [];
  if (others.length === 0) return checkOneDatastore(builder);
  const who = list(
    others.map(node => node.where),
    {max: 5},
  );
  refuse(
    builder,
    `${who} and ${first?.where} belong to different k3s clusters: their CAs differ. List only one cluster's hosts.`,
  );
}

function checkOneDatastore(builder: PlanBuilder): void {
  const {cluster, observed} = builder;
  if (!observed.split) return;
  const problem = `the cluster is split: the servers ${list(observed.split.toSorted())} have the same CA but different datastores.`;
  const hint =
    'Compare "k3s kubectl get nodes,pods -A" on each server. Run k3s-uninstall.sh on those with the wrong data, and they join again at the next apply.';
  refuse(builder, `${cluster.name}: ${problem} ${hint}`);
}

export function isHealthy(
  {cluster, observed}: PlanBuilder,
  {facts, kubeNode}: Pick<ObservedNode, 'facts' | 'kubeNode'>,
): boolean {
  return Boolean(facts.k3s?.active) && isUp(kubeNode, podNetworkOf(cluster, observed.listed));
}

/** The address that other nodes use to reach it. */
export function peerAddressOf({host, facts, kubeNode}: ObservedNode): string {
  const chosenByK3s = kubeNode?.address && facts.addresses.includes(kubeNode.address) && !facts.k3s?.node['node-ip'];
  return host.nodeIp ?? (chosenByK3s ? kubeNode.address : facts.routeAddress) ?? host.address;
}
