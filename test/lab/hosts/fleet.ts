import {readFileSync} from 'node:fs';
import pLimit from 'p-limit';
import {KEY_FILE, SUDO_PASSWORD} from '../layout.ts';
import {Mirror} from '../mirror/server.ts';
import type {DebianVersion} from '../setup/debian.ts';
import {Host} from './host.ts';
import {Network} from './network.ts';

const MAX_CONCURRENT_BOOTS = 8;

export interface HostKind {
  /** A light host has sshd and no systemd. */
  light: boolean;
  debian: DebianVersion;
}

/** Hosts on a network of their own, with a mirror of k3s's downloads. */
export class Fleet {
  readonly hosts: Host[] = [];
  readonly keyFile = KEY_FILE;
  readonly mirror: Mirror;
  private readonly network: Network;
  private readonly kind: HostKind;

  constructor(network: Network, mirror: Mirror, kind: HostKind) {
    this.network = network;
    this.mirror = mirror;
    this.kind = kind;
  }

  /** The address at which the hosts reach this process. */
  get gateway(): string {
    return this.network.gateway;
  }

  get knownHosts(): string {
    return this.hosts.map(host => host.knownHosts).join('');
  }

  /** The environment variables that the product needs to reach the current hosts. */
  get env() {
    return {
      LAB_HOSTS: this.hosts.map(host => host.address).join(' '),
      NODEPOOL_SSH_KEY: readFileSync(KEY_FILE, 'utf8'),
      NODEPOOL_KNOWN_HOSTS: this.knownHosts,
      NODEPOOL_K3S_MIRROR: this.mirror.url,
      NODEPOOL_SUDO_PASSWORD: SUDO_PASSWORD,
    };
  }

  async add(count: number): Promise<Host[]> {
    const {network, kind} = this;
    const names = Array.from({length: count}, (_, index) => `h${this.hosts.length + index + 1}`);
    const added = names.map(name => new Host({name, network, ...kind, mirrorUrl: this.mirror.url}));
    this.hosts.push(...added);
    await forEach(added, host => host.reimage());
    return added;
  }

  async stop(): Promise<void> {
    await forEach(this.hosts, host => host.discard());
    if (await this.mirror.close()) await this.network.remove();
  }
}

/** Starts blank hosts. Works only inside a lab. */
export async function startHosts(count: number, {light = false, debian = 12}: Partial<HostKind> = {}): Promise<Fleet> {
  const network = await Network.create();
  const fleet = new Fleet(network, await Mirror.start(network.gateway), {light, debian});
  try {
    await fleet.add(count);
  } catch (error) {
    await fleet.stop();
    throw error;
  }
  return fleet;
}

/** Waits for every host before it throws, so that cleanup never races with a boot. */
async function forEach(hosts: readonly Host[], work: (host: Host) => Promise<void>): Promise<void> {
  const limit = pLimit(MAX_CONCURRENT_BOOTS);
  const results = await Promise.allSettled(hosts.map(host => limit(work, host)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
