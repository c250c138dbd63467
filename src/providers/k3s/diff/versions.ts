// The releases that a node passes through, and the limits that Kubernetes, etcd and the kernel set.
import {UserError} from '../../../base/errors.ts';
import {MAX_MINORS_BEHIND, SERVERS} from '../config/cluster.ts';
import {compareK3sVersions, parseK3sVersion} from '../config/version.ts';
import {hostProblems} from '../host-checks.ts';
import type {ObservedState} from '../observe/state.ts';
import {architectureOf, type Architecture} from '../releases/releases.ts';
import {removalsOf, type Tasks} from './tasks.ts';
import {refuse, type PlanBuilder, type PlanInput} from './plan-builder.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {restoreHint} from './restore-hints.ts';

/** An etcd member must run each of these releases, or a later one of that minor, before it goes on to the next minor. */
const ETCD_GATES = [
  // The first with etcd 3.5.26, the only safe way to the etcd 3.6 of 1.34.
  'v1.33.7+k3s3',
  // The first with etcd 3.6.11 or later, which the etcd 3.7 of 1.37 needs.
  'v1.36.2+k3s1',
];

export const minorOf = (tag: string) => parseK3sVersion(tag)?.minor ?? Number.NaN;

export function compareTags(a: string, b: string): number {
  const [left, right] = [parseK3sVersion(a), parseK3sVersion(b)];
  return left && right ? compareK3sVersions(left, right) : 0;
}

export function newestTag(tags: readonly (string | undefined)[]): string | undefined {
  return tags
    .flatMap(tag => (tag && parseK3sVersion(tag) ? tag : []))
    .sort(compareTags)
    .at(-1);
}

/** The gate within its own minor that `from` has yet to reach on the way to `to`. */
function etcdGateAfter(from: string, to: string): string | undefined {
  return ETCD_GATES.find(
    gate => minorOf(from) === minorOf(gate) && compareTags(from, gate) < 0 && minorOf(to) > minorOf(gate),
  );
}

function channelsBetween(from: string, to: string, etcd: boolean): string[] {
  const stopsAtGate = etcd && etcdGateAfter(from, to) !== undefined;
  const first = minorOf(from) + (stopsAtGate ? 0 : 1);
  return Array.from({length: Math.max(0, minorOf(to) - first) || 0}, (_, index) => `v1.${first + index}`);
}

/**
 * A kubelet may skip minors, so an agent stops only where its servers would otherwise get too far ahead. A stop is a
 * channel, or the servers' release if they are on that minor already: the channel's may be newer than theirs.
 */
function agentStops({apiState}: ObservedState, from: string, to: string): string[] {
  const servers = [...(apiState?.nodes.values() ?? [])].filter(node => node.isServer);
  const [oldest = from] = servers.map(node => node.version).sort(compareTags);
  const stops: string[] = [];
  const first = Math.max(minorOf(from) + MAX_MINORS_BEHIND, minorOf(oldest));
  for (let minor = first; minor < minorOf(to); minor += MAX_MINORS_BEHIND) {
    stops.push(minor === minorOf(oldest) ? oldest : `v1.${minor}`);
  }
  return stops;
}

const isChannel = (stop: string) => parseK3sVersion(stop) === undefined;

/** The channels whose newest release an upgrade may stop at. There are none unless a version rises. */
export function channelsToCross({
  cluster,
  scope,
  observed,
}: Pick<PlanInput, 'cluster' | 'scope' | 'observed'>): string[] {
  const etcd = [...(observed.apiState?.nodes.values() ?? [])].some(node => node.isEtcdMember);
  const channels = observed.listed.flatMap(({pool, facts}) => {
    const from = facts?.k3s && (facts.k3s.version ?? observed.apiState?.nodes.get(facts.mark?.name ?? '')?.version);
    if (!from || !observed.apiState || !scope.includes(pool.name)) return [];
    const to = pool.version ?? cluster.version;
    return pool.name === SERVERS ? channelsBetween(from, to, etcd) : agentStops(observed, from, to).filter(isChannel);
  });
  return [...new Set(channels)];
}

function versionKey({locate}: PlanBuilder, {pool}: ObservedNode): string {
  return locate(pool.version ? ['pools', pool.name, 'version'] : ['version']);
}

/** Empty if the node runs what it should. */
export function upgradePathOf(builder: PlanBuilder, node: ObservedNode): string[] {
  const to = node.pool.version ?? builder.cluster.version;
  const [onDisk, running] = [node.facts.k3s?.version, node.kubeNode?.version];
  const from =
    [onDisk, running]
      .flatMap(tag => tag ?? [])
      .sort(compareTags)
      .at(-1) ?? to;
  if (!parseK3sVersion(from)) {
    refuse(
      builder,
      `${node.where}: it runs ${JSON.stringify(from)}, which is not a k3s release. Install a release there by hand.`,
    );
    return [];
  }
  if (compareTags(from, to) > 0) {
    refuseDowngrade(builder, node, from, to);
    return [];
  }
  // A binary that is missing or older than what runs would be a downgrade at the next start.
  // And a minor that was put on the disk but never ran has not been passed through.
  const neverRan = minorOf(running ?? from) < minorOf(from) && minorOf(from) < minorOf(to);
  const restored = onDisk === from && !neverRan ? [] : [from];

  const etcd = node.kubeNode?.isEtcdMember ?? false;
  const path =
    node.machine.role === 'server' ? channelsBetween(from, to, etcd) : agentStops(builder.observed, from, to);
  const stops = path.map(channel => {
    if (!isChannel(channel)) return channel;
    const tag = builder.channels.get(channel) ?? '';
    const gate = etcd && etcdGateAfter(tag, to);
    if (`v1.${minorOf(tag)}` !== channel || gate) {
      const need = gate ? `etcd must pass through ${gate} or a later 1.${minorOf(gate)}` : `no minor may be skipped`;
      refuse(
        builder,
        `${versionKey(builder, node)}: on the way to ${to}, ${need}, but the channel ${channel} names ${tag}. Update the mirror.`,
      );
    }
    return tag;
  });
  if (from !== to) checkHostSupports(builder, node, [to]);
  return from === to ? restored : [...restored, ...stops, to];
}

/** One node stands for all that the same key would downgrade. */
function refuseDowngrade(builder: PlanBuilder, node: ObservedNode, from: string, to: string): void {
  const key = versionKey(builder, node);
  if (builder.problems.some(problem => problem instanceof Downgrade && problem.key === key)) return;
  const hint = node.pool.version ? '' : ` Or roll the cluster back. ${restoreHint(builder)}`;
  const problem = `${node.name} has ${from}, and k3s cannot be downgraded to ${to}. Write ${from} or newer.${hint}`;
  builder.problems.push(new Downgrade(key, problem));
}

class Downgrade extends UserError {
  readonly key: string;

  constructor(key: string, problem: string) {
    super(`${key}: ${problem}`);
    this.key = key;
  }
}

/** Refuses the plan if the host cannot run these releases. */
export function checkHostSupports(builder: PlanBuilder, node: ObservedNode, versions: readonly string[]): void {
  const input = {...node, cluster: builder.cluster, isNew: !node.facts.k3s, versions};
  for (const problem of hostProblems(input, 'plan')) refuse(builder, `${node.where}: ${problem}`);
}

/** Refuses the plan if k3s has no build for the host, so the fallback is never used. */
export function architectureAt(builder: PlanBuilder, node: ObservedNode): Architecture {
  checkHostSupports(builder, node, []);
  return architectureOf(node.facts.machine) ?? 'amd64';
}

/** Servers leave last, so they would still be members, on their old release, while the others move on. */
export function checkLeavingServers(builder: PlanBuilder, tasks: Tasks): void {
  const {cluster, observed} = builder;
  for (const {name, role, removeFirst} of removalsOf(tasks).map(({removal}) => removal)) {
    const version = observed.apiState?.nodes.get(name)?.version;
    if (role !== 'server' || removeFirst || !version || !(minorOf(cluster.version) > minorOf(version))) continue;
    const hint = 'Apply the server changes separately first, then raise "version".';
    refuse(
      builder,
      `${cluster.name}: ${name} would be on ${version} until it leaves, among servers on ${cluster.version}. ${hint}`,
    );
  }
}

/** A kubelet may be three minors older than the API servers, and never newer. */
export function checkSkew(builder: PlanBuilder, {joins, updates, removals}: Tasks): void {
  const {cluster, observed} = builder;
  const after = new Map(
    [...(observed.apiState?.nodes.values() ?? [])].map(node => [node.name, {...node, changes: false}]),
  );
  for (const {work} of removals) after.delete(work.name);
  const resulting = new Map<string, {version: string; isServer: boolean; changes: boolean}>(after);
  for (const {machine, versions} of [...joins, ...updates].map(task => task.work)) {
    const version = versions.at(-1);
    if (version) resulting.set(machine.name, {version, isServer: machine.role === 'server', changes: true});
  }
  const servers = [...resulting.values()]
    .filter(each => each.isServer)
    .sort((a, b) => compareTags(a.version, b.version));
  const [oldest, newest] = [servers[0], servers.at(-1)];
  if (!oldest || !newest) return;
  for (const [name, {version, isServer, changes}] of resulting) {
    if (changes && compareTags(version, oldest.version) > 0) {
      const hint = isServer
        ? 'Every server must be reachable to upgrade.'
        : `Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`;
      refuse(
        builder,
        `${cluster.name}: nodes cannot get ${version} while a server stays on ${oldest.version}. ${hint}`,
      );
    } else if ((changes || newest.changes) && minorOf(newest.version) - minorOf(version) > MAX_MINORS_BEHIND) {
      const gap = `more than ${MAX_MINORS_BEHIND} minors behind servers on ${newest.version}`;
      refuse(
        builder,
        `${cluster.name}: ${name} would be left on ${version}, ${gap}. Upgrade it first, or list it in "gone".`,
      );
    }
  }
}
