// A plan's warnings, and the problems that would stop its apply.
import {count, list} from '../../../base/text.ts';
import type {Drain} from '../config/cluster.ts';
import {hostProblems} from '../host-checks.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {freshInstallsOf, installsOf, removalsOf, rolloutsOf, type Tasks} from './tasks.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {healthOf} from './health.ts';
import {networkWarnings} from './network.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {proxyWarnings} from './proxy.ts';

const DAY = 86_400_000;
/** k3s renews a certificate only when it starts within this many days of the expiry. */
const RENEWAL_DAYS = 90;

/** From this release on, AppArmor gives a process that `exec` starts a label which containerd's profile does not expect. */
const FIRST_STACKING_UBUNTU = 25.1;

export function hostWarnings(builder: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  if (nodes.length === 0) return [];
  return [
    ...nodes.flatMap(node => warningsOf(builder, node)),
    ...networkWarnings(builder, nodes),
    ...proxyWarnings(builder, nodes),
    ...appArmorWarnings(builder, nodes),
  ];
}

/** Warns only before the install, as a workaround cannot be detected afterwards. */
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

function warningsOf({observed, cluster}: PlanBuilder, node: ObservedNode): string[] {
  const {facts, where} = node;
  // On a node that already runs k3s, a finding says the same.
  const hidesGpus = facts.gpus.length === 0 && !(facts.k3s && healthOf(node).length > 0);
  const models = [...new Set(facts.gpus)];
  const expiry = certificateExpiryOf(facts, observed.now);
  return [
    models.length > 1 &&
      `${where}: it has GPUs of different models (${list(models)}), and Kubernetes offers them as one kind.`,
    cluster.gpu !== false &&
      hidesGpus &&
      facts.gpuFault !== undefined &&
      `${where}: nvidia-smi fails, so it counts as having no GPUs: ${facts.gpuFault}`,
    hidesGpus &&
      facts.gpuHung &&
      `${where}: nvidia-smi hangs, so it counts as having no GPUs. See "dmesg" there for Xid errors; it may need a reboot.`,
    expiry && `${where}: its k3s certificates ${expiry}. Renew them with: nodepool apply ${cluster.name} --restart`,
    facts.k3s?.wellKnownToken &&
      `${cluster.name}: its token is the well-known "mytoken", so anyone who reaches its API can take it over. Run "k3s token rotate" on a server, then put the new token wherever each node has the old one, and restart it.`,
  ].flatMap(warning => warning || []);
}

/** What would stop an apply. Each can be fixed on its host without changing the plan. */
export function blockersOf({cluster}: PlanBuilder, nodes: readonly ObservedNode[], tasks: Tasks): string[] {
  const work = new Map(installsOf(tasks).map(task => [task.facts, task.work]));
  const joining = new Set(freshInstallsOf(tasks).map(task => task.facts));
  const restarting = new Set(tasks.restarts.map(task => task.facts));
  return nodes.flatMap(({pool, host, facts, where}) => {
    const versions = work.get(facts)?.versions;
    if (!versions && !restarting.has(facts)) return [];
    const sudo = facts.sudoError && facts.sudoError.kind !== 'sudo-withheld' ? [facts.sudoError.reason] : [];
    const system = versions
      ? hostProblems({cluster, pool, host, facts, isNew: joining.has(facts), versions}, 'apply')
      : [];
    return [...sudo, ...system].map(blocker => `${where}: ${blocker}`);
  });
}

/** The drains that respect disruption budgets, by node name. */
export function drainsOf(tasks: Tasks): Map<string, Drain> {
  const leaving = removalsOf(tasks)
    .map(({removal}) => removal)
    .filter(removal => removal.mode === 'member');
  const all = [
    ...rolloutsOf(tasks).map(({work}) => ({name: work.machine.name, drain: work.drain})),
    ...leaving,
    ...tasks.holds.map(({work}) => work),
  ];
  return new Map(all.flatMap(({name, drain}) => (drain ? [[name, drain]] : [])));
}
