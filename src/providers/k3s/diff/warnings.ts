// What a plan warns of, and what will stop its apply.
import {count, list} from '../../../base/text.ts';
import {isCovered, type Workloads} from '../../../kubernetes/workloads.ts';
import type {Drain} from '../config/cluster.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {removalsOf, rolloutsOf, type Tasks} from './tasks.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {networkWarnings} from './network.ts';
import type {ObservedNode} from './observed-nodes.ts';

const DAY = 86_400_000;
/** k3s renews a certificate only at a start that falls this close to its end. */
const RENEWAL_DAYS = 90;
const MIB = 2 ** 20;

/** From this release on, AppArmor gives a process that `exec` starts a label which containerd's profile does not expect. */
const FIRST_STACKING_UBUNTU = 25.1;

export function hostWarnings(builder: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  if (nodes.length === 0) return [];
  return [
    ...nodes.flatMap(node => warningsOf(builder, node)),
    ...networkWarnings(builder, nodes),
    ...appArmorWarnings(builder, nodes),
  ];
}

/** Only before the install: what the host does about it afterwards cannot be seen. */
function appArmorWarnings({cluster}: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  const affected = nodes.filter(({facts}) => {
    const [system, version] = facts.appArmorSystem?.split(' ') ?? [];
    return !facts.k3s && system === 'ubuntu' && Number(version) >= FIRST_STACKING_UBUNTU;
  });
  if (affected.length === 0) return [];
  const where = list(
    affected.map(node => node.host.address),
    {max: 5},
  );
  const problem = `on Ubuntu 25.10 and later (${where}), containerd's AppArmor profile can block signals within a container, so "kill" fails under "kubectl exec" and in probes.`;
  return [
    `${cluster.name}: ${problem} Until k3s has containerd's fix, give the pods that need it "appArmorProfile: {type: Unconfined}".`,
  ];
}

/** `expire in 30 days` or `have expired`, if a restart would renew the host's certificates. */
export function certificateExpiryOf({k3s}: HostFacts, now: number): string | undefined {
  const days = Math.floor(((k3s?.certificatesExpireAt ?? Infinity) - now) / DAY);
  if (days >= RENEWAL_DAYS) return undefined;
  return days < 0 ? 'have expired' : `expire in ${count(days, 'day')}`;
}

function warningsOf({observed, cluster}: PlanBuilder, {facts, where}: ObservedNode): string[] {
  const models = [...new Set(facts.gpus)];
  const expiry = certificateExpiryOf(facts, observed.now);
  return [
    models.length > 1 &&
      `${where}: it has GPUs of different models (${list(models)}), and Kubernetes offers them as one kind.`,
    cluster.gpu !== false &&
      facts.gpuFault !== undefined &&
      `${where}: nvidia-smi fails, so it counts as having no GPUs: ${facts.gpuFault}`,
    facts.gpuHung &&
      `${where}: nvidia-smi hangs, so it counts as having no GPUs. See "dmesg" there for Xid errors; it may need a reboot.`,
    expiry && `${where}: its k3s certificates ${expiry}. Renew them with: nodepool apply ${cluster.name} --restart`,
    facts.k3s?.wellKnownToken &&
      `${cluster.name}: its token is the well-known "mytoken", so anyone who reaches its API can take it over. Run "k3s token rotate" on a server, then put the new token wherever each node has the old one, and restart it.`,
  ].flatMap(warning => warning || []);
}

/** These can be mended on the host without changing what the plan does. */
export function blockersOf({cluster}: PlanBuilder, nodes: readonly ObservedNode[], tasks: Tasks): string[] {
  const work = new Map([...tasks.joins, ...tasks.updates].map(task => [task.facts, task.work]));
  const joining = new Set(tasks.joins.map(task => task.facts));
  return nodes.flatMap(({facts, where, host}) => {
    const releases = work.get(facts)?.versions.length;
    if (releases === undefined) return [];
    const isNew = joining.has(facts);
    const needed = ((isNew ? 700 : 0) + releases * (cluster.airgap ? 1000 : 300)) * MIB;
    const space = `${Math.floor(facts.freeBytes / MIB)} MiB are free in /var/lib, and k3s needs ${needed / MIB}. Free some.`;
    const isElsewhere = host.nodeIp && facts.addresses.length > 0 && !facts.addresses.includes(host.nodeIp);
    return [
      facts.notRoot?.kind !== 'sudo-withheld' && facts.notRoot?.reason,
      isNew && !facts.systemd && 'it does not run systemd, which nodepool needs. Use a system that does.',
      isNew &&
        facts.systemd &&
        !facts.cgroups.memory &&
        "it has no memory cgroup. Add cgroup_memory=1 cgroup_enable=memory to its kernel's command line, and reboot.",
      isNew &&
        !facts.routeAddress &&
        facts.addresses.length > 0 &&
        'it has no default route, from which k3s takes its address. Add one, even a dummy.',
      isElsewhere && `its "nodeIp" ${host.nodeIp} is not one of its addresses (${list(facts.addresses)}).`,
      facts.freeBytes < needed && space,
    ].flatMap(blocker => (blocker ? `${where}: ${blocker}` : []));
  });
}

/** By node name, the drains that wait for pods' consent. */
export function drainsOf(tasks: Tasks): Map<string, Drain> {
  const leaving = removalsOf(tasks)
    .map(({removal}) => removal)
    .filter(removal => removal.mode === 'member');
  const all = [...rolloutsOf(tasks).map(({work}) => ({name: work.machine.name, drain: work.drain})), ...leaving];
  return new Map(all.flatMap(({name, drain}) => (drain ? [[name, drain]] : [])));
}

export function drainWarnings(cluster: string, tasks: Tasks, {pods, budgets}: Workloads): string[] {
  const drains = drainsOf(tasks);
  const evicted = pods.filter(pod => drains.has(pod.node ?? ''));
  const names = (some: typeof pods) => list(some.map(pod => `${pod.name} on ${pod.node}`).sort(), {max: 5});
  const unmanaged = evicted.filter(pod => !pod.controller && drains.get(pod.node ?? '')?.unmanaged === 'block');
  const withEmptyDir = evicted.filter(pod => pod.hasEmptyDir && drains.get(pod.node ?? '')?.emptyDir === 'block');
  const exhausted = budgets
    .filter(budget => budget.allowed < 1)
    .map(budget => {
      const covered = evicted.filter(pod => isCovered(pod, budget));
      return (
        covered.length > 0 &&
        `the disruption budget ${budget.name} allows no eviction now, and would block the drain of ${names(covered)}.`
      );
    });
  return [
    unmanaged.length > 0 &&
      `pods with no controller would block a drain: ${names(unmanaged)}. Delete them, or set "unmanaged: delete".`,
    withEmptyDir.length > 0 &&
      `pods with emptyDir data would block a drain: ${names(withEmptyDir)}. Move them, or set "emptyDir: delete".`,
    ...exhausted,
  ].flatMap(warning => (warning ? `${cluster}: ${warning}` : []));
}

/** What goes with a node, to follow "and". */
export function lossOf(node: string, {volumes}: Workloads): string | undefined {
  const local = volumes.filter(volume => volume.nodes.includes(node)).length;
  return local === 0 ? undefined : `the ${local === 1 ? 'local volume' : `${local} local volumes`} on it`;
}
