import {configOf} from '../config/host-settings.ts';
import type {K3sConfig} from '../config/settings.ts';
import {mergeConfigs} from './config-files.ts';
import type {ObservedHost} from './state.ts';

/** The settings that a host's k3s has once the pools file is applied: the file's, over those that are on the host. */
export function plannedConfigOf(listed: Pick<ObservedHost, 'pool' | 'host' | 'facts'>): K3sConfig {
  return mergeConfigs([listed.facts?.k3s?.own ?? listed.facts?.config ?? {}, configOf(listed)]);
}
