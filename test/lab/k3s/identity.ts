import {execFileSync} from 'node:child_process';
import {randomBytes} from 'node:crypto';
import {isIP} from 'node:net';
import {hostname} from 'node:os';
import {NODE_PASSWORD_FILE, readOrCreate} from './files.ts';
import type {Settings} from './settings.ts';

export interface Identity {
  name: string;
  address: string;
  /** With dual stack, both. */
  addresses: string[];
  password: string;
}

export function nodeName(settings: Settings): string {
  const name = (settings.text('node-name') || hostname()).toLowerCase();
  if (!settings.isOn('with-node-id')) return name;
  return `${name}-${readOrCreate('/etc/rancher/node/id', () => randomBytes(4).toString('hex'))}`;
}

export function resolveIdentity(settings: Settings): Identity {
  const address = settings.items('node-ip')[0] ?? addressOf(settings.text('flannel-iface') || defaultInterface());
  if (!isIP(address)) throw new Error(`invalid node-ip: invalid ip format '${address}'`);
  const addresses = [address, ...settings.items('node-ip').slice(1)];
  const password = readOrCreate(NODE_PASSWORD_FILE, () => `${randomBytes(16).toString('hex')}\n`);
  return {name: nodeName(settings), address, addresses, password};
}

const ip = (...args: string[]) => JSON.parse(execFileSync('ip', ['-json', '-4', ...args], {encoding: 'utf8'}));

function defaultInterface(): string {
  const [route] = ip('route', 'show', 'default');
  if (!route) throw new Error('no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"');
  return route.dev;
}

function addressOf(device: string): string {
  return ip('address', 'show', 'dev', device)[0].addr_info[0].local;
}
