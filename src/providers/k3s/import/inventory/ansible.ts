// An inventory of k3s-ansible, in YAML or INI.
import {UserError} from '../../../../base/errors.ts';
import {isRecord} from '../../../../base/json.ts';
import {list} from '../../../../base/text.ts';
import {isAddress} from '../../../../config/host.ts';
import {SERVERS} from '../../config/cluster.ts';
import {looksSecret} from '../../looks-secret.ts';
import type {AnsibleGroups, AnsibleVariables} from './ansible-groups.ts';
import {readAnsibleHost} from './ansible-host.ts';
import {isIni, readIniInventory} from './ansible-ini.ts';
import {HostVariables} from './ansible-variables.ts';
import {readYamlInventory} from './ansible-yaml.ts';
import {readForeignYaml, textOf} from './foreign-yaml.ts';
import {WORKERS, type Inventory} from './inventory.ts';

/** A file under `group_vars` or `host_vars`, beside the inventory. */
export interface VariablesFile {
  /** Such as `group_vars/all`. */
  of: string;
  path: string;
  content: string;
}

const ROLE_GROUPS = {
  server: /^(k3s[-_])?(server|master|control[-_]?plane)s?$/,
  agent: /^(k3s[-_])?(agent|node|worker)s?$/,
};

/** These configure Ansible itself, so leaving them out needs no note. */
const RUNNER_VARIABLES = /^(ansible_(become|become_method|python_interpreter)|(server|agent)_group|user_kubectl)$/;
const ENCRYPTED = /^\s*\$ANSIBLE_VAULT/;

export function parseAnsible(path: string, text: string, files: VariablesFile[] = []): Inventory {
  if (ENCRYPTED.test(text)) throw new UserError(`${path} is encrypted. Import a copy from "ansible-vault view".`);
  const groups = isIni(text) ? readIniInventory(path, text) : readYamlInventory(path, text);
  const notes: string[] = [];
  const everyHost = variablesByHost(groups, readVariablesFiles(files, groups, notes));
  const [servers, agents] = [membersWithRole('server', groups, everyHost), membersWithRole('agent', groups, everyHost)];
  if (servers.size === 0) {
    throw new UserError(`${path} has no hosts in a group "server" or "master". Set server_group to your group's name.`);
  }

  const members = [...groups.hosts].flatMap(([name, {position}]) => {
    const pool = servers.has(name) ? SERVERS : agents.get(name);
    if (pool === undefined) return [];
    const variables = new HostVariables(name, everyHost.get(name) ?? {});
    return [{variables, host: readAnsibleHost(variables, pool, position)}];
  });
  const others = [...groups.hosts.keys()].filter(name => !servers.has(name) && !agents.has(name));
  if (others.length > 0)
    notes.push(`Not imported, because they are neither servers nor agents: ${list(others, {max: 10})}.`);

  const hosts = members.map(({host}) => host);
  // The default api_endpoint is an expression for the first server, which needs no `apiAddress`.
  const [endpoint = ''] = members.map(({variables}) => variables.text('api_endpoint', 'apiserver_endpoint'));
  const [name = 'k3s'] = members.map(({variables}) => variables.known('cluster_context'));
  const isOwnAddress = isAddress(endpoint) && !hosts.some(({target}) => target.address === endpoint);
  notes.push(...unusedNotes(HostVariables.unusedNames(members.map(({variables}) => variables))));
  return {tool: 'ansible', clusters: [{name, hosts, apiAddress: isOwnAddress ? endpoint : undefined}], notes};
}

function readVariablesFiles(
  files: VariablesFile[],
  groups: AnsibleGroups,
  notes: string[],
): Map<string, AnsibleVariables> {
  const read = new Map<string, AnsibleVariables>();
  for (const {of, path, content} of files) {
    const [folder, name = ''] = of.split('/');
    if (name !== 'all' && !(folder === 'group_vars' ? groups.groups : groups.hosts).has(name)) continue;
    if (ENCRYPTED.test(content)) notes.push(`${path} is encrypted, and was not read.`);
    const {value} = readForeignYaml(path, content);
    if (isRecord(value)) read.set(of, {...read.get(of), ...value});
  }
  return read;
}

/** In Ansible's order of precedence. */
function variablesByHost(groups: AnsibleGroups, files: Map<string, AnsibleVariables>): Map<string, AnsibleVariables> {
  const ranked = groups.ranked();
  const entries = [...groups.hosts].map(([host, {variables}]): [string, AnsibleVariables] => {
    const own = ranked.filter(group => group.has(host));
    const layers = [
      ...own.map(group => group.variables),
      ...own.map(group => files.get(`group_vars/${group.name}`)),
      variables,
      files.get(`host_vars/${host}`),
    ];
    return [host, Object.fromEntries(layers.flatMap(layer => Object.entries(layer ?? {})))];
  });
  return new Map(entries);
}

/** Maps each host with the role to its pool: the child group that lists it, if there is one. */
function membersWithRole(role: 'server' | 'agent', groups: AnsibleGroups, everyHost: Map<string, AnsibleVariables>) {
  const stated = [...everyHost.values()].map(variables => textOf(variables[`${role}_group`])).find(Boolean);
  const matching = [...groups.groups.keys()].filter(name => ROLE_GROUPS[role].test(name));
  // k3s-ansible uses one group per role. Another match, such as "nodes", may hold machines outside the cluster.
  const name = stated ?? (matching.includes(role) ? role : (matching[0] ?? role));
  return new Map([...groups.membersOf(name)].map(([host, group]) => [host, group === name ? WORKERS : group]));
}

function unusedNotes(unused: string[]): string[] {
  const names = [...new Set(unused)].filter(name => /^\w+$/.test(name) && !RUNNER_VARIABLES.test(name)).sort();
  const [secret, plain] = [names.filter(looksSecret), names.filter(name => !looksSecret(name))];
  const hasLoginPassword = names.some(name => /^ansible_(ssh_)?pass(word)?$/.test(name));
  return [
    secret.length > 0 && `Secrets that are not copied: ${list(secret)}. A cluster's token stays on its hosts.`,
    hasLoginPassword && 'nodepool logs in with a key, never a password. Put one on each host with ssh-copy-id.',
    plain.length > 0 && `Variables that are not imported, or only in part: ${list(plain)}.`,
  ].flatMap(note => note || []);
}
