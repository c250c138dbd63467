// Classifies the recorded members that match no reachable listed host.
import {compareNames} from '../../../base/text.ts';
import {endpointOf, type SshTarget} from '../../../config/host.ts';
import {OWNER_LABEL, POOL_LABEL} from '../../../config/labels.ts';
import {isAlive} from '../../../kubernetes/nodes.ts';
import type {K3sNode} from '../api/nodes.ts';
import {SshError} from '../../../ssh/errors.ts';
import {SERVERS} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {isOurs, sshTargetOf, type FactsResult, type ObservedHost} from '../observe/state.ts';
import {dueChangeOf} from './due-changes.ts';
import {hostsInMaintenance} from './maintenance-hosts.ts';
import {changeDueEverywhere, removesTargets, skip, type PlanBuilder} from './plan-builder.ts';
import type {ObservedNode} from './observed-nodes.ts';

export type MissingNode = {name: string; pool: string; node?: K3sNode; ssh?: SshTarget} & (
  | /** Out of the file, and its machine carries its mark. */ {state: 'leaving'; ssh: SshTarget; facts: HostFacts}
  | /** In `gone`, or its machine is something else now. */ {state: 'gone' | 'vanished'}
  | /** Its host is not contacted. */ {state: 'maintenance'}
  | {state: 'unreachable'; listed: boolean; reason: string}
);

export function missingNodesOf(builder: PlanBuilder, nodes: readonly ObservedNode[]): MissingNode[] {
  const {cluster, owner, observed} = builder;
  const presentNames = new Set(nodes.filter(node => node.ownership !== 'blank').map(node => node.name));
  const atEndpoint = new Map(observed.listed.map(each => [endpointOf(each.host), each]));
  const unreachableByName = new Map(observed.listed.filter(each => each.fault).map(each => [each.host.name, each]));
  const away = new Map(hostsInMaintenance(builder).flatMap(host => (host.isKnown ? [[host.name, host]] : [])));
  for (const name of [...presentNames, ...cluster.gone]) away.delete(name);
  const members = (observed.apiState?.members ?? [])
    .filter(member => !presentNames.has(member.name) && !away.has(member.name))
    .sort((a, b) => compareNames(a.name, b.name));

  const missingNodes = members.map(({name, id, pool, ssh}): MissingNode => {
    const known = {name, pool, ssh, node: observed.apiState?.nodes.get(name)};
    const listed = atEndpoint.get(endpointOf(ssh)) ?? unreachableByName.get(name);
    const result: FactsResult | undefined = listed ?? observed.departed.get(name);
    if (cluster.gone.includes(name) || !result) return {...known, state: 'gone'};
    if (!result.facts) return {...known, state: 'unreachable', listed: Boolean(listed), reason: reasonOf(result.fault)};
    const {mark, k3s} = result.facts;
    if (isOurs(mark, owner, cluster) && mark?.id === id && mark.name === name && !listed) {
      return {...known, state: 'leaving', facts: result.facts};
    }
    // A Node stays Ready for up to a minute after its host is wiped. Until then, only a listed blank host proves the
    // wipe.
    if (!isAlive(known.node) || (listed && !k3s)) return {...known, state: 'vanished'};
    const reason = `its Node is Ready, but ${ssh.address} does not carry its mark.`;
    return {...known, state: 'unreachable', listed: false, reason};
  });
  const accounted = new Set([...presentNames, ...away.keys(), ...members.map(member => member.name)]);
  const unrecordedNodes = [...(observed.apiState?.nodes.values() ?? [])].filter(node => !accounted.has(node.name));
  for (const name of cluster.gone.filter(each => presentNames.has(each))) {
    builder.warnings.push(
      `${cluster.name}: ${name} is in "gone", but it is reachable, so it is kept. Take it out of "gone".`,
    );
  }
  for (const {name} of missingNodes.filter(each => each.state === 'gone' && isAlive(each.node))) {
    builder.warnings.push(
      `${cluster.name}: ${name} is in "gone", but its Node is Ready. Its pods will be deleted without a drain.`,
    );
  }
  const inMaintenance = [...away.values()].map(({name, pool, host, node}): MissingNode => ({
    name,
    pool: pool.name,
    ssh: sshTargetOf(host),
    node,
    state: 'maintenance',
  }));
  return [...missingNodes, ...inMaintenance, ...unrecordedNodes.flatMap(node => unrecordedNodeIfGone(builder, node))];
}

/** A Node with no member record is deleted only if `gone` names it. */
function unrecordedNodeIfGone({cluster, owner, warnings}: PlanBuilder, node: K3sNode): MissingNode[] {
  const ours = node.labels[OWNER_LABEL] === owner;
  const pool = (ours && node.labels[POOL_LABEL]) || SERVERS;
  if (cluster.gone.includes(node.name) && (ours || cluster.adopt))
    return [{name: node.name, pool, node, state: 'gone'}];
  warnings.push(
    `${cluster.name}: the node ${node.name} matches no reachable host in the pools file, and is left alone.`,
  );
  return [];
}

export function reasonOf(fault: Error): string {
  return fault instanceof SshError ? fault.reason : fault.message;
}

/** Reports the unreachable hosts and members in scope as skipped. Returns the addresses that match no member record. */
export function skipUnreachable(builder: PlanBuilder, missingNodes: readonly MissingNode[]): string[] {
  const {cluster, scope, observed} = builder;
  for (const missingNode of missingNodes) {
    if (missingNode.state !== 'unreachable' || !scope.includes(missingNode.pool)) continue;
    const hint = `If it is permanently lost, add ${missingNode.name} to "gone".`;
    const {pool, name, ssh, node} = missingNode;
    const reason = `${ssh?.address}: ${missingNode.reason} ${hint}`;
    const due = changeDueEverywhere(scope) ?? dueOn(builder, missingNode);
    if (due || !node) skip(builder, pool, name, reason, due);
    else builder.skipped.push({cluster: cluster.name, pool, resource: name, reason, upToDate: true});
  }
  const byEndpoint = new Map(missingNodes.flatMap(each => (each.ssh ? [[endpointOf(each.ssh), each]] : [])));
  const byName = new Map(missingNodes.map(each => [each.name, each]));
  const missingNodeOf = ({host}: ObservedHost) => byEndpoint.get(endpointOf(host)) ?? byName.get(host.name ?? '');
  const unknown: string[] = [];
  // Otherwise an unknown address may be that of a node which has moved, or is not adopted yet.
  const isNew =
    observed.apiState?.members.length === observed.apiState?.nodes.size &&
    observed.apiState !== undefined &&
    missingNodes.every(isListed);
  for (const observedHost of observed.listed) {
    const {pool, host, fault} = observedHost;
    if (!fault || !scope.includes(pool.name)) continue;
    const missingNode = missingNodeOf(observedHost);
    const isGone = missingNode?.state === 'gone' || cluster.gone.includes(host.name ?? '');
    if (isGone && !removesTargets(scope)) {
      builder.warnings.push(`${cluster.name}/${pool.name} ${host.address} is in "gone". Take it out of its pool too.`);
    }
    // A host that the cluster has no record of was never installed, so a destroy can ignore it.
    if (missingNode || isGone || (removesTargets(scope) && observed.apiState)) continue;
    skip(
      builder,
      pool.name,
      host.name ?? host.address,
      reasonOf(fault),
      changeDueEverywhere(scope) ?? (isNew ? 'join the cluster' : undefined),
    );
    unknown.push(host.address);
  }
  return unknown;
}

export function isListed(node: MissingNode): boolean {
  return node.state === 'maintenance' || (node.state === 'unreachable' && node.listed);
}

function dueOn(builder: PlanBuilder, {name, ssh, node}: MissingNode): string | undefined {
  const at = ssh && endpointOf(ssh);
  const listed = builder.observed.listed.find(({host}) => endpointOf(host) === at || host.name === name);
  if (listed) return listed.fault && node && dueChangeOf(builder, listed, node);
  return `remove it, or record its new address: the file no longer lists ${ssh?.address}`;
}
