// The k3s config files that nodepool writes, and how k3s merges them with the host's other files.
import {loadAll} from 'js-yaml';
import type {JsonObject} from '../../../base/json.ts';
import {freeForm, settingNameOf, type K3sConfig} from '../config/settings.ts';
import {isSecretName} from '../looks-secret.ts';

const FOLDER = '/etc/rancher/k3s';

export const FILES = {
  /** The node's identity and join settings. */
  node: `${FOLDER}/config.yaml.d/40-nodepool-node.yaml`,
  etcd: `${FOLDER}/config.yaml.d/41-nodepool-etcd.yaml`,
  /** The pools file's `config` or `serverConfig`. */
  settings: `${FOLDER}/config.yaml.d/50-nodepool.yaml`,
  /** The keys of `serverConfig` that are secrets. */
  secrets: `${FOLDER}/config.yaml.d/60-nodepool-secrets.yaml`,
  registries: `${FOLDER}/registries.yaml`,
  proxy: `${FOLDER}/nodepool-proxy.env`,
  token: `${FOLDER}/nodepool-token`,
  agentToken: `${FOLDER}/nodepool-agent-token`,
};

const HEADER = '# Written by nodepool';
export const HEADER_LINE = `${HEADER} from its pools file. Changes made here are undone.`;

/** Empty for no settings, which removes the file. Values are JSON, which every YAML reader takes the same way. */
export function settingsText(settings: JsonObject): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const lines = given.map(([key, value]) => {
    return `${/^[a-z][-a-z0-9]*\+?$/.test(key) ? key : JSON.stringify(key)}: ${JSON.stringify(value)}\n`;
  });
  return lines.length > 0 ? `${HEADER_LINE}\n${lines.sort().join('')}` : '';
}

export function isWrittenByUs(text: string): boolean {
  return text.startsWith(HEADER);
}

/** Undefined if it is invalid. As in Go's parsers, the last of a repeated key wins. */
export function parseYaml(text: string): JsonObject | undefined {
  try {
    return freeForm.parse(loadAll(text, {json: true, maxAliases: 30})[0] ?? {});
  } catch {
    return undefined;
  }
}

/** A setting as k3s gets it: `a` and `[a]` are the same, and so are `true` and `"true"`. */
export function valuesOf(value: K3sConfig[string] | undefined): string[] {
  return [value ?? []].flat().map(String);
}

/** The last file wins, except where its key ends in `+`. */
export function mergeConfigs(configs: readonly K3sConfig[]): K3sConfig {
  const merged = new Map<string, K3sConfig[string]>();
  for (const [typed, value] of configs.flatMap(config => Object.entries(config))) {
    const key = settingNameOf(typed);
    merged.set(key, key === typed ? value : [...valuesOf(merged.get(key)), ...valuesOf(value)]);
  }
  return Object.fromEntries(merged);
}

export const SHORT_FLAGS: Record<string, string> = {s: 'server', d: 'data-dir', c: 'config', i: 'node-ip'};

/** On the command line these add to the config files' values. Any other flag replaces them. */
export const LIST_FLAG =
  /-arg$|^(disable|tls-san|node-(label|taint|ip|external-ip|(in|ex)ternal-dns)|(cluster|service)-cidr|cluster-dns|airgap-extra-registry)$/;

const FLAG = /^--?([a-z][-a-z0-9]*)(?:=(.*))?$/s;

export const isSecretFlag = (name: string) => name === 't' || isSecretName(name);

/** k3s takes the next word for the value of any flag but a switch. These are the flags whose value may resemble a flag. */
export const takesAnyWord = (name: string) => name.endsWith('-arg') || isSecretFlag(name);

/** `--a b`, `--a=b` and a bare `--a`, as settings. */
export function parseFlags(words: readonly string[]): K3sConfig {
  const flags = new Map<string, K3sConfig[string]>();
  const rest = [...words];
  while (rest.length > 0) {
    const [, name, joined] = FLAG.exec(rest.shift() ?? '') ?? [];
    if (name === undefined) continue;
    const hasValue = takesAnyWord(name) || !/^-\D/.test(rest[0] ?? '');
    const value = joined ?? (hasValue ? rest.shift() : undefined) ?? true;
    const key = SHORT_FLAGS[name] ?? name;
    flags.set(key, flags.has(key) ? [...valuesOf(flags.get(key)), String(value)] : value);
  }
  return Object.fromEntries(flags);
}
