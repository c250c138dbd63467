// Downloads the packages that the lab runs. Only these are cached: files from the checkout are copied into each new
// lab.
import {createHash} from 'node:crypto';
import {existsSync, mkdirSync, renameSync, rmSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {CACHE, installConda, installDebian, installTools, tool} from '../../support/tools.ts';
import {IS_REAL_K3S, STAND_IN_RELEASES} from '../mirror/releases.ts';
import {DEBIAN, type DebianVersion} from './debian.ts';
import {withLock} from './lock.ts';
import {relabelKubernetes} from './relabel.ts';
import {withSmallLog} from './small-etcd.ts';

export interface InstalledPackages {
  /** The unmodified root file system of each Debian release. */
  baseRoots: Record<DebianVersion, string>;
  /** The conda prefix behind each folder of /opt/lab. */
  prefixes: Record<string, string>;
}

export async function installLab(): Promise<InstalledPackages> {
  mkdirSync(CACHE, {recursive: true});
  return withLock(join(CACHE, 'lab.lock'), async () => {
    await installDebian({
      mmdebstrap: 'mmdebstrap',
      ip: 'iproute2',
      ssh: 'openssh-client',
      rsync: 'rsync',
      tinyproxy: 'tinyproxy-bin',
      cc: 'build-essential',
    });
    if (!existsSync('/usr/share/keyrings/debian-archive-keyring.gpg')) {
      await installDebian({'debian-archive-keyring': 'debian-archive-keyring'});
    }
    const [bookworm, trixie, prefixes] = await Promise.all([
      installBaseRoot(12),
      installBaseRoot(13),
      installPrefixes(),
    ]);
    return {baseRoots: {12: bookworm, 13: trixie}, prefixes};
  });
}

async function installPrefixes(): Promise<Record<string, string>> {
  await installTools(['node24', 'kubectl', 'age']);
  const node = dirname(dirname(tool('node24')));
  if (IS_REAL_K3S) return {node, coredns: await installConda('coredns=1.8.4')};
  const prefixes: Record<string, string> = {
    node,
    kubectl: dirname(dirname(tool('kubectl'))),
    etcd: withSmallLog(await installConda('etcd=3.4.16')),
  };
  for (const [tag, built] of Object.entries(STAND_IN_RELEASES)) {
    const prefix = await installConda(`kubernetes-server=${built}`, `kubernetes-node=${built}`);
    const reported = tag.slice(1, tag.indexOf('+'));
    prefixes[`kubernetes-${reported}`] = reported === built ? prefix : relabelKubernetes(prefix, built, reported);
  }
  return prefixes;
}

async function installBaseRoot(version: DebianVersion): Promise<string> {
  const {suite, packages} = DEBIAN[version];
  const cacheKey = createHash('sha256').update([suite, ...packages].join(' '));
  const root = join(CACHE, `host-root-${cacheKey.digest('hex').slice(0, 12)}`);
  if (existsSync(root)) return root;

  console.error(`Installing the lab hosts' Debian ${version} ...`);
  const partial = `${root}.unfinished`;
  rmSync(partial, {recursive: true, force: true});
  // Use a private mount namespace, so that an interrupted run leaves no /dev mounted in a folder that the next run
  // deletes.
  await execa('unshare', [
    ...['--mount', 'mmdebstrap', '--quiet', '--mode=root', '--variant=apt', '--aptopt=Acquire::Languages "none"'],
    '--dpkgopt=force-unsafe-io',
    ...['doc', 'man', 'locale'].map(folder => `--dpkgopt=path-exclude=/usr/share/${folder}/*`),
    `--include=${packages.join(',')}`,
    suite,
    partial,
  ]);
  renameSync(partial, root);
  return root;
}
