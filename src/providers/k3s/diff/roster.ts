// Accounts for every recorded member that no listed host has shown to be.
import {compareNames} from '../../../base/text.ts';
import {endpointOf, type SshTarget} from '../../../config/host.ts';
import {OWNER_LABEL, POOL_LABEL} from '../../../config/labels.ts';
import {isAlive, type KubeNode} from '../../../kubernetes/nodes.ts';
import {isDestroy} from '../../../plan/operations/destroy.ts';
import {SshError} from '../../../ssh/errors.ts';
import {SERVERS} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {isOurs, type Look, type ObservedHost} from '../observe/state.ts';
import {skip, type PlanBuilder} from './draft.ts';
import type {ObservedNode} from './seats.ts';

export type Absentee = {name: string; pool: string; node?: KubeNode; ssh?: SshTarget} & (
  | /** Out of the file, and its machine carries its mark. */ {fate: 'leaving'; ssh: SshTarget; facts: HostFacts}
  | /** In `gone`, or its machine is something else now. */ {fate: 'gone' | 'vanished'}
  | {fate: 'silent'; listed: boolean; reason: string}
);

export function absenteesOf(draft: PlanBuilder, seats: readonly ObservedNode[]): Absentee[] {
  const {cluster, owner, world} = draft;
  const seated = new Set(seats.filter(seat => seat.standing !== 'blank').map(seat => seat.name));
  const atEndpoint = new Map(world.listed.map(each => [endpointOf(each.host), each]));
  const silentByName = new Map(world.listed.filter(each => each.fault).map(each => [each.host.name, each]));
  const members = (world.apiState?.members ?? [])
    .filter(member => !seated.has(member.name))
    .sort((a, b) => compareNames(a.name, b.name));

  const absentees = members.map(({name, id, pool, ssh}): Absentee => {
    const known = {name, pool, ssh, node: world.apiState?.nodes.get(name)};
    const listed = atEndpoint.get(endpointOf(ssh)) ?? silentByName.get(name);
    const look: Look | undefined = listed ?? world.departed.get(name);
    if (cluster.gone.includes(name) || !look) return {...known, fate: 'gone'};
    if (!look.facts) return {...known, fate: 'silent', listed: Boolean(listed), reason: reasonOf(look.fault)};
    const {mark, k3s} = look.facts;
    if (isOurs(mark, owner, cluster) && mark?.id === id && mark.name === name && !listed) {
      return {...known, fate: 'leaving', facts: look.facts};
    }
    // A Node takes most of a minute to show that its machine was wiped, so only a listed blank host proves that.
    if (!isAlive(known.node) || (listed && !k3s)) return {...known, fate: 'vanished'};
    const reason = `its Node is Ready, but ${ssh.address} does not carry its mark.`;
    return {...known, fate: 'silent', listed: false, reason};
  });
  const accounted = new Set([...seated, ...members.map(member => member.name)]);
  const strays = [...(world.apiState?.nodes.values() ?? [])].filter(node => !accounted.has(node.name));
  for (const name of cluster.gone.filter(each => seated.has(each))) {
    draft.warnings.push(`${cluster.name}: ${name} is in "gone", but it answers, so it stays. Take it out of "gone".`);
  }
  for (const {name} of absentees.filter(each => each.fate === 'gone' && isAlive(each.node))) {
    draft.warnings.push(`${cluster.name}: ${name} is in "gone", but its Node is Ready. Its pods end with no drain.`);
  }
  return [...absentees, ...strays.flatMap(node => unrecorded(draft, node))];
}

/** A Node with no record is ours to delete only when `gone` names it. */
function unrecorded({cluster, owner, warnings}: PlanBuilder, node: KubeNode): Absentee[] {
  const ours = node.labels[OWNER_LABEL] === owner;
  const pool = (ours && node.labels[POOL_LABEL]) || SERVERS;
  if (cluster.gone.includes(node.name) && (ours || cluster.adopt)) return [{name: node.name, pool, node, fate: 'gone'}];
  warnings.push(`${cluster.name}: the node ${node.name} is none of the file's hosts that answered, and is left alone.`);
  return [];
}

function reasonOf(fault: Error): string {
  return fault instanceof SshError ? fault.reason : fault.message;
}

/** Reports the hosts and members in scope that could not be looked at. Gives the addresses that no record explains. */
export function skipSilent(draft: PlanBuilder, absentees: readonly Absentee[]): string[] {
  const {cluster, scope, world} = draft;
  for (const absentee of absentees) {
    if (absentee.fate !== 'silent' || !scope.includes(absentee.pool)) continue;
    const hint = `If it will never answer again, add ${absentee.name} to "gone".`;
    skip(draft, absentee.pool, absentee.name, `${absentee.ssh?.address}: ${absentee.reason} ${hint}`);
  }
  const byEndpoint = new Map(absentees.flatMap(each => (each.ssh ? [[endpointOf(each.ssh), each]] : [])));
  const byName = new Map(absentees.map(each => [each.name, each]));
  const absenteeOf = ({host}: ObservedHost) => byEndpoint.get(endpointOf(host)) ?? byName.get(host.name ?? '');
  const unknown: string[] = [];
  for (const sighting of world.listed) {
    const {pool, host, fault} = sighting;
    if (!fault || !scope.includes(pool.name)) continue;
    const absentee = absenteeOf(sighting);
    const isGone = absentee?.fate === 'gone' || cluster.gone.includes(host.name ?? '');
    if (isGone && !isDestroy(scope)) {
      draft.warnings.push(`${cluster.name}/${pool.name} ${host.address} is in "gone". Take it out of its pool too.`);
    }
    // A host that the cluster has no record of was never installed, so a destroy owes it nothing.
    if (absentee || isGone || (isDestroy(scope) && world.apiState)) continue;
    skip(draft, pool.name, host.name ?? host.address, reasonOf(fault));
    unknown.push(host.address);
  }
  return unknown;
}
