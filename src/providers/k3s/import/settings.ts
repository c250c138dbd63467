// Which of the nodes' k3s settings go in the pools file. Adoption leaves all of them on the hosts; those in the file
// also reach the hosts that join later.
import {isIP} from 'node:net';
import {isRecord, isScalar, sameJson, type JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {dataDirProblem} from '../../../config/data-dir.ts';
import {isNodeName, type Host} from '../../../config/host.ts';
import {labels, parseTaint, type Labels} from '../../../config/labels.ts';
import {unlessEmpty} from '../../importer.ts';
import {k3sConfig, registries, type K3sConfig} from '../config/settings.ts';
import {holdsSecret, isSecretName} from '../looks-secret.ts';
import {isSecretFlag, mergeConfigs, parseFlags, takesAnyWord, valuesOf} from '../observe/config-files.ts';
import {dataDirIn} from '../diff/data-dir.ts';
import {UNKNOWN, type InventoryHost} from './inventory/inventory.ts';

/** Settings for joining the cluster, and for a node's identity and files. */
const JOIN_KEYS =
  /^(t|(agent-)?token(-file)?|server|cluster-init|node-(name|ip|label|taint)|with-node-id|data-dir|config)$/;
const PER_HOST_KEYS = /^(node-(external-ip|(in|ex)ternal-dns)|(advertise|bind)-address)$/;

/** Stands for a value that is neither text nor a list of text, so that its key is named and not imported. */
const NOT_TEXT = '\0';
/** A flag that may or may not be given. */
const UNDECIDED_FLAG = /^(--?([-a-z0-9]+))\u{fffd}.*/su;

/** The k3s settings that the inventory specifies for a host. */
export function inventorySettings({flags = [], config = {}}: InventoryHost): K3sConfig {
  const words = flags.flatMap((word, index) => {
    const before = UNDECIDED_FLAG.exec(flags[index - 1] ?? '')?.[2] ?? '';
    const isFollowedByValue = !isUnknown(word) && /^[^-]/.test(flags[index + 1] ?? '');
    if (!takesAnyWord(before) || isFollowedByValue) return word.replace(UNDECIDED_FLAG, `$1=${UNKNOWN}`);
    // The word is either a flag or the undecided flag's value. It is named, unless that value would be a secret.
    return isSecretFlag(before) ? [] : word.replace(/^(--?[-a-z0-9]+).*/s, `$1=${UNKNOWN}`);
  });
  return mergeConfigs([settingsIn(config), parseFlags(words)]);
}

function settingsIn(config: Record<string, unknown>): K3sConfig {
  const entries = Object.entries(config).flatMap(([key, value]): [string, K3sConfig[string]][] => {
    const items = [value].flat().filter(item => item !== null);
    if (isScalar(value)) return [[key, value]];
    return value === null ? [] : [[key, items.map(item => (isScalar(item) ? item : NOT_TEXT))]];
  });
  return Object.fromEntries(entries);
}

/** A host's own keys, and the names of the settings that they cannot express. */
export function identityOf(settings: K3sConfig = {}): {
  keys: Pick<Host, 'name' | 'dataDir'> & {nodeIp?: string | string[]};
  omitted: string[];
} {
  const name = valuesOf(settings['node-name']).at(-1)?.toLowerCase();
  const address = valuesOf(settings['node-ip']).join(',');
  const hasSuffix = valuesOf(settings['with-node-id']).some(value => value !== 'false');
  const folder = dataDirIn(settings);
  const keys = {
    name: name && isNodeName(name) && !hasSuffix ? name : undefined,
    nodeIp: isIP(address) ? address : dualStackIn(address),
    dataDir: folder && !isUnknown(folder) && !dataDirProblem(folder) ? folder : undefined,
  };
  const omitted = [
    name && !keys.name && 'node-name',
    address && !keys.nodeIp && 'node-ip',
    hasSuffix && 'with-node-id',
    folder && !keys.dataDir && 'data-dir',
  ];
  return {keys, omitted: omitted.flatMap(key => key || [])};
}

function dualStackIn(value: string): string[] | undefined {
  const addresses = value.split(',');
  return addresses
    .map(isIP)
    .toSorted((a, b) => a - b)
    .join() === '4,6'
    ? addresses
    : undefined;
}

/** The keys of one pool, from the settings of each of its nodes. */
export function sharedSettings(all: readonly K3sConfig[], note: (text: string) => void) {
  const config: K3sConfig = {};
  const omitted = new Map<string, string[]>();
  const omit = (reason: string, key: string) =>
    omitted.set(reason, [...new Set([...(omitted.get(reason) ?? []), key])]);
  for (const key of new Set(all.flatMap(Object.keys).filter(each => !JOIN_KEYS.test(each)))) {
    const value = all[0]?.[key];
    const reason = reasonToOmit(
      key,
      all.map(own => valuesOf(own[key])),
    );
    if (reason) omit(reason, key);
    else if (value !== undefined) config[key] = value;
  }
  const reasonFor = (values: string[]) => reasonUnread(values) ?? NO_KEY;
  for (const own of all) for (const key of identityOf(own).omitted) omit(reasonFor(valuesOf(own[key])), key);
  const shared = (key: string, isValid: (value: string) => unknown) => {
    const each = all.map(own =>
      valuesOf(own[key])
        .flatMap(value => value.split(','))
        .filter(isCopyable),
    );
    const common = new Set(each[0]?.filter(value => isValid(value) && each.every(own => own.includes(value))));
    for (const value of each.flat()) if (!common.has(value)) omit(isValid(value) ? DIFFERS : reasonFor([value]), key);
    return [...common];
  };
  const keys = {
    labels: unlessEmpty(labelsOf(shared('node-label', pair => labels.safeParse(labelsOf([pair])).success))),
    taints: unlessEmpty(shared('node-taint', parseTaint)),
    config: unlessEmpty(config),
  };
  for (const [reason, names] of omitted)
    note(`kept on the hosts, but not in the file, ${reason}: ${list(names.sort())}.`);
  return keys;
}

const DIFFERS = 'because it differs between hosts';
const NEEDS_ANSIBLE = 'because only Ansible can evaluate it';
const NO_KEY = 'because a pools file cannot set it';

const isUnknown = (value: string) => value.includes(UNKNOWN);

function reasonUnread(values: string[]): string | undefined {
  if (values.includes(NOT_TEXT)) return 'because it is neither text nor a list of text';
  return values.some(isUnknown) ? NEEDS_ANSIBLE : undefined;
}

function reasonToOmit(key: string, values: string[][]): string | undefined {
  if (isSecretName(key) || holdsSecret(values)) return 'because it may contain a secret';
  const unread = reasonUnread(values.flat());
  if (unread) return unread;
  if (PER_HOST_KEYS.test(key) || values.some(own => !sameJson(own, values[0]))) return DIFFERS;
  return k3sConfig.safeParse({[key]: ''}).success ? undefined : NO_KEY;
}

/** SkyPilot labels each worker with its address for its own lookups, so that label is not imported. */
function isCopyable(value: string): boolean {
  return !value.startsWith('skypilot-ip=');
}

function labelsOf(pairs: readonly string[]): Labels {
  const entries = pairs.map((pair): [string, string] => [pair.replace(/=.*/, ''), pair.replace(/^[^=]*=?/, '')]);
  return Object.fromEntries(entries);
}

/** All or nothing: partial registries in the file would overwrite the complete registries.yaml on the hosts. */
export function sharedRegistries(all: readonly unknown[], note: (text: string) => void): JsonObject | undefined {
  if (all.every(own => own === undefined)) return undefined;
  const content = registries.safeParse(all[0]).data;
  const reason = reasonToOmitRegistries(all);
  if (!reason) return unlessEmpty(content ?? {});
  note(`registries.yaml is kept on the hosts, but not in the file, ${reason}.`);
  return undefined;
}

function reasonToOmitRegistries(all: readonly unknown[]): string | undefined {
  // The keys below "mirrors" and "configs" are registries' names, which may hold any word.
  const below = (value: unknown) => (isRecord(value) ? Object.values(value) : [value]);
  if (holdsSecret(all.flatMap(below).flatMap(below))) return 'because it contains credentials';
  if (isUnknown(JSON.stringify(all))) return NEEDS_ANSIBLE;
  if (all.some(own => !sameJson(own, all[0]))) return DIFFERS;
  return registries.safeParse(all[0]).success ? undefined : NO_KEY;
}
