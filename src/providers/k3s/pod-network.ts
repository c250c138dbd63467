// What a cluster's settings say about its pod network and its DNS.
import type {KubeNode} from '../../kubernetes/nodes.ts';
import {SERVERS, type K3sCluster} from './config/cluster.ts';
import type {K3sConfig} from './config/settings.ts';
import {mergeConfigs, valuesOf} from './observe/config-files.ts';
import type {ObservedHost} from './observe/state.ts';

export interface PodNetwork {
  /** `flannel-backend: none`: the team adds its own CNI, and no node is Ready before that. */
  ownCni: boolean;
  podRanges: string[];
  serviceRanges: string[];
  /** k3s starts CoreDNS, and needs nothing from the team to run it. */
  startsDns: boolean;
}

/** `inherited` are the settings that a blank server gets from a backup. */
export function podNetworkOf(
  cluster: K3sCluster,
  listed: readonly ObservedHost[],
  inherited: K3sConfig = {},
): PodNetwork {
  const servers = listed.filter(({pool}) => pool.name === SERVERS);
  const {facts} = servers.find(each => each.facts?.k3s?.role === 'server') ?? servers[0] ?? {};
  const stated = cluster.pools.find(pool => pool.name === SERVERS)?.config ?? {};
  const config = mergeConfigs([inherited, facts?.k3s?.own ?? facts?.config ?? {}, stated]);
  const items = (key: string, otherwise = '') => valuesOf(config[key] ?? otherwise).flatMap(each => each.split(/, */));
  const isOn = (key: string) => items(key).includes('true');

  const ownCni = items('flannel-backend').includes('none');
  // With an external cloud provider, each Node is tainted until that provider's controller has been installed.
  const awaitsCloud =
    isOn('disable-cloud-controller') && items('kubelet-arg').some(arg => arg.endsWith('cloud-provider=external'));
  const cannotRunPods = ownCni || awaitsCloud || isOn('disable-kube-proxy') || isOn('disable-scheduler');
  return {
    ownCni,
    podRanges: items('cluster-cidr', '10.42.0.0/16'),
    serviceRanges: items('service-cidr', '10.43.0.0/16'),
    startsDns: !cannotRunPods && !items('disable').includes('coredns'),
  };
}

/** Ready, or waiting only for the CNI in a cluster that installs its own. */
export function isUp(node: KubeNode | undefined, {ownCni}: Pick<PodNetwork, 'ownCni'>): boolean {
  return Boolean(node?.ready || (ownCni && node?.lacksCni));
}
