import {isRecord} from '../../../../base/json.ts';
import {looksSecret} from '../../looks-secret.ts';
import type {AnsibleVariables} from './ansible-groups.ts';
import {readForeignYaml, textOf} from './foreign-yaml.ts';
import {UNKNOWN} from './inventory.ts';

/** The limit on `{{ name }}` substitutions in one value, which stops variables that refer to each other. */
const MAX_SUBSTITUTIONS = 50;

/** A host's variables. It remembers which were used, so that the others can be listed. */
export class HostVariables {
  readonly #variables: AnsibleVariables;
  readonly #used = new Set(['inventory_hostname']);
  readonly #unresolved = new Set<string>();

  constructor(host: string, variables: AnsibleVariables) {
    this.#variables = {inventory_hostname: host, ansible_host: host, ...variables};
  }

  /** The variables that no host used, and those that could not be resolved for some host. */
  static unusedNames(hosts: readonly HostVariables[]): string[] {
    const used = new Set(hosts.flatMap(host => [...host.#used]));
    return hosts.flatMap(host =>
      Object.entries(host.#variables).flatMap(([name, value]) =>
        (value ?? '') !== '' && (host.#unresolved.has(name) || !used.has(name)) ? name : [],
      ),
    );
  }

  /** The first of these that is set, with `UNKNOWN` for each expression that is more than a variable's name. */
  text(...names: string[]): string | undefined {
    for (const name of names) this.#used.add(name);
    return names.map(name => this.#expand(name, {left: MAX_SUBSTITUTIONS})).find(value => value !== undefined);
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
    try {
      const value = text === undefined ? undefined : readForeignYaml(name, text).value;
      return isRecord(value) ? value : this.markUnresolved(name);
    } catch {
      return this.markUnresolved(name);
    }
  }

  #expand(name: string, budget: {left: number}): string | undefined {
    const text = flatten(Object.hasOwn(this.#variables, name) ? this.#variables[name] : undefined);
    if (text !== undefined && /\{%|^\s*\$ANSIBLE_VAULT/.test(text)) return UNKNOWN;
    return text?.replace(/\{\{([^{}]*)\}\}|\{\{.*/gs, (_, expression?: string) => {
      const other = expression?.trim() ?? '';
      if (looksSecret(other) || !Object.hasOwn(this.#variables, other) || budget.left-- <= 0) return UNKNOWN;
      this.#used.add(other);
      return this.#expand(other, budget) ?? '';
    });
  }
}

function flatten(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.flatMap(item => textOf(item) ?? []).join(' ');
  return isRecord(value) ? JSON.stringify(value, undefined, 1) : textOf(value);
}
