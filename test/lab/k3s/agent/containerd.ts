import {execFile} from 'node:child_process';
import {copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync} from 'node:fs';
import {basename} from 'node:path';
import {promisify} from 'node:util';
import {load} from 'js-yaml';
import {POD_IMAGE} from '../../layout.ts';
import {startChild} from '../children.ts';
import {CONTAINERD_SOCKET, filesIn, read, readIfPresent, write} from '../files.ts';
import {log} from '../log.ts';
import {retry} from '../retry.ts';
import type {Settings} from '../settings.ts';

const DEBIAN = '/opt/lab/debian';
/** Without flannel, k3s leaves containerd on the default folders, where other CNIs install themselves. */
const DEFAULT_CNI_FOLDERS = {programs: '/opt/cni/bin', settings: '/etc/cni/net.d'};
const run = promisify(execFile);

export async function startContainerd(settings: Settings, flannelBackend: string): Promise<void> {
  const folder = `${settings.dataDir}/agent`;
  checkRegistries(settings.text('private-registry') || '/etc/rancher/k3s/registries.yaml');
  const config = `${folder}/etc/containerd/config.toml`;
  const hasFlannel = flannelBackend !== 'none';
  const cni = hasFlannel ? {programs: `${DEBIAN}/lib/cni`, settings: `${folder}/etc/cni/net.d`} : DEFAULT_CNI_FOLDERS;
  write(config, configFor(folder, cni), 0o644);
  if (hasFlannel) write(`${cni.settings}/10-lab.conflist`, JSON.stringify(POD_NETWORK), 0o644);

  const path = [installShim(settings.dataDir), `${DEBIAN}/bin`, `${DEBIAN}/sbin`, process.env.PATH].join(':');
  rmSync(CONTAINERD_SOCKET, {force: true});
  startChild(`${DEBIAN}/bin/containerd`, ['--config', config, '--log-level', 'warn'], {env: {PATH: path}});
  await retry('Waiting for containerd startup', 25, () => statSync(CONTAINERD_SOCKET));

  const preloaded = `${folder}/containerd/preloaded`;
  if (!existsSync(preloaded)) await importImages('/opt/lab/pod-image.tar');
  write(preloaded, '');
  for (const archive of filesIn(`${folder}/images`, /\.tar(\.zst|\.gz)?$/)) {
    await importImages(archive).then(
      () => log('info', `Imported images from ${archive}`),
      (error: Error) => log('error', `Error encountered while importing ${archive}: ${error.message}`),
    );
  }
}

/** The file has no effect here, but as with the real k3s, a syntax error in it is fatal. */
function checkRegistries(file: string): void {
  const text = readIfPresent(file);
  if (text && /^\s*[^#\s]/m.test(text)) load(text, {filename: file});
}

/** The kill-all script identifies a pod's processes by the folder that their shim runs from. */
function installShim(dataDir: string): string {
  const source = `${DEBIAN}/bin/containerd-shim-runc-v2`;
  const folder = `${dataDir}/data/lab/bin`;
  const shim = `${folder}/${basename(source)}`;
  if (!existsSync(shim)) {
    mkdirSync(folder, {recursive: true});
    copyFileSync(source, `${shim}.new`);
    renameSync(`${shim}.new`, shim);
  }
  return folder;
}

async function importImages(archive: string): Promise<void> {
  const ctr = `${DEBIAN}/bin/ctr --address ${CONTAINERD_SOCKET} --namespace k8s.io images import -`;
  await run('bash', ['-o', 'pipefail', '-c', `zstd -dcf -- "$0" | ${ctr}`, archive]);
}

/** Pods reach their own host and each other on it. Nothing is routed between hosts. */
const POD_NETWORK = {
  cniVersion: '1.0.0',
  name: 'lab',
  plugins: [
    {
      type: 'bridge',
      bridge: 'cni0',
      isGateway: true,
      ipam: {type: 'host-local', subnet: '10.42.0.0/24', dataDir: '/run/k3s/addresses'},
    },
  ],
};

const configFor = (folder: string, cni: typeof DEFAULT_CNI_FOLDERS) => `version = 2
root = "${folder}/containerd"
state = "/run/k3s/containerd"
grpc.address = "${CONTAINERD_SOCKET}"
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.internal.v1.restart"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "${POD_IMAGE}"
# The lab's root may lack CAP_SYS_RESOURCE.
restrict_oom_score_adj = true
disable_apparmor = true
cni = { bin_dir = "${cni.programs}", conf_dir = "${cni.settings}" }
registry.mirrors."docker.io".endpoint = ["${read('/etc/lab-mirror').trim()}"]
`;
