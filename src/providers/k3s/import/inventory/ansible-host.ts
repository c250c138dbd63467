// One host of a k3s-ansible inventory, from the variables that apply to it.
import {formatEndpoint, isAddress, parseEndpoint, ssh, type SshTarget} from '../../../../config/host.ts';
import {ConfigError, type Position} from '../../../../config/problems.ts';
import {SERVERS} from '../../config/cluster.ts';
import {parseK3sVersion} from '../../config/version.ts';
import type {HostVariables} from './ansible-variables.ts';
import {UNKNOWN, type InventoryHost} from './inventory.ts';
import {shellWords} from './shell-words.ts';

/** SSH options that affect neither which machine is reached nor the login. */
const TUNING = /-C\b|-o ?(Control|ServerAlive)\w+=\S+/g;

export function readAnsibleHost(variables: HostVariables, pool: string, position: Position): InventoryHost {
  const role = pool === SERVERS ? 'server' : 'agent';
  const args = `extra_${role}_args`;
  const flags = shellWords(variables.text(args) ?? '');
  if (!flags || flags.some(word => word.includes(UNKNOWN))) variables.markUnresolved(args);
  const version = variables.known('k3s_version');
  return {
    target: targetOf(variables, position),
    pool,
    keyFile: variables.known('ansible_ssh_private_key_file', 'ansible_private_key_file'),
    password: variables.known('ansible_become_password', 'ansible_become_pass', 'ansible_sudo_pass'),
    flags,
    config: variables.document(`${role}_config_yaml`),
    registries: variables.document('registries_config_yaml'),
    version: parseK3sVersion(version ?? '') ? version : variables.markUnresolved('k3s_version'),
  };
}

function targetOf(variables: HostVariables, position: Position): SshTarget {
  const invalid = (name: string, what: string) =>
    new ConfigError([
      {...position, message: `the ${name} of this host is not ${what}. Replace it with a valid literal value.`},
    ]);
  const address = variables.text('ansible_ssh_host', 'ansible_host')?.trim() ?? '';
  if (!isAddress(address)) throw invalid('ansible_host', 'an address or a DNS name');
  const user = variables.known('ansible_ssh_user', 'ansible_user');
  if (!ssh.safeParse({user}).success) throw invalid('ansible_user', 'a login name');
  const login = ssh.safeParse({port: variables.known('ansible_ssh_port', 'ansible_port')});
  if (!login.success) throw invalid('ansible_port', 'a port');
  const jump = ['ansible_ssh_args', 'ansible_ssh_common_args', 'ansible_ssh_extra_args']
    .map(name => {
      const options = variables.known(name) ?? '';
      return jumpIn(options) ?? (options.replace(TUNING, '').trim() ? variables.markUnresolved(name) : undefined);
    })
    .find(Boolean);
  return {address, user, port: login.data?.port === 22 ? undefined : login.data?.port, jump};
}

/** From `-J`, `ProxyJump`, or the `ProxyCommand` that Ansible's own documentation gives. */
function jumpIn(options: string): string | undefined {
  const words = shellWords(options) ?? [];
  const chains = words.flatMap((word, index) => {
    const proxy = /^(?:-o)?ProxyCommand[= ]ssh (.*)/i.exec(word)?.[1];
    if (proxy) return hopIn(proxy) ?? [];
    return (word === '-J' ? words[index + 1] : /^(?:-J|(?:-o)?ProxyJump[= ])(.+)/i.exec(word)?.[1]) ?? [];
  });
  return ssh.safeParse({jump: chains[0]}).data?.jump;
}

function hopIn(command: string): string | undefined {
  const valued = /(?<=^| )-[a-z]*?([Wplio]) ?(\S+)/g;
  const options = new Map(Array.from(command.matchAll(valued), ([, name, value]) => [name, value]));
  const [name, ...others] = command
    .replace(valued, '')
    .split(' ')
    .filter(word => word && !word.startsWith('-'));
  const hop = options.has('W') && others.length === 0 ? parseEndpoint(name ?? '') : undefined;
  const port = options.has('p') ? Number(options.get('p')) : undefined;
  return hop && formatEndpoint({user: options.get('l'), port, ...hop});
}
