import {existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

export const TAG = process.env.LAB_K3S_TAG ?? '';
export const KUBERNETES_BIN = `/opt/lab/kubernetes-${/[\d.]+/.exec(TAG)?.[0]}/bin`;
export const ETCD_BIN = '/opt/lab/etcd/bin';
export const DEFAULT_DATA_DIR = '/var/lib/rancher/k3s';
export const ADMIN_KUBECONFIG = '/etc/rancher/k3s/k3s.yaml';
export const NODE_PASSWORD_FILE = '/etc/rancher/node/password';
export const CONTAINERD_SOCKET = '/run/k3s/containerd/containerd.sock';

export const read = (file: string) => readFileSync(file, 'utf8');

export const readIfPresent = (file: string) => (existsSync(file) ? read(file) : undefined);

/** Writes atomically, because tests can cut the power at any moment. */
export function write(file: string, content: string, mode = 0o600): void {
  mkdirSync(dirname(file), {recursive: true});
  writeFileSync(`${file}.new`, content, {mode});
  renameSync(`${file}.new`, file);
}

/** Returns the file's content, creating the file first if it is missing. */
export function readOrCreate(file: string, make: () => string): string {
  if (!existsSync(file)) write(file, make());
  return read(file).trim();
}

/** The paths in a folder whose names match, in name order. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter(name => pattern.test(name)).map(name => join(folder, name));
}
