// The hosts that get a new k3s.
import {endpointOf} from '../../../config/host.ts';
import {formatTaint} from '../../../config/labels.ts';
import type {K3sConfig} from '../config/settings.ts';
import {FILES} from '../observe/config-files.ts';
import type {Join, Removal, Task} from './agenda.ts';
import {refuse, type PlanBuilder} from './draft.ts';
import {describeGpus} from './gpus.ts';
import {removalOfSeat, removalWithoutContact} from './removals.ts';
import type {Absentee} from './roster.ts';
import type {ObservedNode} from './seats.ts';
import {reasonToReplace, type ControlPlane} from './servers.ts';
import {addressSettingsOf, dressOf, inheritedFrom, settingsOf} from './settings.ts';
import {architectureAt, checkCgroups, pathOf} from './versions.ts';

export function needsJoin(draft: PlanBuilder, seat: ObservedNode): boolean {
  if (seat.standing !== 'ours') return seat.standing === 'blank';
  return !seat.facts.k3s || seat.facts.mark?.stage === 'pending' || reasonToReplace(draft, seat) !== undefined;
}

/** `namesake` is the absent member that has the name which this host wants. */
export function joinOf(
  draft: PlanBuilder,
  seat: ObservedNode,
  plane: ControlPlane,
  namesake: Absentee | undefined,
): Task<Join> {
  const {machine, pool, facts} = seat;
  const version = pool.version ?? draft.cluster.version;
  const via = plane.anchors.find(
    anchor => anchor !== seat && (machine.role === 'agent' || isSettled(anchor, seat, plane)),
  );
  const {replaces, ...wording} = whatItReplaces(draft, seat, namesake);
  checkCgroups(draft, seat, version);
  if (machine.role === 'server' && 'flannel-iface' in pool.config && !seat.host.nodeIp) {
    refuse(
      draft,
      `${seat.where}: with "flannel-iface", k3s takes that interface's address. Give it as the host's "nodeIp".`,
    );
  }
  // A first server that others have joined holds their data, however unfinished its own install.
  if (!via && plane.founded && pathOf(draft, seat).length > 1) {
    refuse(
      draft,
      `${seat.where}: its install of ${facts.k3s?.version} was cut off. Finish that before raising "version".`,
    );
  }

  const work: Join = {
    machine,
    versions: [version],
    architecture: architectureAt(draft, seat),
    files: {
      node: nodeConfigOf(seat, via, plane),
      settings: settingsOf(draft, seat, {fresh: true}),
      registries: draft.cluster.registries,
    },
    ...dressOf(draft, seat),
    founds: via ? undefined : pool.hosts.length > 1 ? 'etcd' : 'sqlite',
    replaces,
    awaitsGpus: facts.gpus.length > 0 && typeof draft.world.apiState?.operator === 'object',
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
    work,
    facts,
  };
}

/** Two half-joined servers must not join through each other. */
function isSettled(anchor: ObservedNode, joiner: ObservedNode, {anchors}: ControlPlane): boolean {
  return !anchors.includes(joiner) || anchors.indexOf(anchor) < anchors.indexOf(joiner);
}

function nodeConfigOf(seat: ObservedNode, via: ObservedNode | undefined, plane: ControlPlane): K3sConfig {
  const {machine, pool} = seat;
  return {
    ...(via && machine.role === 'server' && plane.founded && inheritedFrom(via)),
    'node-name': machine.name,
    ...addressSettingsOf(seat),
    // So that no pod lands on it first. Labels are not given here, as k3s would put them back at every start.
    ...(pool.taints.length > 0 && {'node-taint': pool.taints.map(formatTaint)}),
    ...(via && {server: plane.urlOf(via), 'token-file': FILES.token}),
    ...(machine.role === 'server' && {'agent-token-file': FILES.agentToken}),
  };
}

type Replacing = Pick<Task<Join>, 'action' | 'impact'> & {replaces?: Removal; note?: string};

function whatItReplaces(draft: PlanBuilder, seat: ObservedNode, namesake: Absentee | undefined): Replacing {
  const {machine, facts, where} = seat;
  const reason = reasonToReplace(draft, seat);
  const isItself = seat.standing === 'ours' && seat.name === machine.name;
  const stale = namesake && !reason && (namesake.fate === 'gone' || namesake.fate === 'vanished');
  if (!isItself && !stale && (namesake || draft.world.apiState?.nodes.has(machine.name))) {
    const hint = 'Give this host another "name", remove that node first, or list it in "gone" if it is no more.';
    refuse(draft, `${where}: the cluster has another node named "${machine.name}". ${hint}`);
  }
  if (reason)
    return {
      action: 'replace',
      impact: 'destructive',
      replaces: removalOfSeat(draft, seat),
      note: `wiped first: ${reason}`,
    };
  if (facts.mark?.stage === 'pending')
    return {action: 'create', impact: 'none', note: 'finishing an install that was cut off'};

  const old = isItself ? {name: seat.name, pool: seat.pool.name, node: seat.node} : namesake;
  if (!old) return {action: 'create', impact: 'none'};
  const replaces = removalWithoutContact(old);
  if (!old.node) return {action: 'create', impact: 'none', replaces};
  // A mark can be copied, so only the recorded address shows that the old node's data is lost already.
  const recorded = isItself ? (seat.member?.ssh ?? machine.ssh) : namesake?.ssh;
  const sameMachine = recorded && endpointOf(recorded) === endpointOf(machine.ssh);
  return sameMachine
    ? {action: 'repair', impact: 'none', replaces, note: 'as it has lost its k3s'}
    : {action: 'replace', impact: 'destructive', replaces, note: 'in place of the absent node of that name'};
}
