// A node's settings, labels and taints: its pool's, with its host's own added.
import type {Labels, Taint} from '../../../config/labels.ts';
import type {Path} from '../../../config/yaml/spans.ts';
import type {K3sHost} from './host-keys.ts';
import {settingNameOf, type K3sConfig} from './settings.ts';

interface ListedHost {
  pool: {config: K3sConfig; labels: Labels; taints: Taint[]};
  host: K3sHost;
}

/** Whether k3s takes the flag several times. */
export const isRepeatable = (key: string) => /-arg$|^(disable|tls-san)$/.test(key);

export function configOf({pool, host}: ListedHost): K3sConfig {
  return addConfig(pool.config, host.config);
}

export function labelsOf({pool, host}: ListedHost): Labels {
  return {...pool.labels, ...host.labels};
}

export function taintsOf({pool, host}: ListedHost): Taint[] {
  return addTaints(pool.taints, host.taints);
}

/** Where the host itself states a key of `configOf`, if it does. */
export function ownSettingPath({configPaths = {}}: K3sHost, key: string): Path | undefined {
  return Object.entries(configPaths).find(([own]) => settingNameOf(own) === settingNameOf(key))?.[1];
}

/** For a host that is in a range, and is listed again with keys of its own. */
export function mergeHosts(ofRange: K3sHost, own: K3sHost): K3sHost {
  return {
    ...ofRange,
    ...own,
    ...(ofRange.labels && {labels: {...ofRange.labels, ...own.labels}}),
    ...(ofRange.taints && {taints: addTaints(ofRange.taints, own.taints)}),
    ...(ofRange.config && {
      config: addConfig(ofRange.config, own.config),
      configPaths: {...ofRange.configPaths, ...own.configPaths},
    }),
  };
}

/** A repeatable flag and a key that ends in `+` add their values. Any other key replaces the value. */
function addConfig(base: K3sConfig, added: K3sConfig = {}): K3sConfig {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(added)) {
    const earlier = [...merged].findLast(([other]) => settingNameOf(other) === settingNameOf(key));
    if (earlier && (key.endsWith('+') || isRepeatable(key))) {
      merged.set(earlier[0], [earlier[1], value].flat());
    } else {
      if (earlier) merged.delete(earlier[0]);
      merged.set(key, value);
    }
  }
  return Object.fromEntries(merged);
}

/** Kubernetes allows one taint for each key and effect. */
function addTaints(base: Taint[], added: Taint[] = []): Taint[] {
  return [
    ...base.filter(taint => !added.some(({key, effect}) => key === taint.key && effect === taint.effect)),
    ...added,
  ];
}
