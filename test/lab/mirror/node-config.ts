import {existsSync} from 'node:fs';
import {parseK3sVersion} from '../../../src/providers/k3s/config/version.ts';
import {NEWEST_VERSION} from './releases.ts';

export const NEEDS_CGROUP_V1_SETTING =
  parseK3sVersion(NEWEST_VERSION)!.minor >= 35 && !existsSync('/sys/fs/cgroup/cgroup.controllers');

/**
 * Adds what the lab's hosts need to a pool's `config` or to a `serverConfig`. They share the machine's cgroups, and a
 * plan refuses 1.35 or later on cgroup v1 unless the pools file allows it.
 */
export function labConfig(config = {}) {
  if (!NEEDS_CGROUP_V1_SETTING) return config;
  return {...config, 'kubelet-arg': [...(config['kubelet-arg'] ?? []), 'fail-cgroupv1=false']};
}

/** Applies `labConfig` to the servers and to every pool of a cluster in a pools file. */
export function withLabConfig(cluster) {
  if (!NEEDS_CGROUP_V1_SETTING) return cluster;
  const pools = Object.entries(cluster.pools ?? {}).map(([name, pool]) => [
    name,
    {...pool, config: labConfig(pool.config)},
  ]);
  return {...cluster, serverConfig: labConfig(cluster.serverConfig), pools: Object.fromEntries(pools)};
}
