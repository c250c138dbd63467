import {randomBytes} from 'node:crypto';
import {cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';

const KEY_OPTIONS = {ed25519: [], ecdsa: [], rsa: ['-b', '2048']};
export type KeyType = keyof typeof KEY_OPTIONS;

/** A host's state that survives a reboot: an in-memory overlay on the shared Debian root. */
export class Disk {
  readonly folder: string;
  private readonly keyFolder: string;
  private readonly keyTypes: readonly KeyType[];

  constructor(hostFolder: string, keyTypes: readonly KeyType[]) {
    this.folder = join(hostFolder, 'disk');
    this.keyFolder = join(hostFolder, 'keys');
    this.keyTypes = keyTypes;
  }

  /** Each key as "TYPE BASE64". */
  get publicKeys(): string[] {
    return this.keyTypes.map(type => readFileSync(`${this.keyFile(type)}.pub`, 'utf8').trim());
  }

  async makeHostKeys(): Promise<void> {
    rmSync(this.keyFolder, {recursive: true, force: true});
    mkdirSync(this.keyFolder, {recursive: true});
    for (const type of this.keyTypes) {
      await execa('ssh-keygen', ['-q', '-t', type, ...KEY_OPTIONS[type], '-N', '', '-C', '', '-f', this.keyFile(type)]);
    }
  }

  async format(hostname: string, mirrorUrl: string): Promise<void> {
    await this.remove();
    mkdirSync(this.folder, {recursive: true});
    await execa('mount', ['-t', 'tmpfs', '-o', 'size=40G,mode=755', 'disk', this.folder]);
    const etc = join(this.folder, 'upper/etc');
    cpSync(this.keyFolder, join(etc, 'ssh'), {recursive: true});
    writeFileSync(join(etc, 'hostname'), `${hostname}\n`);
    writeFileSync(join(etc, 'hosts'), `127.0.0.1 localhost\n127.0.1.1 ${hostname}\n`);
    writeFileSync(join(etc, 'lab-mirror'), `${mirrorUrl}\n`);
    writeFileSync(join(etc, 'machine-id'), `${randomBytes(16).toString('hex')}\n`);
  }

  async remove(): Promise<void> {
    if (!existsSync(this.folder)) return;
    await execa('umount', ['--lazy', this.folder]);
    rmSync(this.folder, {recursive: true});
  }

  private keyFile(type: KeyType): string {
    return join(this.keyFolder, `ssh_host_${type}_key`);
  }
}
