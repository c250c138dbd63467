// The k3s settings that nodepool writes to a host, and which of them may change on a live cluster.
import {isIPv6} from 'node:net';
import {sameJson} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {nodeIpsOf} from '../../../config/host.ts';
import {CLUSTER_LABEL, OWNER_LABEL, POOL_LABEL} from '../../../config/labels.ts';
import type {Path} from '../../../config/yaml/spans.ts';
import type {NodeMetadata} from '../../../kubernetes/node-metadata.ts';
import type {BackupManifest} from '../backups/manifest.ts';
import {SERVERS} from '../config/cluster.ts';
import {configOf, isRepeatable, labelsOf, ownSettingPath, taintsOf} from '../config/host-settings.ts';
import {settingNameOf, type K3sConfig} from '../config/settings.ts';
import {FIXED, isSharedSetting, SHARED} from '../config/shared-settings.ts';
import {mergeConfigs, valuesOf} from '../observe/config-files.ts';
import type {K3sInstallation} from '../observe/host-facts.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';
import {peerAddressOf, type ObservedNode} from './observed-nodes.ts';

const isSame = (a: K3sConfig[string] | undefined, b: K3sConfig[string] | undefined) =>
  sameJson(valuesOf(a), valuesOf(b));

export function isAdopted({ownership, facts}: ObservedNode): boolean {
  return facts.mark?.adopted ?? ownership === 'to-adopt';
}

/** A host's effective configuration, optionally with other `settings` from the pools file. */
export function effectiveConfigOf({own, flags, settings: present}: K3sInstallation, settings = present): K3sConfig {
  return {
    ...mergeConfigs([own, settings]),
    ...Object.fromEntries(Object.entries(flags).filter(([key]) => !isRepeatable(key))),
  };
}

/** `fresh`: k3s will be installed from scratch, so the host's current settings are ignored. */
export function settingsOf(builder: PlanBuilder, node: ObservedNode, {fresh}: {fresh: boolean}): K3sConfig {
  const adopted = !fresh && isAdopted(node);
  const own = (adopted && node.facts.k3s?.own) || {};
  // Taking a setting out of nodepool's file restarts the node, so one that is there stays, even if the host has it too.
  const written = (adopted && node.facts.k3s?.settings) || {};
  const isInForce = (key: string, value: K3sConfig[string]) => {
    const has = valuesOf(own[settingNameOf(key)]);
    return key.endsWith('+') || isRepeatable(key)
      ? has.length > 0 && valuesOf(value).every(each => has.includes(each))
      : isSame(has, value);
  };
  const {'tls-san': stated, 'tls-san+': added, ...config} = configOf(node);
  const settings = Object.entries(config).filter(
    ([key, value]) => (key in written && isSame(written[key], value)) || !isInForce(key, value),
  );
  if (node.machine.role === 'agent') return Object.fromEntries(settings);

  // k3s adds the node's own address to its certificate. The SSH address is added too, unless that would restart an
  // adopted node.
  const address = adopted || node.host.address === peerAddressOf(node) ? undefined : node.host.address;
  const names = [
    ...valuesOf(stated),
    ...valuesOf(added),
    ...valuesOf(builder.cluster.apiAddress),
    ...valuesOf(address),
  ];
  const missing = [...new Set(names)].filter(
    name => valuesOf(written['tls-san+']).includes(name) || !valuesOf(own['tls-san']).includes(name),
  );
  return {...Object.fromEntries(settings), ...(missing.length > 0 && {'tls-san+': missing})};
}

export function changedKeys(before: K3sConfig, after: K3sConfig): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter(key => !isSame(before[key], after[key]))
    .sort();
}

/** Where the pools file states one of a node's settings. */
export function settingPath({pool, host}: Pick<ObservedNode, 'pool' | 'host'>, key: string): Path {
  return (
    ownSettingPath(host, key) ?? (pool.name === SERVERS ? ['serverConfig', key] : ['pools', pool.name, 'config', key])
  );
}

function keyOf({locate}: PlanBuilder, node: ObservedNode, key: string): string {
  return locate(settingPath(node, key));
}

export function checkOverridden(
  builder: PlanBuilder,
  node: ObservedNode,
  {flags, unit}: K3sInstallation,
  settings: K3sConfig,
): void {
  for (const [key, value] of Object.entries(settings)) {
    if (!(key in flags) || isRepeatable(key) || isSame(flags[key], value)) continue;
    const hint = `Remove --${key} from ${unit}.service there, or write the same value here.`;
    refuse(
      builder,
      `${keyOf(builder, node, key)}: ${node.name} sets "${key}" on its command line, which wins. ${hint}`,
    );
  }
}

export function criticalOf(config: K3sConfig, several: boolean): K3sConfig {
  const defaults = Object.entries(several ? {...FIXED, ...SHARED} : FIXED);
  const disabled = valuesOf(config.disable).flatMap(each => each.split(','));
  return {
    ...Object.fromEntries(defaults.map(([key, value]) => [key, valuesOf(config[key] ?? value).join(',')])),
    disable: several && disabled.includes('servicelb') ? 'servicelb' : '',
  };
}

export function checkFixed(builder: PlanBuilder, node: ObservedNode, k3s: K3sInstallation, settings: K3sConfig): void {
  const several = [...(builder.observed.apiState?.nodes.values() ?? [])].filter(node => node.isServer).length > 1;
  const [before, after] = [
    criticalOf(effectiveConfigOf(k3s), several),
    criticalOf(effectiveConfigOf(k3s, settings), several),
  ];
  for (const key of changedKeys(before, after)) {
    const what = key === 'disable' ? 'whether servicelb is disabled' : `"${key}"`;
    const cluster = key in FIXED ? 'a live cluster' : 'a live cluster with several servers';
    const hint = `Put it back${before[key] ? ` to ${list(valuesOf(before[key]))}` : ''}, or build a new cluster.`;
    refuse(builder, `${keyOf(builder, node, key)}: ${what} cannot change on ${cluster}. ${hint}`);
  }
}

export function sharedSettingsIn(config: K3sConfig): K3sConfig {
  return Object.fromEntries(Object.entries(config).filter(([key]) => isSharedSetting(key)));
}

export function backedUpSettingsOf({own, settings}: K3sInstallation): BackupManifest['settings'] {
  return {fromFile: sharedSettingsIn(settings), fromHost: sharedSettingsIn(own)};
}

/** A reset runs outside the unit. It reads the config files, but must be given the unit's flags that shape etcd. */
export function resetFlagsOf(k3s: K3sInstallation | undefined): string[] {
  const flags = k3s?.flags ?? {};
  const identity = Object.entries(flags).filter(([key]) => ['node-name', 'node-ip', 'flannel-iface'].includes(key));
  return [...identity, ...Object.entries(sharedSettingsIn(flags))].flatMap(([key, value]) =>
    valuesOf(value).map(each => `--${key}=${each}`),
  );
}

export function isOn(value: K3sConfig[string] | undefined): boolean {
  return valuesOf(value).includes('true');
}

/** The settings that a new server must copy from an existing one, where they did not come from the pools file. */
export function inheritedFrom({facts}: ObservedNode): K3sConfig {
  return sharedSettingsIn(facts.k3s?.own ?? {});
}

/** flannel ignores `node-ip`, and uses the default route's interface unless `flannel-iface` is set. */
export function addressSettingsOf({host, facts}: ObservedNode): K3sConfig {
  const {nodeIp} = host;
  const device = nodeIp && facts.otherInterfaces[nodeIp];
  return {...(nodeIp && {'node-ip': nodeIpsOf(host).join()}), ...(device && {'flannel-iface': device})};
}

export function apiPortOf(config: K3sConfig, k3s: K3sInstallation | undefined): number {
  return Number((k3s ? effectiveConfigOf(k3s) : config)['https-listen-port']) || 6443;
}

export function urlOf(address: string, port: number): string {
  return `https://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function metadataOf({owner, cluster}: PlanBuilder, node: Pick<ObservedNode, 'pool' | 'host'>): NodeMetadata {
  const ours = {[OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: node.pool.name};
  return {labels: {...labelsOf(node), ...ours}, taints: taintsOf(node)};
}
