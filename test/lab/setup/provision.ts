// Provisions each new lab from the checkout, so that an edit takes effect in the next lab with no cache to clear.
import {copyFileSync, mkdirSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {build} from 'esbuild';
import {LAB, MIRROR_FOLDER, POD_IMAGE, SHARED_FOLDER, SUDO_PASSWORD} from '../layout.ts';
import {publishMirror} from '../mirror/publish.ts';
import {IS_REAL_K3S, TAGS} from '../mirror/releases.ts';
import type {InstalledPackages} from './install.ts';
import type {Lab} from './lab.ts';

const HOST_SCRIPTS = ['hosts/change-host.sh', 'hosts/prepare-real-k3s.sh', 'gpus/change-gpus.sh', 'gpus/nvidia-smi.sh'];

const source = (path: string) => join(import.meta.dirname, '..', path);

export async function provisionLab(lab: Lab, {baseRoots, prefixes}: InstalledPackages): Promise<void> {
  const pathFromOutside = (path: string) => `/proc/${lab.pid}/root${path}`;
  const bind = async (folder: string, target: string) => {
    mkdirSync(pathFromOutside(target), {recursive: true});
    await lab.prepare('mount', '--bind', '-o', 'ro', folder, target);
  };

  const k3s = IS_REAL_K3S ? 'real' : 'stand-in';
  for (const [version, root] of Object.entries(baseRoots)) {
    const layers = `${LAB}/debian-${version}`;
    await bind(root, `${layers}/base`);
    await lab.prepare('unshare', '--mount', 'bash', source('setup/customize-root.sh'), layers, SUDO_PASSWORD, k3s);
  }
  await bind(join(baseRoots[12], 'usr'), `${SHARED_FOLDER}/debian`);
  for (const [name, prefix] of Object.entries(prefixes)) await bind(prefix, `${SHARED_FOLDER}/${name}`);
  for (const script of HOST_SCRIPTS) {
    copyFileSync(source(script), pathFromOutside(`${SHARED_FOLDER}/${basename(script)}`));
  }
  await lab.prepare('bash', source('mirror/build-images.sh'), POD_IMAGE, ...TAGS);
  writeFileSync(pathFromOutside(`${SHARED_FOLDER}/k3s.mjs`), await bundle('k3s/main.ts'));
  writeFileSync(pathFromOutside(`${SHARED_FOLDER}/device-plugin.mjs`), await bundle('gpus/device-plugin.ts'));
  publishMirror(pathFromOutside(MIRROR_FOLDER));
}

async function bundle(entry: string): Promise<string> {
  const entryPoints = [source(entry)];
  const {outputFiles} = await build({entryPoints, bundle: true, platform: 'node', format: 'esm', write: false});
  return outputFiles[0]!.text;
}
