// An inventory of k3s-ansible, in YAML or INI.
import {UserError} from '../../../../base/errors.ts';
import {list} from '../../../../base/text.ts';
import {formatEndpoint, isAddress, parseEndpoint} from '../../../../config/host.ts';
import {SERVERS} from '../../config/cluster.ts';
import {isSecretName} from '../../looks-secret.ts';
import type {AnsibleGroups} from './ansible-groups.ts';
import {readAnsibleHost} from './ansible-host.ts';
import {combineInventory, type AnsibleFiles} from './ansible-inventory.ts';
import {HostVariables} from './ansible-variables.ts';
import {UNKNOWN, WORKERS, type Inventory, type InventoryHost} from './inventory.ts';

const ROLE_GROUPS = {
  server: /^(k3s[-_])?(server|master|control[-_]?plane)s?$/,
  agent: /^(k3s[-_])?(agent|node|worker)s?$/,
};

/** These configure Ansible itself, so leaving them out needs no note. */
const RUNNER_VARIABLES =
  /^(ansible_(become|become_method|group_priority|python_interpreter)|(server|agent)_group|user_kubectl)$/;
const LOGIN_VARIABLES = /^ansible_(ssh_)?(user|port|(common_|extra_)?args)$/;

export function parseAnsible(path: string, files: AnsibleFiles): Inventory {
  const notes = [...(files.notes ?? [])];
  const {groups, hosts: listed} = combineInventory(files, notes);
  const everyHost = new Map<string, HostVariables>();
  const shared = {groups: groups.hostsByGroup(), hosts: everyHost};
  for (const [name, host] of listed) everyHost.set(name, new HostVariables(name, host, shared));
  const [servers, agents] = [membersWithRole('server', groups, everyHost), membersWithRole('agent', groups, everyHost)];
  if (servers.size === 0) {
    throw new UserError(`${path} has no hosts in a group "server" or "master". Set server_group to your group's name.`);
  }

  const members = [...groups.hosts].flatMap(([name, {position}]) => {
    const pool = servers.has(name) ? SERVERS : agents.get(name);
    const variables = everyHost.get(name);
    if (pool === undefined || !variables) return [];
    return [{variables, host: readAnsibleHost(variables, pool, position)}];
  });
  const others = [...groups.hosts.keys()].filter(name => !servers.has(name) && !agents.has(name));
  if (others.length > 0)
    notes.push(`Not imported, because they are neither servers nor agents: ${list(others, {max: 10})}.`);

  const hosts = members.map(({host}) => host);
  const first = members.find(({host}) => host.pool === SERVERS)?.variables;
  const name = first?.known('cluster_context') ?? 'k3s';
  const apiAddress = first && apiAddressOf(first, hosts, notes);
  notes.push(...unusedNotes(HostVariables.unusedNames(members.map(({variables}) => variables))));
  return {tool: 'ansible', clusters: [{name, hosts, apiAddress}], notes};
}

function apiAddressOf(variables: HostVariables, hosts: InventoryHost[], notes: string[]): string | undefined {
  const names = ['api_endpoint', 'apiserver_endpoint'];
  const endpoint = variables.known(...names);
  const port = variables.text('api_port') ?? '6443';
  // The default api_endpoint is the first server, which needs no `apiAddress`.
  if (endpoint === undefined || hosts.some(({target}) => target.address === endpoint)) {
    return port === '6443' ? undefined : variables.markUnresolved('api_port');
  }
  const address = port === '6443' ? endpoint : formatEndpoint({address: endpoint, port: Number(port)});
  if (isAddress(endpoint) && parseEndpoint(address)) return address;
  notes.push('The API endpoint is not imported, because it is not an address and a port.');
  return variables.markUnresolved(...names);
}

/** Maps each host with the role to its pool: the child group that lists it, if there is one. */
function membersWithRole(role: 'server' | 'agent', groups: AnsibleGroups, everyHost: Map<string, HostVariables>) {
  const stated = [...everyHost.values()].map(variables => variables.text(`${role}_group`)).find(Boolean);
  if (stated?.includes(UNKNOWN))
    throw new UserError(`Only Ansible can evaluate ${role}_group. Replace it with the group's name.`);
  const matching = [...groups.groups.keys()].filter(name => ROLE_GROUPS[role].test(name));
  // k3s-ansible uses one group per role. Another match, such as "nodes", may hold machines outside the cluster.
  const name = stated ?? (matching.includes(role) ? role : (matching[0] ?? role));
  return new Map([...groups.membersOf(name)].map(([host, group]) => [host, group === name ? WORKERS : group]));
}

function unusedNotes(unused: string[]): string[] {
  const names = [...new Set(unused)].filter(name => /^\w+$/.test(name) && !RUNNER_VARIABLES.test(name)).sort();
  const [secret, plain] = [names.filter(isSecretName), names.filter(name => !isSecretName(name))];
  const login = names.filter(name => LOGIN_VARIABLES.test(name));
  const hasLoginPassword = names.some(name => /^ansible_(ssh_)?pass(word)?$/.test(name));
  return [
    secret.length > 0 && `Secrets that are not copied: ${list(secret)}. A cluster's token stays on its hosts.`,
    hasLoginPassword && 'nodepool logs in with a key, never a password. Put one on each host with ssh-copy-id.',
    login.length > 0 && `The hosts' logins may be incomplete. Compare "ssh" in the result with ${list(login)}.`,
    plain.length > 0 && `Variables that are not imported, or only in part: ${list(plain)}.`,
  ].flatMap(note => note || []);
}
