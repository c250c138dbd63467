import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {KNOWN_HOSTS_FOLDER} from '../layout.ts';
import {VERSION} from '../mirror/releases.ts';
import type {DebianVersion} from '../setup/debian.ts';
import {Disk} from './disk.ts';
import {Machine} from './machine.ts';
import type {Network} from './network.ts';

const ROOT_ENV = ['HOME=/root', 'LANG=C.UTF-8', 'PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'];

interface HostOptions {
  name: string;
  network: Network;
  light: boolean;
  debian: DebianVersion;
  mirrorUrl: string;
}

interface ShellOptions {
  input?: string | Uint8Array;
  /** The script's $1, $2 and so on. */
  args?: readonly string[];
}

interface K3sInstallOptions {
  role: 'server' | 'agent';
  version?: string;
  args?: readonly string[];
  env?: Record<string, string>;
}

/** change-gpus.sh says what each one does. */
type GpuFault =
  'absent' | 'lost' | 'mismatch' | 'no-driver' | 'remap-pending' | 'remap-failure' | 'narrow-link' | `xid ${number}`;

/** A lab host, with methods to change it and inject faults. None of them uses SSH. */
export class Host {
  name: string;
  address: string;
  /** How often it has been booted, the first time included. */
  boots = 0;
  /** While true, a host that reboots itself stays off until `boot`. */
  staysDown = false;
  private rebooting: Promise<void> | undefined;
  private readonly hostOptions: HostOptions;
  private readonly disk: Disk;
  private machine: Machine | undefined;

  constructor(hostOptions: HostOptions) {
    const {name, network, light} = hostOptions;
    this.hostOptions = hostOptions;
    this.name = name;
    this.address = network.newAddress();
    this.disk = new Disk(join(network.folder, name), light ? ['ed25519'] : ['ed25519', 'ecdsa', 'rsa']);
  }

  get knownHosts(): string {
    return this.disk.publicKeys.map(key => `${this.address} ${key}\n`).join('');
  }

  /** Runs a shell script as root. Does not throw on a non-zero exit code. */
  async attempt(script: string, {input = '', args = []}: ShellOptions = {}) {
    const pid = this.machine?.pid;
    if (!pid) throw new Error(`${this.name} (${this.address}) is powered off.`);
    const enter = [`--target=${pid}`, '--all', '--root', '--wd'];
    const shell = ['/usr/bin/env', '-i', ...ROOT_ENV, 'sh', '-c', script, 'sh', ...args];
    const {exitCode, stdout, stderr} = await execa('nsenter', [...enter, ...shell], {input, reject: false});
    return {exitCode, stdout, stderr};
  }

  /** Runs a shell script as root and returns its output. Throws on a non-zero exit code. */
  async run(script: string, options: ShellOptions = {}): Promise<string> {
    const {exitCode, stdout, stderr} = await this.attempt(script, options);
    if (exitCode === 0) return stdout;
    const command = [script, ...(options.args ?? [])].join(' ');
    throw new Error(`${this.name}: exit code ${exitCode} from: ${command}\n${stdout}\n${stderr}`);
  }

  kubectl(...args: string[]): Promise<string> {
    return this.run('k3s kubectl "$@"', {args});
  }

  async boot(): Promise<void> {
    if (this.machine?.pid) throw new Error(`${this.name} (${this.address}) is already running.`);
    await this.powerOff();
    await this.powerOn();
  }

  /** Simulates a power cut: no clean shutdown, and no connection is closed. */
  async powerOff(): Promise<void> {
    await this.rebooting;
    const {machine} = this;
    this.machine = undefined;
    await machine?.cutPower();
  }

  async reboot(): Promise<void> {
    await this.powerOff();
    await this.boot();
  }

  async reimage({keepHostKey = false} = {}): Promise<void> {
    await this.powerOff();
    if (!keepHostKey) await this.disk.makeHostKeys();
    await this.disk.format(this.name, this.hostOptions.mirrorUrl);
    await this.boot();
  }

  async discard(): Promise<void> {
    await this.powerOff();
    await this.disk.remove();
  }

  /** Reboots the host with an unused address, and returns that address. */
  async changeAddress(): Promise<string> {
    await this.powerOff();
    this.address = this.hostOptions.network.newAddress();
    await this.boot();
    return this.address;
  }

  async setHostname(name: string): Promise<void> {
    await this.change('set-hostname', name);
    this.name = name;
  }

  /** Rejects (or, with `drop`, discards) incoming traffic to a TCP port until the next boot. */
  blockPort(port: number, {from = '0.0.0.0/0', drop = false} = {}): Promise<void> {
    return this.change('block-port', String(port), from, drop ? 'drop' : 'reject with tcp reset');
  }

  unblockPorts(): Promise<void> {
    return this.change('unblock-ports');
  }

  /** Kills every open SSH connection. New ones are still accepted. */
  cutSsh(): Promise<void> {
    return this.change('cut-ssh');
  }

  pretendArm64(): Promise<void> {
    return this.change('pretend-arm64');
  }

  /** Installs the stand-in nvidia-smi, with a GPU for each model name. */
  addGpus(models: readonly string[], {driver = '590.48.01', mig = false} = {}): Promise<void> {
    return this.changeGpus('add', driver, mig ? 'Enabled' : 'Disabled', ...models);
  }

  /** Offers the GPUs to the kubelet without the GPU Operator, as in a cluster with `gpu: false`. */
  startDevicePlugin(): Promise<void> {
    return this.changeGpus('start-device-plugin');
  }

  /** Until `repairGpus`, nvidia-smi still lists the GPUs but the device plugin does not offer them. */
  breakGpus(): Promise<void> {
    return this.changeGpus('break');
  }

  /** Gives the GPU with this index a fault, or logs an Xid for it. */
  failGpu(fault: GpuFault, index = 0): Promise<void> {
    return this.changeGpus('fail', String(index), ...fault.split(' '));
  }

  /** Ends every fault, and clears the kernel log. */
  repairGpus(): Promise<void> {
    return this.changeGpus('repair');
  }

  setLoginShell(user: string, shell: 'bash' | 'dash' | 'zsh' | 'fish' | 'tcsh'): Promise<void> {
    return this.change('set-login-shell', user, shell);
  }

  /** Needs Debian 13. */
  useSudoRs(): Promise<void> {
    return this.change('use-sudo-rs');
  }

  /** Installs k3s as its quick start does, and waits for the service to start. */
  installK3s({role, version = VERSION, args = [], env = {}}: K3sInstallOptions): Promise<void> {
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    return this.change(
      'install-k3s',
      this.hostOptions.mirrorUrl,
      version,
      ...variables,
      'sh',
      '-s',
      '-',
      role,
      ...args,
    );
  }

  private async powerOn(): Promise<void> {
    writeFileSync(join(KNOWN_HOSTS_FOLDER, this.address), this.knownHosts);
    const machine = new Machine({...this.hostOptions, address: this.address, disk: this.disk});
    this.machine = machine;
    this.boots++;
    machine.onReboot(() => {
      if (this.machine === machine && !this.staysDown) this.rebooting = machine.cutPower().then(() => this.powerOn());
    });
    await machine.waitForSsh();
  }

  private async changeGpus(...args: string[]): Promise<void> {
    await this.run('sh /opt/lab/change-gpus.sh "$@"', {args});
  }

  private async change(...args: string[]): Promise<void> {
    await this.run('sh /opt/lab/change-host.sh "$@"', {args});
  }
}
