import {spawn, type ChildProcess} from 'node:child_process';
import {closeSync, openSync, readFileSync} from 'node:fs';
import {connect} from 'node:net';
import {join} from 'node:path';
import {execa} from 'execa';
import {systemClock} from '../../../src/base/clock.ts';
import {poll} from '../../../src/base/retry.ts';
import {CGROUPS_FILE} from '../layout.ts';
import {createCgroup, removeCgroups} from '../setup/cgroups.ts';
import type {DebianVersion} from '../setup/debian.ts';
import {initOf} from '../setup/processes.ts';
import type {Disk} from './disk.ts';
import type {Network} from './network.ts';

interface MachineOptions {
  address: string;
  network: Network;
  disk: Disk;
  light: boolean;
  debian: DebianVersion;
}

/** One boot of a host: its namespaces, cgroups and veth pair. It never outlives this process. */
export class Machine {
  private readonly address: string;
  private readonly veth: string;
  private readonly cgroups: string[];
  private readonly consoleFile: string;
  private readonly unshare: ChildProcess;

  constructor({address, network, disk, light, debian}: MachineOptions) {
    this.address = address;
    this.veth = `v${address}`;
    this.consoleFile = join(disk.folder, '../console.log');
    const labCgroups = readFileSync(CGROUPS_FILE, 'utf8').trim().split('\n');
    this.cgroups = light ? [] : labCgroups.map(folder => join(folder, address));
    this.cgroups.forEach(createCgroup);

    const output = openSync(this.consoleFile, 'w');
    const env = {
      PATH: '/usr/sbin:/usr/bin:/sbin:/bin',
      DISK: disk.folder,
      ADDRESS: address,
      GATEWAY: network.gateway,
      BRIDGE: network.bridge,
      VETH: this.veth,
      KIND: light ? 'light' : 'full',
      DEBIAN: String(debian),
    };
    const script = ['bash', join(import.meta.dirname, 'power-on.sh'), ...this.cgroups];
    this.unshare = spawn('setpriv', ['--pdeathsig', 'KILL', ...script], {
      env,
      detached: true,
      stdio: ['ignore', output, output],
    });
    closeSync(output);
  }

  /** The host's PID 1, while it runs. */
  get pid(): number | undefined {
    return this.hasExited ? undefined : initOf(this.unshare.pid!);
  }

  /** The kernel answers a reboot inside a PID namespace by ending its PID 1 with SIGHUP, which unshare passes on. */
  onReboot(listener: () => void): void {
    this.unshare.once('exit', (_, signal) => signal === 'SIGHUP' && listener());
  }

  async waitForSsh(): Promise<void> {
    const answered = await poll(systemClock, {timeoutMs: 180_000, intervalMs: 50}, async () => {
      if (this.hasExited) return false;
      // Connecting before the link is up would hang until ARP retries, a second later.
      return (this.console.includes('network is up') && (await answersSsh(this.address))) || undefined;
    });
    if (!answered) throw new Error(`${this.address} did not boot:\n${this.console}`);
  }

  async cutPower(): Promise<void> {
    // Remove the link first: peers of a machine that loses power receive nothing, not even a TCP reset.
    await execa('ip', ['link', 'delete', this.veth], {reject: false});
    const {pid} = this;
    if (pid) process.kill(pid, 'SIGKILL');
    await poll(systemClock, {timeoutMs: 60_000, intervalMs: 10}, async () => this.hasExited || undefined);
    await removeCgroups(this.cgroups);
  }

  private get hasExited(): boolean {
    return this.unshare.exitCode !== null || this.unshare.signalCode !== null;
  }

  private get console(): string {
    return readFileSync(this.consoleFile, 'utf8');
  }
}

function answersSsh(address: string): Promise<boolean> {
  return new Promise(resolve => {
    const socket = connect({host: address, port: 22, timeout: 10_000});
    for (const event of ['data', 'error', 'end', 'timeout']) {
      socket.on(event, () => {
        socket.destroy();
        resolve(event === 'data');
      });
    }
  });
}
