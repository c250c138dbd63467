// Says which node each listed host is, and whether it is ours to change.
import {list} from '../../../base/text.ts';
import {endpointOf, isNodeName, type Host} from '../../../config/host.ts';
import {isAlive, type KubeNode} from '../../../kubernetes/nodes.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import {SshError} from '../../../ssh/errors.ts';
import type {Member} from '../api/members.ts';
import {SERVERS, type K3sPool} from '../config/cluster.ts';
import type {HostFacts, Installation} from '../observe/host-facts.ts';
import {MARK_FILE, unitOf, type Role} from '../observe/mark.ts';
import {isOurs, sshTargetOf, type ObservedHost} from '../observe/state.ts';
import {isUp, podNetworkOf} from '../pod-network.ts';
import type {Machine} from './agenda.ts';
import {refuse, type PlanBuilder} from './draft.ts';

/** A listed host that answered. */
export interface ObservedNode {
  pool: K3sPool;
  host: Host;
  facts: HostFacts;
  /** For messages. */
  where: string;
  standing: 'blank' | 'ours' | 'to-adopt';
  /** What the file makes of it. Its name and role may not be the present ones. */
  machine: Machine;
  /** The name that its node has now. */
  name: string;
  node?: KubeNode;
  member?: Member;
}

const FOREIGN_LAYOUTS = ['data-dir', 'config', 'datastore-endpoint', 'private-registry'];

const CA_CHANGED =
  'its k3s has another CA than when it was marked, so it may belong to another cluster now. ' +
  'If the CA was rotated, set "adopt: true" and apply, then destroy. If not, take the host out.';

export function observedNodesOf(draft: PlanBuilder): ObservedNode[] {
  const members = new Map(draft.world.apiState?.members.map(member => [member.id, member]));
  const seats = draft.world.listed.flatMap(sighting => {
    const seat = seatOf(draft, sighting);
    return seat ? [{...seat, member: members.get(seat.facts.mark?.id ?? '')}] : [];
  });
  checkUnique(draft, seats);
  for (const seat of seats) checkMarkIsItsOwn(draft, seat);
  checkOneCluster(draft, seats);
  return seats;
}

/** Whether a host that could not be looked at may simply be down. */
export function isDown(fault: unknown): fault is SshError {
  return fault instanceof SshError && ['unreachable', 'timeout', 'output'].includes(fault.kind);
}

function seatOf(draft: PlanBuilder, {pool, host, facts, fault}: ObservedHost): ObservedNode | undefined {
  const {cluster, owner, scope} = draft;
  const inScope = scope.includes(pool.name);
  if (!facts) {
    if (inScope && !isDown(fault)) draft.problems.push(fault);
    return undefined;
  }
  const where = `${cluster.name}/${pool.name} ${host.address}`;
  const {mark, k3s} = facts;
  const ours = mark && isOurs(mark, owner, cluster) && !(mark.ca && k3s?.ca && mark.ca !== k3s.ca);
  const standing = ours ? 'ours' : mark || k3s || facts.strayK3s ? 'to-adopt' : 'blank';
  const objection = standing === 'to-adopt' ? objectionTo(draft, facts) : undefined;
  if (objection) {
    if (inScope && isDestroy(scope) && isOurs(mark, owner, cluster)) refuse(draft, `${where}: ${CA_CHANGED}`);
    else if (inScope && isDestroy(scope)) draft.warnings.push(`${where} is not ours, so it is left alone.`);
    else if (inScope || pool.name === SERVERS) refuse(draft, `${where}: ${objection}`);
    return undefined;
  }

  // Its k3s may well be running, so it must not pass for one that is lost.
  if (ours && mark.stage === 'ready' && facts.strayK3s && !isDestroy(scope) && (inScope || pool.name === SERVERS)) {
    const hint = 'Remove any other unit of k3s there, or uninstall k3s so that the host joins afresh.';
    refuse(draft, `${where}: it should have ${unitOf(mark.role)}.service alone, but has ${facts.strayK3s}. ${hint}`);
  }

  const name = (ours ? mark.name : k3s && adoptedName(draft, facts, k3s)) ?? host.name ?? facts.hostname.toLowerCase();
  if (!isNodeName(host.name ?? name) && inScope && !isDestroy(scope)) {
    refuse(draft, `${where}: ${JSON.stringify(name)} cannot name a node. Give the host a "name".`);
  }
  const role: Role = pool.name === SERVERS ? 'server' : 'agent';
  const machine = {name: host.name ?? name, pool: pool.name, role, ssh: sshTargetOf(host), hostKey: facts.hostKey};
  const node = standing === 'blank' ? undefined : draft.world.apiState?.nodes.get(name);
  return {pool, host, facts, where, standing, machine, name, node};
}

function objectionTo(
  {cluster, owner, scope}: PlanBuilder,
  {mark, k3s, strayK3s, notRoot}: HostFacts,
): string | undefined {
  if (!k3s && !mark) {
    return `it has somebody else's k3s (${strayK3s}), which cannot be adopted. Remove that, or take the host out.`;
  }
  if (!cluster.adopt || isDestroy(scope) || !k3s) {
    const hint = k3s ? 'Set "adopt: true" to take it over, or take the host out.' : 'Destroy it there first.';
    if (!mark) return `it runs a k3s that nodepool did not install. ${hint}`;
    if (isOurs(mark, owner, cluster)) return `its k3s has another CA than when it was marked. ${hint}`;
    const renamed = mark.owner === owner ? ` If the cluster was renamed, add "renamedFrom: ${mark.cluster}".` : '';
    return `it belongs to the cluster ${mark.cluster} of the owner ${mark.owner}. ${hint}${renamed}`;
  }
  if (notRoot) return `adopting it takes root. ${notRoot.reason}`;
  const odd = FOREIGN_LAYOUTS.filter(
    key => key in k3s.own && !String(k3s.own[key]).match(/^\/var\/lib\/rancher\/k3s\/?$/),
  );
  if (odd.length > 0) return `its k3s sets ${list(odd)}, and nodepool only knows k3s's usual files and datastores.`;
  return k3s.ca ? undefined : 'its k3s has never joined a cluster. Uninstall it, and nodepool installs it afresh.';
}

function adoptedName({world}: PlanBuilder, facts: HostFacts, k3s: Installation): string {
  const stated = String(k3s.own['node-name'] ?? facts.hostname).toLowerCase();
  if (!k3s.own['with-node-id']) return stated;
  const isIts = ({name, address = ''}: KubeNode) => name.startsWith(stated) && facts.addresses.includes(address);
  return [...(world.apiState?.nodes.values() ?? [])].find(isIts)?.name ?? stated;
}

function checkUnique(draft: PlanBuilder, seats: readonly ObservedNode[]): void {
  const [ids, names] = [new Map<string, ObservedNode>(), new Map<string, ObservedNode>()];
  for (const seat of seats) {
    const twin = ids.get(seat.facts.mark?.id ?? '');
    const namesake = names.get(seat.machine.name) ?? names.get(seat.name);
    const concerns = (other: ObservedNode) => [seat, other].some(each => draft.scope.includes(each.pool.name));
    if (twin) {
      refuse(draft, `${twin.where} and ${seat.where} are one machine, or copies of one disk. List it once.`);
    } else if (namesake && concerns(namesake) && !isDestroy(draft.scope)) {
      const name = names.has(seat.machine.name) ? seat.machine.name : seat.name;
      refuse(draft, `${namesake.where} and ${seat.where} would both be the node "${name}". Give one a "name".`);
    }
    if (seat.facts.mark) ids.set(seat.facts.mark.id, seat);
    names.set(seat.name, seat).set(seat.machine.name, seat);
  }
}

/** A mark that came with a disk image must not make its host pass for a node that is running elsewhere. */
function checkMarkIsItsOwn(draft: PlanBuilder, seat: ObservedNode): void {
  const {standing, node, pool, where} = seat;
  if (standing !== 'ours' || !node || !isAlive(node) || !draft.scope.includes(pool.name)) return;
  if (!hasTwinAtRecordedAddress(draft, seat) && couldRun(seat, node)) return;
  const problem = `its ${MARK_FILE} is that of the node ${node.name}, which is running on another machine.`;
  const hint =
    'If the file is a copy, remove it, with any copy of k3s. If the machine has just moved, plan again in a minute.';
  refuse(draft, `${where}: ${problem} ${hint}`);
}

function hasTwinAtRecordedAddress({world}: PlanBuilder, {name, facts}: ObservedNode): boolean {
  const other = world.departed.get(name)?.facts;
  return other !== undefined && other.mark?.id === facts.mark?.id && other.routeAddress !== facts.routeAddress;
}

/** Whether the live Node can be this host's: it runs k3s, or did until a moment ago. */
function couldRun({facts, member, machine}: ObservedNode, {address}: KubeNode): boolean {
  if (facts.k3s && !facts.k3s.stopped) return true;
  const isWhereRecorded = member !== undefined && endpointOf(member.ssh) === endpointOf(machine.ssh);
  if (!address || facts.addresses.length === 0) return isWhereRecorded;
  return facts.addresses.includes(address) && (isWhereRecorded || facts.k3s !== undefined);
}

export function authorityOf({facts: {k3s, mark}}: ObservedNode): string | undefined {
  return k3s?.ca ?? mark?.ca ?? undefined;
}

function checkOneCluster(draft: PlanBuilder, seats: readonly ObservedNode[]): void {
  const [first, ...rest] = seats.filter(seat => authorityOf(seat) && seat.facts.mark?.ca !== null);
  const strangers = first ? rest.filter(seat => authorityOf(seat) !== authorityOf(first)) : [];
  if (strangers.length === 0) return checkOneDatastore(draft);
  const who = list(
    strangers.map(seat => seat.where),
    {max: 5},
  );
  refuse(
    draft,
    `${who} and ${first?.where} belong to different k3s clusters: their CAs differ. List only one cluster's hosts.`,
  );
}

function checkOneDatastore(draft: PlanBuilder): void {
  const {cluster, world} = draft;
  if (!world.split) return;
  const problem = `the cluster is split: the servers ${list(world.split.toSorted())} have the same CA but different datastores.`;
  const hint =
    'Compare "k3s kubectl get nodes,pods -A" on each server. Run k3s-uninstall.sh on those with the wrong data, and they join again at the next apply.';
  refuse(draft, `${cluster.name}: ${problem} ${hint}`);
}

export function isHealthy({cluster, world}: PlanBuilder, {facts, node}: Pick<ObservedNode, 'facts' | 'node'>): boolean {
  return Boolean(facts.k3s?.active) && isUp(node, podNetworkOf(cluster, world.listed));
}

/** The address at which its peers reach it, or will. */
export function peerAddressOf({host, facts, node}: ObservedNode): string {
  const chosenByK3s = node?.address && facts.addresses.includes(node.address) && !facts.k3s?.node['node-ip'];
  return host.nodeIp ?? (chosenByK3s ? node.address : facts.routeAddress) ?? host.address;
}
