// Checks that nodepool can log in to a cluster's hosts, and that they can run k3s.
import {count, list} from '../../../base/text.ts';
import {SshError} from '../../../ssh/errors.ts';
import {KnownHosts} from '../../../ssh/known-hosts.ts';
import {resolveRoute, type Route} from '../../../ssh/route.ts';
import type {ConnectContext} from '../../context.ts';
import {
  asFailure,
  failed,
  findingsOf,
  ok,
  orElse,
  unchecked,
  warning,
  type CheckResult,
  type Finding,
} from '../../finding.ts';
import {SERVERS, type K3sCluster} from '../config/cluster.ts';
import {clusterContextOf} from '../context.ts';
import {addressProblem, rangesProblem} from '../diff/address-families.ts';
import {apiPortOf} from '../diff/settings.ts';
import {hostProblems} from '../host-checks.ts';
import {gatherPoolFacts} from '../observe/observe.ts';
import type {ObservedHost} from '../observe/state.ts';
import {podNetworkOf} from '../pod-network.ts';
import {Mirror} from '../releases/mirror.ts';
import {architectureOf, Releases} from '../releases/releases.ts';
import {checkBlankHost, portsOf} from '../steps/preflight.ts';
import {checkApiAddress, checkForwarding, checkPorts, checkProxy, type ReachedHost} from './network.ts';

/** A login passes these stages in order, and stops at the first that fails. */
const LOGIN_STAGES = ['connection', 'host keys', 'login keys', 'sudo'] as const;
type LoginStage = (typeof LOGIN_STAGES)[number];

function stageOf(fault: Error): LoginStage {
  const kind = fault instanceof SshError ? fault.kind : undefined;
  if (kind === 'host-key') return 'host keys';
  if (kind === 'authentication' || kind === 'settings') return 'login keys';
  return kind?.startsWith('sudo') ? 'sudo' : 'connection';
}

export async function checkHosts(cluster: K3sCluster, context: ConnectContext): Promise<Finding[]> {
  const clusterContext = clusterContextOf(cluster, context);
  const all = await gatherPoolFacts(clusterContext, cluster.pools);
  const reached = all.flatMap(({pool, host, facts}): ReachedHost[] =>
    facts ? [{pool, host, facts, connection: clusterContext.connect(host, pool.name)}] : [],
  );
  // Before the ports are probed, which listens on them.
  const blankHostFailures = await checkBlankHosts(cluster, reached);
  const [unpinned, ports, apiAddress, proxy, forwarding, mirror] = await Promise.all([
    checkPinnedHostKeys(context, reached),
    checkPorts(cluster, reached, all.length),
    checkApiAddress(cluster, reached).catch(asFailure),
    checkProxy(cluster, reached).catch(asFailure),
    checkForwarding(cluster, reached),
    checkMirror(context, cluster, reached).catch(asFailure),
  ]);
  return findingsOf(cluster.name, {
    connection: resultsAt('connection', all, 'answered'),
    'host keys': [...resultsAt('host keys', all, 'presented a known host key'), ...unpinned],
    'login keys': resultsAt('login keys', all, 'accepted a login key'),
    sudo: resultsAt('sudo', all, 'allowed root access'),
    system: checkSystems(cluster, reached, blankHostFailures),
    ports: [ports, apiAddress, proxy].flat(),
    'TCP forwarding': forwarding,
    mirror,
  });
}

function resultsAt(stage: LoginStage, all: readonly ObservedHost[], achievement: string): CheckResult[] {
  const faults = all.flatMap(({fault, facts}) => fault ?? facts?.sudoError ?? []);
  const failures = faults.filter(fault => stageOf(fault) === stage).map(fault => failed(fault.message));
  const untried = faults.filter(fault => LOGIN_STAGES.indexOf(stageOf(fault)) < LOGIN_STAGES.indexOf(stage)).length;
  const passed = all.length - failures.length - untried;
  return [
    ...failures,
    ...(untried > 0
      ? [unchecked(`${count(untried, 'host')} did not get this far. Fix the failures above first.`)]
      : []),
    ...(passed > 0 ? [ok(`${count(passed, 'host')} ${achievement}.`)] : []),
  ];
}

async function checkPinnedHostKeys(
  {knownHosts, credentials, env, ssh}: ConnectContext,
  reached: readonly ReachedHost[],
) {
  const known = new KnownHosts(`${knownHosts.text}\n${credentials.knownHosts ?? ''}`);
  const routes = await Promise.all(reached.map(({host}) => resolveRoute(host, env)));
  const unpinned = routes.filter(route => known.keysOf(route.knownAs).length === 0);
  // An authority's pattern may also cover hosts that it has not certified.
  const isCertified = async (route: Route) =>
    known.keysOf(route.knownAs, '@cert-authority').length > 0 &&
    'authorities' in (await ssh.scan(route).catch(() => ({})));
  const certified = await Promise.all(unpinned.map(isCertified));
  const names = unpinned.filter((_, index) => !certified[index]).map(route => route.knownAs);
  const hint = `A runner would refuse to connect. Run "nodepool pin", and commit ${knownHosts.path}.`;
  return names.length > 0 ? [warning(`Only this machine knows the key of ${list(names, {max: 5})}. ${hint}`)] : [];
}

/** Applies the plan's own checks, for the install or the upgrade that the pools file asks of each host. */
export function checkSystems(
  cluster: K3sCluster,
  reached: readonly ReachedHost[],
  more: CheckResult[] = [],
): CheckResult[] {
  if (reached.length === 0) return [unchecked('No host could be inspected.')];
  const network = podNetworkOf(cluster, reached);
  const ranges = [rangesProblem(network) ?? []].flat().map(problem => failed(problem));
  const failures = reached.flatMap(({pool, host, facts, connection}) => {
    const version = pool.version ?? cluster.version;
    const versions = facts.k3s?.version === version ? [] : [version];
    const problems = hostProblems({cluster, pool, host, facts, isNew: !facts.k3s, versions});
    const addresses = facts.k3s ? undefined : addressProblem({host, facts}, network);
    return problems.concat(addresses ?? []).map(problem => failed(`${connection.where}: ${problem}`));
  });
  return orElse([...ranges, ...failures, ...more], ok(`${count(reached.length, 'host')} can run k3s.`));
}

/** The checks that an apply makes as root, just before it installs k3s. */
async function checkBlankHosts(cluster: K3sCluster, reached: readonly ReachedHost[]): Promise<CheckResult[]> {
  const servers = cluster.pools.find(pool => pool.name === SERVERS);
  const checks = reached
    .filter(({facts}) => !facts.mark && !facts.k3s && !facts.sudoError)
    .map(({pool, host, connection}) => {
      const ports = portsOf(
        pool === servers ? 'server' : 'agent',
        apiPortOf(pool.config, undefined),
        pool.hosts.length,
      );
      return checkBlankHost(connection, ports, host.dataDir).then(() => [], asFailure);
    });
  return (await Promise.all(checks)).flat();
}

async function checkMirror(
  {credentials, env, clock}: ConnectContext,
  cluster: K3sCluster,
  reached: readonly ReachedHost[],
): Promise<CheckResult> {
  const releases = new Releases(new Mirror(credentials.k3sMirror, env, clock), cluster.airgap);
  const versions = [...new Set(cluster.pools.map(pool => pool.version ?? cluster.version))];
  const architectures = [...new Set(reached.flatMap(({facts}) => architectureOf(facts.machine) ?? []))];
  await releases.installer();
  for (const version of versions) {
    for (const architecture of architectures.length > 0 ? architectures : (['amd64'] as const)) {
      await releases.release(version, architecture);
    }
  }
  const source = credentials.k3sMirror ? 'The mirror has' : "k3s's official download sites have";
  return ok(`${source} the installer, and the checksums of ${list(versions)}.`);
}
