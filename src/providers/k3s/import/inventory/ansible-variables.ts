import {isRecord} from '../../../../base/json.ts';
import {isSecretName} from '../../looks-secret.ts';
import {readEmbeddedYaml} from './ansible-data.ts';
import type {AnsibleVariables} from './ansible-groups.ts';
import {ENCRYPTED, type AnsibleHost} from './ansible-inventory.ts';
import {textOf} from './foreign-yaml.ts';
import {UNKNOWN} from './inventory.ts';
import {renderTemplate} from './jinja.ts';

/** Facts, and the variables that Ansible sets during a play. */
const RUN_TIME = /^(ansible_|inventory_|playbook_|play_|role_)|^(hostvars|vars|omit|environment)$/;
/** Stands for a secret that is set. It differs from `UNKNOWN` so that `is defined` can be answered. */
const WITHHELD = UNKNOWN + UNKNOWN;

/** What the templates of every host can refer to. */
interface Shared {
  groups: Record<string, string[]>;
  hosts: ReadonlyMap<string, HostVariables>;
}

/** A host's variables. It remembers which were used, so that the others can be listed. */
export class HostVariables {
  readonly #host: AnsibleHost;
  readonly #shared: Shared;
  readonly #special: AnsibleVariables;
  readonly #values = new Map<string, unknown>();
  readonly #used = new Set<string>();
  readonly #unresolved = new Set<string>();

  constructor(name: string, host: AnsibleHost, shared: Shared) {
    this.#host = {...host, variables: {ansible_host: name, ...host.variables}};
    this.#shared = shared;
    this.#special = {
      inventory_hostname: name,
      inventory_hostname_short: /^[\d.]+$/.test(name) ? name : name.split('.')[0],
      group_names: host.groupNames,
      groups: shared.groups,
    };
  }

  /** The variables that no host used, and those that could not be resolved for some host. */
  static unusedNames(hosts: readonly HostVariables[]): string[] {
    const used = new Set(hosts.flatMap(host => [...host.#used]));
    return hosts.flatMap(host =>
      Object.entries(host.#host.variables).flatMap(([name, value]) =>
        (value ?? '') !== '' && (host.#unresolved.has(name) || !used.has(name)) ? name : [],
      ),
    );
  }

  /** The first of these that is set, with `UNKNOWN` for each part that only Ansible can evaluate. */
  text(...names: string[]): string | undefined {
    for (const name of names) this.#used.add(name);
    return names.map(name => flatten(this.#valueOf(name))).find(value => value !== undefined);
  }

  /** Like `text`, but a value that is partly unknown is marked as unresolved and returned as undefined. */
  known(...names: string[]): string | undefined {
    const value = this.text(...names);
    return value?.includes(UNKNOWN) ? this.markUnresolved(...names) : value;
  }

  markUnresolved(...names: string[]): undefined {
    for (const name of names) this.#unresolved.add(name);
  }

  /** A variable that holds a YAML document. */
  document(name: string): Record<string, unknown> | undefined {
    const text = this.text(name);
    if (text?.includes(UNKNOWN)) this.markUnresolved(name);
    try {
      // A line that is wholly unknown is not valid YAML, and would cost the other lines.
      const value = readEmbeddedYaml(name, text?.replace(/^\u{fffd}+$/gmu, '') ?? '');
      return isRecord(value) ? value : value === null ? undefined : this.markUnresolved(name);
    } catch {
      return this.markUnresolved(name);
    }
  }

  #valueOf(name: string): unknown {
    if (!Object.hasOwn(this.#host.variables, name)) return undefined;
    if (!this.#values.has(name)) {
      // This is what a variable that refers to itself finds.
      this.#values.set(name, UNKNOWN);
      this.#values.set(name, this.#render(this.#host.variables[name]));
    }
    return this.#values.get(name);
  }

  #render(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(item => this.#render(item));
    if (isRecord(value)) return mapValues(value, item => this.#render(item));
    if (typeof value !== 'string') return value;
    if (ENCRYPTED.test(value)) return UNKNOWN;
    return renderTemplate(value, (name, host) => {
      const owner = host === undefined ? this : this.#shared.hosts.get(host);
      return owner ? owner.#lookup(name) : undefined;
    });
  }

  /** A variable as a template sees it. A secret is withheld, as it could reach the pools file under another name. */
  #lookup(name: string): unknown {
    if (Object.hasOwn(this.#special, name)) return this.#special[name];
    const value = this.#valueOf(name);
    if (value === undefined) return RUN_TIME.test(name) || this.#host.hasVault ? UNKNOWN : undefined;
    if (!isSecretName(name) || typeof value === 'boolean') this.#used.add(name);
    return withoutSecrets(value, name);
  }
}

function withoutSecrets(value: unknown, name: string): unknown {
  if (isSecretName(name) && typeof value !== 'boolean' && (value ?? '') !== '') return WITHHELD;
  if (Array.isArray(value)) return value.map(item => withoutSecrets(item, ''));
  return isRecord(value) ? mapValues(value, withoutSecrets) : value;
}

function mapValues(record: Record<string, unknown>, map: (value: unknown, key: string) => unknown) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

function flatten(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.flatMap(item => flatten(item) ?? []).join(' ');
  return isRecord(value) ? JSON.stringify(value, undefined, 1) : textOf(value);
}
