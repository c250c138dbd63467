// What a node must reach without its proxy: its peers, and the cluster's ranges and names.
import {proxyFor} from '../../../base/proxy.ts';
import {bareHostOf} from '../../../base/url.ts';
import {nodeIpsOf} from '../../../config/host.ts';
import {familiesOf} from '../config/address-families.ts';
import {SERVERS} from '../config/cluster.ts';
import {isNoProxyEntry} from '../config/proxy.ts';
import {mergeConfigs, valuesOf} from '../observe/config-files.ts';
import {plannedConfigOf} from '../observe/planned-config.ts';
import type {ObservedHost} from '../observe/state.ts';
import {podNetworkOf} from '../pod-network.ts';
import type {ObservedNode} from './observed-nodes.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {isOn, urlOf} from './settings.ts';

const LOOPBACK = ['localhost', '127.0.0.0/8', '::1'];

/** A peer in one of these exempts all of it, so that a host which joins later restarts no other node. */
const PRIVATE_RANGES = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', 'fc00::/7'];

interface ClusterExemptions {
  common: string[];
  servers: string[];
  agents: string[];
  /** With the embedded registry, agents pull images from each other. */
  agentsArePeers: boolean;
}

/** They are the same for each node of a plan, and a cluster may have thousands. */
const cache = new WeakMap<PlanBuilder, ClusterExemptions>();

/** Without what `noProxy` covers already. An agent talks only to the servers, so it does not list other agents. */
export function exemptionsOf(builder: PlanBuilder, node: ObservedNode, noProxy: readonly string[]): string[] {
  const all = cache.get(builder) ?? clusterExemptionsOf(builder);
  cache.set(builder, all);
  const others = node.machine.role === 'server' || all.agentsArePeers ? all.agents : [];
  const peers = [...all.servers, ...others, ...addressesOf(node).map(widened), ...joinAddressOf(node)];
  const needed = [...all.common, ...peers.filter(peer => peer.includes('/') || !covers(noProxy, peer))];
  return [...new Set(needed)].filter(entry => isNoProxyEntry(entry) && !noProxy.includes(entry)).sort();
}

export function covers(entries: readonly string[], address: string): boolean {
  // An entry with a port covers only that port, and no peer listens on this one.
  const url = urlOf(address, 1);
  return URL.canParse(url) && proxyFor(new URL(url), {https_proxy: 'proxy', no_proxy: entries.join()}) === undefined;
}

function clusterExemptionsOf({cluster, observed}: PlanBuilder): ClusterExemptions {
  const {podRanges, serviceRanges} = podNetworkOf(cluster, observed.listed);
  const server = observed.listed.find(({pool, facts}) => pool.name === SERVERS && facts);
  const config = mergeConfigs([server?.facts?.k3s?.own ?? server?.facts?.config ?? {}, server?.pool.config ?? {}]);
  const domain = valuesOf(config['cluster-domain']).at(-1) ?? 'cluster.local';
  // If IPv6 comes first, k3s may give a new node any of its addresses.
  const mayUseAny = familiesOf(podRanges)[0] === 6;
  const peers = (areServers: boolean) => {
    const hosts = observed.listed.filter(({pool}) => (pool.name === SERVERS) === areServers);
    const nodes = [...(observed.apiState?.nodes.values() ?? [])].filter(node => node.isServer === areServers);
    const addresses = [
      ...hosts.flatMap(addressesOf),
      ...hosts.flatMap(({host, facts}) => (mayUseAny && facts && !facts.k3s && !host.nodeIp ? facts.addresses : [])),
      ...nodes.flatMap(node => node.address ?? []),
    ];
    return [...new Set(addresses.map(widened))];
  };
  return {
    common: [...LOOPBACK, '.svc', `.${domain}`, ...podRanges, ...serviceRanges],
    servers: peers(true),
    agents: peers(false),
    agentsArePeers: isOn(config['embedded-registry']),
  };
}

function addressesOf(listed: Pick<ObservedHost, 'pool' | 'host' | 'facts'>): string[] {
  const {host, facts} = listed;
  const config = plannedConfigOf(listed);
  const advertised = ['node-external-ip', 'advertise-address'].flatMap(key => valuesOf(config[key]));
  const own = host.nodeIp ? nodeIpsOf(host) : valuesOf(config['node-ip'] ?? facts?.routeAddress);
  const ofFlannel = Object.entries(facts?.otherInterfaces ?? {}).flatMap(([address, device]) =>
    device === config['flannel-iface'] && !host.nodeIp ? [address] : [],
  );
  return [...own, ...ofFlannel, ...advertised].flatMap(each => each.split(','));
}

/** An adopted node may have joined through a load balancer. */
function joinAddressOf({facts}: ObservedNode): string[] {
  const urls = valuesOf(facts.k3s?.own.server).filter(url => URL.canParse(url));
  return urls.map(url => widened(bareHostOf(url)));
}

function widened(address: string): string {
  return PRIVATE_RANGES.find(range => covers([range], address)) ?? address;
}
