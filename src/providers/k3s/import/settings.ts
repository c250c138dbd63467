// Which of the nodes' k3s settings go in the pools file. Adoption leaves all of them on the hosts; those in the file
// also reach the hosts that join later.
import {sameJson, type JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {labels, parseTaint, type Labels} from '../../../config/labels.ts';
import {unlessEmpty} from '../../importer.ts';
import {k3sConfig, registries, type K3sConfig} from '../config/settings.ts';
import {mergeConfigs, parseConfig, parseFlags, valuesOf} from '../observe/config-files.ts';
import {looksSecret} from '../looks-secret.ts';
import {UNKNOWN, type InventoryHost} from './inventory/inventory.ts';

/** Settings for joining the cluster and for a node's identity. */
const JOIN_KEYS = /^(t|(agent-)?token(-file)?|server|cluster-init|node-(name|label|taint)|with-node-id)$/;
const PER_HOST_KEYS = /^(node-(ip|external-ip|(in|ex)ternal-dns)|(advertise|bind)-address)$/;

/** The k3s settings that the inventory specifies for a host. */
export function inventorySettings({flags = [], config = {}}: InventoryHost): K3sConfig {
  // A secret that starts with a dash would be mistaken for the next flag.
  const followsSecret = (before = '') => /^-[-\w]+$/.test(before) && (before === '-t' || looksSecret(before));
  const words = flags.filter((_, index) => !followsSecret(flags[index - 1]));
  return mergeConfigs([parseConfig(JSON.stringify(config)), parseFlags(words)]);
}

/** The keys of one pool, from the settings of each of its nodes. */
export function sharedSettings(all: readonly K3sConfig[], note: (text: string) => void) {
  const config: K3sConfig = {};
  const omitted = new Map<string, string[]>();
  for (const key of new Set(all.flatMap(Object.keys).filter(each => !JOIN_KEYS.test(each)))) {
    const value = all[0]?.[key];
    const reason = reasonToOmit(
      key,
      all.map(own => valuesOf(own[key])),
    );
    if (reason) omitted.set(reason, [...(omitted.get(reason) ?? []), key]);
    else if (value !== undefined) config[key] = value;
  }
  const shared = (key: string) => {
    const each = all.map(own =>
      valuesOf(own[key])
        .flatMap(value => value.split(','))
        .filter(isCopyable),
    );
    const common = [...new Set(each[0])].filter(value => each.every(own => own.includes(value)));
    if (each.flat().some(value => !common.includes(value)))
      omitted.set(DIFFERS, [...(omitted.get(DIFFERS) ?? []), key]);
    return common;
  };
  const keys = {
    labels: unlessEmpty(labelsOf(shared('node-label'))),
    taints: unlessEmpty(shared('node-taint').filter(parseTaint)),
    config: unlessEmpty(config),
  };
  for (const [reason, names] of omitted)
    note(`kept on the hosts, but not in the file, ${reason}: ${list(names.sort())}.`);
  return keys;
}

const DIFFERS = 'because it differs between hosts';

function reasonToOmit(key: string, values: string[][]): string | undefined {
  if ([key, ...values.flat()].some(looksSecret)) return 'because it may contain a secret';
  if (values.flat().some(value => value.includes(UNKNOWN))) return 'because only Ansible can evaluate it';
  if (PER_HOST_KEYS.test(key) || values.some(own => !sameJson(own, values[0]))) return DIFFERS;
  return k3sConfig.safeParse({[key]: ''}).success ? undefined : 'because a pools file cannot set it';
}

/** SkyPilot labels each worker with its address for its own lookups, so that label is not imported. */
function isCopyable(value: string): boolean {
  return !value.startsWith('skypilot-ip=');
}

function labelsOf(pairs: readonly string[]): Labels {
  const entries = pairs.map((pair): [string, string] => [pair.replace(/=.*/, ''), pair.replace(/^[^=]*=?/, '')]);
  return Object.fromEntries(entries.filter(entry => labels.safeParse(Object.fromEntries([entry])).success));
}

/** All or nothing: partial registries in the file would overwrite the complete registries.yaml on the hosts. */
export function sharedRegistries(all: readonly unknown[], note: (text: string) => void): JsonObject | undefined {
  if (all.every(own => own === undefined)) return undefined;
  const content = registries.safeParse(all[0]).data;
  const text = JSON.stringify(content) ?? '';
  if (content && all.every(own => sameJson(own, all[0])) && !looksSecret(text) && !text.includes(UNKNOWN)) {
    return unlessEmpty(content);
  }
  note(
    'registries.yaml is kept on the hosts, but not in the file, because it contains credentials or differs between hosts.',
  );
  return undefined;
}
