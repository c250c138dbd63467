// What k3s requires of a host. The plan and `doctor` both use this list, so they cannot disagree.
import {list} from '../../base/text.ts';
import {nodeIpsOf} from '../../config/host.ts';
import type {K3sCluster, K3sPool} from './config/cluster.ts';
import type {K3sHost} from './config/host-keys.ts';
import {parseK3sVersion} from './config/version.ts';
import {valuesOf} from './observe/config-files.ts';
import {plannedConfigOf} from './observe/planned-config.ts';
import type {HostFacts} from './observe/host-facts.ts';
import {architectureOf} from './releases/releases.ts';

const FIRST_MINOR_WITHOUT_CGROUP_V1 = 35;
const MIB = 2 ** 20;

/** A host, and what is about to be installed on it. */
export interface HostCheckInput {
  cluster: K3sCluster;
  pool: K3sPool;
  host: K3sHost;
  facts: HostFacts;
  /** k3s will be installed from scratch. */
  isNew: boolean;
  /** The releases that it will get, in order. */
  versions: readonly string[];
}

/** `stops: apply` is for problems that can be fixed on the host without changing the plan, which then only warns. */
interface HostCheck {
  stops: 'plan' | 'apply';
  check(input: HostCheckInput): string | undefined;
}

const HOST_CHECKS: readonly HostCheck[] = [
  {stops: 'plan', check: checkArchitecture},
  {stops: 'plan', check: checkCgroupVersion},
  {stops: 'apply', check: checkSystemd},
  {stops: 'apply', check: checkMemoryCgroup},
  {stops: 'apply', check: checkDefaultRoute},
  {stops: 'apply', check: checkNodeIp},
  {stops: 'apply', check: checkDiskSpace},
];

/** The host's problems, each with its fix. `stops` selects one kind; the default is both. */
export function hostProblems(input: HostCheckInput, stops?: HostCheck['stops']): string[] {
  return HOST_CHECKS.filter(each => !stops || each.stops === stops).flatMap(each => each.check(input) ?? []);
}

function checkArchitecture({facts}: HostCheckInput): string | undefined {
  if (architectureOf(facts.machine)) return undefined;
  return `k3s has no build for ${facts.machine}. It runs on amd64, arm64 and armhf.`;
}

function checkCgroupVersion({facts, pool, host, versions}: HostCheckInput): string | undefined {
  const version = versions.at(-1) ?? '';
  const minor = parseK3sVersion(version)?.minor ?? 0;
  if (facts.cgroups.version === 2 || minor < FIRST_MINOR_WITHOUT_CGROUP_V1) return undefined;
  const kubeletArgs = valuesOf(plannedConfigOf({pool, host, facts})['kubelet-arg']);
  if (kubeletArgs.some(arg => /^(--)?fail-cgroupv1=false$/.test(arg))) return undefined;
  const hint =
    'Boot it with systemd.unified_cgroup_hierarchy=1, add fail-cgroupv1=false to "kubelet-arg", or stay on 1.34.';
  return `it has cgroup v1, on which the kubelet of ${version} does not start. ${hint}`;
}

function checkSystemd({facts, isNew}: HostCheckInput): string | undefined {
  if (!isNew || facts.systemd) return undefined;
  return 'it does not run systemd, which nodepool needs. Use a system that does.';
}

function checkMemoryCgroup({facts, isNew}: HostCheckInput): string | undefined {
  if (!isNew || !facts.systemd || facts.cgroups.memory) return undefined;
  return "it has no memory cgroup. Add cgroup_memory=1 cgroup_enable=memory to its kernel's command line, and reboot.";
}

function checkDefaultRoute({facts, isNew}: HostCheckInput): string | undefined {
  // A host without `ip` reports no addresses and no routes.
  if (!isNew || facts.routeAddress || facts.addresses.length === 0) return undefined;
  return 'it has no default route, from which k3s takes its address. Add one, even a dummy.';
}

function checkNodeIp({host, facts: {addresses}}: HostCheckInput): string | undefined {
  const nodeIp = nodeIpsOf(host).find(address => !addresses.includes(address));
  if (!nodeIp || addresses.length === 0) return undefined;
  return `its "nodeIp" ${nodeIp} is not one of its addresses (${list(addresses)}).`;
}

function checkDiskSpace({cluster, facts, isNew, versions}: HostCheckInput): string | undefined {
  const neededMib = (isNew ? 700 : 0) + versions.length * (cluster.airgap ? 1000 : 300);
  if (facts.freeBytes >= neededMib * MIB) return undefined;
  return `${Math.floor(facts.freeBytes / MIB)} MiB are free in ${facts.fullestFolder ?? '/var/lib'}, and k3s needs ${neededMib} MiB. Free up disk space.`;
}
