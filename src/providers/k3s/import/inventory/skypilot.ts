// SkyPilot's ssh_node_pools.yaml. Each of its pools is a whole cluster, whose first host is a server.
import {isRecord} from '../../../../base/json.ts';
import {parseEndpoint, ssh} from '../../../../config/host.ts';
import {formatPosition} from '../../../../config/problems.ts';
import {Field} from '../../../../config/yaml/field.ts';
import {SERVERS} from '../../config/cluster.ts';
import {readForeignYaml, textOf} from './foreign-yaml.ts';
import {WORKERS, type Inventory, type InventoryHost} from './inventory.ts';

const LOGIN_KEYS = ['user', 'identity_file', 'password'];

export function parseSkypilot(path: string, content: string): Inventory {
  const notes: string[] = [];
  return Field.read(readForeignYaml(path, content), root => {
    const pools = isRecord(root.value) ? root.entries() : [];
    if (!pools.some(([, pool]) => Array.isArray(pool.at('hosts').value))) {
      root.problem('no pool here has a list of "hosts". Name SkyPilot\'s file, usually ~/.sky/ssh_node_pools.yaml.');
      return {tool: 'skypilot', clusters: [], notes};
    }
    const clusters = pools.flatMap(([name, pool]) => {
      const items = Array.isArray(pool.at('hosts').value) ? pool.at('hosts').items() : [];
      const hosts = items.flatMap(item => readHost(item, pool, notes) ?? []);
      if (hosts.length === 0) notes.push(`${positionOf(pool)}: this pool has no hosts, so it is not imported.`);
      else noteUnknownKeys(pool, 'hosts', notes);
      const placed = hosts.map((host, index) => ({...host, pool: index === 0 ? SERVERS : WORKERS}));
      return hosts.length > 0 ? [{name, hosts: placed}] : [];
    });
    return {tool: 'skypilot', clusters, notes};
  });
}

function readHost(item: Field, pool: Field, notes: string[]): Omit<InventoryHost, 'pool'> | undefined {
  const address = isRecord(item.value) ? item.at('ip') : item;
  if (address.value === undefined) {
    notes.push(`${positionOf(item)}: this host has no "ip", so it is not imported.`);
    return undefined;
  }
  noteUnknownKeys(item, 'ip', notes);
  const fieldOf = (key: string) => (textOf(item.at(key).value) === undefined ? pool : item).at(key);
  const [user, keyFile, password] = LOGIN_KEYS.map(key => textOf(fieldOf(key).value));
  const target = parseEndpoint(textOf(address.value)?.trim() ?? '');
  if (!target) address.problem('this is not an address, a DNS name or an ssh-config alias. Correct it.');
  if (!ssh.safeParse({user}).success) fieldOf('user').problem('this is not a login name. Correct it.');
  return target && {target: {user, ...target}, keyFile, password};
}

function noteUnknownKeys(field: Field, ownKey: string, notes: string[]): void {
  for (const [key, value] of isRecord(field.value) ? field.entries() : []) {
    if (key === ownKey || LOGIN_KEYS.includes(key)) continue;
    notes.push(`${positionOf(value)}: SkyPilot ignores this key, so it is not imported.`);
  }
}

function positionOf({document, path}: Field): string {
  return formatPosition(document.locate(path, 'key'));
}
