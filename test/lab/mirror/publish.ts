import {createHash} from 'node:crypto';
import {copyFileSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CHANNELS, REAL_K3S_DIR, TAGS} from './releases.ts';

const ARCHITECTURES = [
  {name: 'amd64', machine: 'x86_64', binary: 'k3s'},
  {name: 'arm64', machine: 'aarch64', binary: 'k3s-arm64'},
];

const source = (path: string) => readFileSync(join(import.meta.dirname, '..', path), 'utf8');

/** Writes the mirror's files. The image archives must already be in the folder. */
export function publishMirror(folder: string): void {
  const otherInstaller = process.env.LAB_INSTALL_SH;
  writeFileSync(join(folder, 'install.sh'), otherInstaller ? readFileSync(otherInstaller) : standInInstaller());
  mkdirSync(join(folder, 'channels'));
  for (const [name, tag] of Object.entries(CHANNELS)) writeFileSync(join(folder, 'channels', name), `${tag}\n`);
  for (const tag of TAGS) publishRelease(join(folder, tag), tag);
}

function standInInstaller(): string {
  return source('installer/install.sh').replace(/^@(.+)@\n/gm, (_, file) => source(`installer/${file}`));
}

function publishRelease(folder: string, tag: string): void {
  const checksum = (asset: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, asset)))
      .digest('hex');
  for (const {name, machine, binary} of ARCHITECTURES) {
    const path = join(folder, binary);
    // Every host is really amd64, so one that reports arm64 gets the same real binary.
    if (REAL_K3S_DIR) copyFileSync(join(REAL_K3S_DIR, tag, 'k3s'), path);
    else writeFileSync(path, source('k3s/launcher.sh').replace('@TAG@', tag).replace('@MACHINE@', machine));
    // The archive is listed first, to catch a parser that takes the first line containing "k3s".
    const lines = [`k3s-airgap-images-${name}.tar.zst`, binary].map(asset => `${checksum(asset)}  ${asset}\n`);
    writeFileSync(join(folder, `sha256sum-${name}.txt`), lines.join(''));
  }
}
