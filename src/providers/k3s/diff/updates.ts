// What changes on the hosts that keep their k3s.
import {sameJson} from '../../../base/json.ts';
import {count, list} from '../../../base/text.ts';
import {formatTaint} from '../../../config/labels.ts';
import {missingTaints, patchOf} from '../../../kubernetes/node-metadata.ts';
import {hasOurCordon} from '../../../kubernetes/nodes.ts';
import type {K3sConfig} from '../config/settings.ts';
import {valuesOf} from '../observe/config-files.ts';
import type {Installation} from '../observe/host-facts.ts';
import {sshTargetOf} from '../observe/state.ts';
import type {Adoption, Files, Task, Update} from './agenda.ts';
import {refuse, skip, type PlanBuilder} from './draft.ts';
import {describeGpus} from './gpus.ts';
import {awaitsCni} from './network.ts';
import {widthOf} from './removals.ts';
import type {Absentee} from './roster.ts';
import {authorityOf, isHealthy, type ObservedNode} from './seats.ts';
import type {ControlPlane} from './servers.ts';
import {
  addressSettingsOf,
  changedKeys,
  checkFixed,
  checkOverridden,
  dressOf,
  isAdopted,
  registriesChange,
  settingsOf,
} from './settings.ts';
import {architectureAt, pathOf} from './versions.ts';

export function adoptionOf(draft: PlanBuilder, seat: ObservedNode): Task<Adoption> {
  const {machine, facts, where, node, name} = seat;
  if (facts.k3s?.role !== machine.role) {
    refuse(
      draft,
      `${where}: it is a k3s ${facts.k3s?.role}. List it ${machine.role === 'agent' ? 'in "servers"' : 'in a pool'}.`,
    );
  } else if (machine.name !== name) {
    refuse(draft, `${where}: its node is named "${name}", and an adopted node keeps its name. Remove its "name".`);
  } else if (!node) {
    refuse(draft, `${where}: the cluster has no node "${name}". Get its k3s running, or uninstall that.`);
  }
  const work = {machine, ca: authorityOf(seat) ?? '', foreign: isAdopted(seat), ...dressOf(draft, seat)};
  const summary = [`take over its ${node?.version} as it runs`, describeGpus(facts.gpus)].filter(Boolean).join(', ');
  return {
    pool: machine.pool,
    resource: name,
    action: 'adopt',
    impact: evicts(draft, seat) ? 'disruptive' : 'none',
    summary,
    work,
    facts,
  };
}

function evicts(draft: PlanBuilder, seat: ObservedNode): boolean {
  return (
    seat.node !== undefined &&
    missingTaints(seat.node, dressOf(draft, seat)).some(taint => taint.effect === 'NoExecute')
  );
}

export function updateOf(draft: PlanBuilder, seat: ObservedNode, plane: ControlPlane): Task<Update> | undefined {
  const {machine, facts, pool, node} = seat;
  const {k3s} = facts;
  if (!k3s) return undefined;
  const versions = draft.world.apiState ? pathOf(draft, seat) : [];
  const {files, restarts, quietly} = fileChanges(draft, seat, k3s, plane);
  // With one server, an agent knows no address but that one's.
  const isCutOff = files.node?.server !== undefined && files.node.server !== k3s.node.server && !plane.etcd;
  const fault = isCutOff ? 'its server has moved' : faultOf(draft, seat, k3s);
  const unfinished = k3s.restartDue || (node && versions.length === 0 && node.version !== k3s.version);
  const restart =
    fault || !draft.world.apiState
      ? 'repair'
      : (versions.length > 0 || restarts.length > 0 || Boolean(unfinished)) && 'rolling';
  const cordoned = node !== undefined && hasOurCordon(node);
  const reasons = [
    versions.length > 0 && describePath(node?.version ?? k3s.version, versions),
    fault && `restart it: ${fault}`,
    unfinished && !fault && 'finish a restart that was cut off',
    ...restarts,
    ...quietly,
    ...(seat.standing === 'ours' && draft.world.apiState ? recordChanges(draft, seat) : []),
    cordoned && !restart && 'lift the cordon that a run left',
  ].filter(Boolean);
  if (reasons.length === 0) return undefined;

  // k3s leaves pods running as it restarts, which is better for them than a drain with nowhere to go.
  const alone = draft.world.apiState?.nodes.size === 1;
  const drain = restart === 'rolling' && !alone && pool.rollout.drain;
  const architecture = architectureAt(draft, seat);
  return {
    pool: pool.name,
    resource: machine.name,
    action: versions.length > 0 ? 'upgrade' : fault || unfinished || (cordoned && !restart) ? 'repair' : 'update',
    impact: restart === 'rolling' || evicts(draft, seat) ? 'disruptive' : 'none',
    summary: reasons.join('; '),
    work: {machine, versions, architecture, files, restart, drain, width: widthOf(pool), ...dressOf(draft, seat)},
    facts,
  };
}

function faultOf(draft: PlanBuilder, seat: ObservedNode, k3s: Installation): string | undefined {
  if (!k3s.active) return 'its k3s is not running';
  if (!draft.world.apiState || isHealthy(draft, seat)) return undefined;
  return seat.node ? 'its Node is not Ready' : 'its Node is missing';
}

function describePath(from: string | undefined, versions: readonly string[]): string {
  const stops = versions.slice(0, -1);
  return `${from} to ${versions.at(-1)}${stops.length > 0 ? `, through ${list(stops)}` : ''}`;
}

function fileChanges(draft: PlanBuilder, seat: ObservedNode, k3s: Installation, plane: ControlPlane) {
  const settings = settingsOf(draft, seat, {fresh: false});
  const node = nodeConfigOf(seat, k3s, plane);
  const registries = registriesChange(draft, k3s);
  const keys = changedKeys(k3s.settings, settings);
  const nodeKeys = changedKeys(k3s.node, node);
  checkOverridden(draft, seat, k3s, {...node, ...settings});
  if (k3s.role === 'server' && keys.length > 0) checkFixed(draft, seat, k3s, settings);
  const files: Files = {
    settings: keys.length > 0 ? settings : undefined,
    node: nodeKeys.length > 0 ? node : undefined,
    registries,
  };
  const restarts = [
    ...(keys.length > 0 ? [`change ${list(keys.map(key => key.replace(/\+$/, '')))}`] : []),
    ...(registries ? ['change its registries'] : []),
    ...(nodeKeys.some(key => key !== 'server' && key !== 'node-taint') ? ['change its nodeIp'] : []),
  ];
  const quietly = [
    ...(nodeKeys.includes('server') ? ['point it at a server that stays'] : []),
    ...(nodeKeys.includes('node-taint') ? ['forget a taint that it joined with'] : []),
  ];
  return {files, restarts, quietly};
}

function nodeConfigOf(seat: ObservedNode, k3s: Installation, plane: ControlPlane): K3sConfig {
  const {'node-ip': pinned, 'flannel-iface': _device, 'node-taint': registered, server, ...kept} = k3s.node;
  // A Node that is deleted registers again with these, and one that has left the file would then never go.
  const taints = valuesOf(registered).filter(taint => seat.pool.taints.map(formatTaint).includes(taint));
  const {nodeIp} = seat.host;
  const pin = nodeIp && (pinned || nodeIp !== seat.node?.address);
  const other = plane.anchors.find(anchor => anchor !== seat);
  // A server that did not answer may be the one it points at.
  const stays = plane.urls?.includes(String(server)) ?? true;
  const url = server === undefined || stays ? server : other && plane.urlOf(other);
  return {
    ...kept,
    ...(taints.length > 0 && {'node-taint': taints}),
    ...(pin && addressSettingsOf(seat)),
    ...(url !== undefined && {server: url}),
  };
}

function recordChanges(draft: PlanBuilder, seat: ObservedNode): string[] {
  const {member, machine, node, facts} = seat;
  const renamed = facts.mark?.cluster !== draft.cluster.name;
  const moved = member !== undefined && member.pool !== machine.pool;
  return [
    ...(renamed ? [`the cluster was ${facts.mark?.cluster}`] : []),
    ...(moved ? [`move it from the pool ${member.pool}`] : []),
    ...(member && sameJson(sshTargetOf(member.ssh), machine.ssh)
      ? []
      : [`record that it is at ${machine.ssh.address}`]),
    ...(node && !renamed && !moved && patchOf(node, dressOf(draft, seat)) ? ['set its labels and taints'] : []),
  ];
}

/** Members that cannot be reached, or that lack the CNI which the others have, use up their pool's `maxUnavailable`. */
export function withinBudgets(
  draft: PlanBuilder,
  updates: readonly Task<Update>[],
  absentees: readonly Absentee[],
  seats: readonly ObservedNode[],
): Task<Update>[] {
  const silent = absentees.filter(each => each.fate === 'silent' && each.node);
  const withoutCni = awaitsCni(draft) ? [] : seats.filter(seat => seat.node?.lacksCni && isHealthy(draft, seat));
  return updates.flatMap(task => {
    const {machine, restart} = task.work;
    const unready = withoutCni.filter(seat => seat.pool.name === machine.pool && seat.facts !== task.facts).length;
    const down = unready + silent.filter(each => each.pool === machine.pool).length;
    if (restart !== 'rolling' || machine.role === 'server' || down === 0) return task;
    if (task.work.width > down) return {...task, work: {...task.work, width: task.work.width - down}};
    const hint = 'Raise it, bring them back, or list them in "gone".';
    skip(
      draft,
      machine.pool,
      machine.name,
      `with ${count(down, 'node')} ${unready > 0 ? 'out of service' : 'unreachable'}, "maxUnavailable" lets no other restart. ${hint}`,
    );
    return [];
  });
}
