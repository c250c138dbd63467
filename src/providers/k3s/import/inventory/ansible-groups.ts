// An Ansible inventory's groups, hosts and variables, whichever form they were written in.
import {MAX_HOSTS} from '../../../../config/host-range.ts';
import {ConfigError, type Position} from '../../../../config/problems.ts';
import {expandHostPattern} from './host-pattern.ts';

export type AnsibleVariables = Record<string, unknown>;

interface AnsibleGroup {
  hosts: Set<string>;
  children: Set<string>;
  variables: AnsibleVariables;
}

export class AnsibleGroups {
  readonly groups = new Map<string, AnsibleGroup>();
  readonly hosts = new Map<string, {variables: AnsibleVariables; position: Position}>();
  /** The keys that Ansible ignores. */
  readonly skipped: Position[] = [];

  group(name: string): AnsibleGroup {
    const group = this.groups.get(name) ?? {hosts: new Set(), children: new Set(), variables: {}};
    this.groups.set(name, group);
    return group;
  }

  addVariables(name: string, variables: AnsibleVariables): void {
    const group = this.group(name);
    group.variables = {...group.variables, ...variables};
  }

  addHosts(group: string, pattern: string, own: AnsibleVariables, position: Position): void {
    const expansion = expandHostPattern(pattern);
    if ('error' in expansion) throw new ConfigError([{...position, message: expansion.error}]);
    for (const name of expansion.names) {
      const known = this.hosts.get(name);
      const variables = {...known?.variables, ...(expansion.port && {ansible_port: expansion.port}), ...own};
      this.hosts.set(name, {position, ...known, variables});
      this.group(group).hosts.add(name);
    }
    if (this.hosts.size <= MAX_HOSTS) return;
    throw new ConfigError([{...position, message: 'the inventory is over the limit of 5,000 hosts. Split it.'}]);
  }

  /** The hosts of a group and its descendants, each mapped to the last of these groups that lists it. */
  membersOf(name: string): Map<string, string> {
    const below = new Set([name]);
    const members = new Map<string, string>();
    for (const each of below) {
      for (const host of this.groups.get(each)?.hosts ?? []) members.set(host, each);
      for (const child of this.groups.get(each)?.children ?? []) below.add(child);
    }
    return members;
  }

  /** Each group's hosts, as Ansible's `groups` variable lists them. */
  hostsByGroup(): Record<string, string[]> {
    const entries = [...this.groups.keys()].map((name): [string, string[]] => [name, [...this.membersOf(name).keys()]]);
    return {ungrouped: [], ...Object.fromEntries(entries), all: [...this.hosts.keys()]};
  }

  /** The groups in Ansible's order of variable precedence, lowest first: parents before children, then by priority and name. */
  ranked(): {name: string; variables: AnsibleVariables; has(host: string): boolean}[] {
    const depths = new Map([...this.groups.keys()].map(name => [name, 0]));
    // The bound stops cyclic groups from looping forever. No real inventory is nested this deeply.
    for (let round = 0; round < 20; round++) {
      for (const [name, {children}] of this.groups) {
        for (const child of children) depths.set(child, Math.max(depths.get(child) ?? 0, (depths.get(name) ?? 0) + 1));
      }
    }
    const names = [...this.groups.keys()].filter(name => name !== 'all').sort();
    const priorityOf = (name: string) => Number(this.group(name).variables.ansible_group_priority ?? 1);
    names.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0) || priorityOf(a) - priorityOf(b));
    return ['all', ...names].map(name => {
      const members = this.membersOf(name);
      return {name, variables: this.group(name).variables, has: host => name === 'all' || members.has(host)};
    });
  }
}
