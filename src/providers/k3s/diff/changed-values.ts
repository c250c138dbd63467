// The old and new values that a plan shows for an update, under the keys of the pools file.
import {isRecord, type JsonObject} from '../../../base/json.ts';
import {formatTaint} from '../../../config/labels.ts';
import {metadataChanges} from '../../../kubernetes/node-metadata.ts';
import type {ChangedValue} from '../../../plan/plan.ts';
import {SERVERS} from '../config/cluster.ts';
import {ownSettingPath} from '../config/host-settings.ts';
import type {K3sConfig} from '../config/settings.ts';
import {HIDDEN, holdsSecret, isSecretName} from '../looks-secret.ts';
import {mergeConfigs, valuesOf} from '../observe/config-files.ts';
import type {K3sInstallation} from '../observe/host-facts.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {proxyValuesOf} from './proxy.ts';
import {secretValuesOf} from './secret-files.ts';
import {changedKeys} from './settings.ts';
import type {Update} from './tasks.ts';

export function changedValuesOf(
  {pool, host, facts, kubeNode}: ObservedNode,
  k3s: K3sInstallation,
  work: Update,
): ChangedValue[] {
  const {settings, node, registries} = work.files;
  const version = work.versions.at(-1);
  const sectionOf = (key: string) => (pool.name === SERVERS && !ownSettingPath(host, key) ? 'serverConfig' : 'config');
  const metadata = kubeNode && metadataChanges(kubeNode, work);
  const values: ChangedValue[] = [
    ...(version ? [{key: 'version', before: kubeNode?.version ?? k3s.version ?? null, after: version}] : []),
    ...(settings ? settingValues(sectionOf, k3s, settings) : []),
    ...(node ? [{key: 'nodeIp', before: textOf(k3s.node['node-ip']), after: textOf(node['node-ip'])}] : []),
    ...(registries ? mirrorValues(k3s.registries?.content, registries) : []),
    ...proxyValuesOf(facts.proxy, work.files.proxy),
    ...secretValuesOf(work.files, k3s),
    ...(metadata?.labels.map(({key, ...change}) => ({key: `labels.${key}`, ...change})) ?? []),
    ...(metadata?.taints
      ? [{key: 'taints', before: textOf(metadata.taints.map(formatTaint)), after: textOf(work.taints.map(formatTaint))}]
      : []),
  ];
  return values.filter(({before, after}) => before !== after || before?.includes(HIDDEN));
}

/** What an adopted host's own files set is in force wherever the pools file says nothing, so it is part of both values. */
function settingValues(
  sectionOf: (key: string) => string,
  {own, settings: present}: K3sInstallation,
  wanted: K3sConfig,
): ChangedValue[] {
  const [before, after] = [mergeConfigs([own, present]), mergeConfigs([own, wanted])];
  return changedKeys(before, after).map(key => {
    const show = (value: K3sConfig[string] | undefined) => textOf(valuesOf(value).map(each => masked(key, each)));
    return {key: `${sectionOf(key)}.${key}`, before: show(before[key]), after: show(after[key])};
  });
}

/** Only the mirrors' endpoints: the rest of a host's registries.yaml may hold credentials. */
function mirrorValues(before: unknown, after: JsonObject): ChangedValue[] {
  const [old, wanted] = [endpointsOf(before), endpointsOf(after)];
  return changedKeys(old, wanted).map(name => {
    const show = (urls: K3sConfig[string] | undefined) => textOf(valuesOf(urls).map(url => masked('', url)));
    return {key: `registries.mirrors.${name}.endpoint`, before: show(old[name]), after: show(wanted[name])};
  });
}

function endpointsOf(registries: unknown): K3sConfig {
  const mirrors = isRecord(registries) && isRecord(registries.mirrors) ? Object.entries(registries.mirrors) : [];
  return Object.fromEntries(
    mirrors.map(([name, mirror]) => {
      const urls: unknown[] = isRecord(mirror) && Array.isArray(mirror.endpoint) ? mirror.endpoint : [];
      return [name, urls.filter(url => typeof url === 'string')];
    }),
  );
}

function masked(key: string, value: string): string {
  if (isSecretName(key)) return HIDDEN;
  return holdsSecret(value) ? `${/^[-\w]+=/.exec(value)?.[0] ?? ''}${HIDDEN}` : value;
}

function textOf(value: K3sConfig[string] | undefined): string | null {
  return valuesOf(value).join(', ') || null;
}
