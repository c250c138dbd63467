// Reads the hosts of a pool, and checks their own keys against the cluster's.
import {readHostList, type HostList} from '../../../config/host-list.ts';
import type {Field} from '../../../config/yaml/field.ts';
import {nodeIpProblem} from './address-families.ts';
import {hostItem, type K3sHost} from './host-keys.ts';
import {mergeHosts} from './host-settings.ts';
import type {K3sConfig} from './settings.ts';
import {isSharedSetting} from './shared-settings.ts';

/** The steps of a path that lead to a cluster: `clusters` and its name. */
const CLUSTER_DEPTH = 2;

export function readHosts(list: Field): HostList<K3sHost> {
  return readHostList(list, readItem, mergeHosts);
}

function readItem(item: Field): K3sHost[] | undefined {
  return item.parse(hostItem)?.map((host: K3sHost) => {
    if (!host.config) return host;
    const paths = Object.keys(host.config).map(key => [key, item.at('config', key).path.slice(CLUSTER_DEPTH)] as const);
    return {...host, configPaths: Object.fromEntries(paths)};
  });
}

export function checkOwnServerSettings(cluster: Field, {entries}: HostList<K3sHost>): void {
  const paths = entries.flatMap(({host}) => Object.entries(host.configPaths ?? {}));
  // The hosts of a range share one line.
  for (const [key, path] of new Map(paths.map(entry => [entry[1].join(), entry])).values()) {
    if (!isSharedSetting(key)) continue;
    cluster.at(...path).problem(`"${key}" must be the same on every server. Move it to "serverConfig".`, 'key');
  }
}

export function checkNodeIp(item: Field, host: K3sHost, serverConfig: K3sConfig = {}): void {
  const podRanges = [serverConfig['cluster-cidr'] ?? []].flat().flatMap(each => String(each).split(/, */));
  const problem = nodeIpProblem(host, podRanges);
  if (problem) item.at('nodeIp').problem(`${host.address}: ${problem}`);
}
