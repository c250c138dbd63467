// A kubeconfig that lasts for one job, or one command, in a private folder of its own.
import {mkdtemp, rm, writeFile} from 'node:fs/promises';
import {basename, dirname, join, resolve} from 'node:path';
import {z} from 'zod';
import {UserError} from '../base/errors.ts';
import {readFileIfExists} from '../base/files.ts';
import type {Credentials} from '../config/credentials.ts';
import type {ClusterAccess} from '../plan/cluster-client.ts';
import {PRIVATE_MODE, readKubeconfig} from './files.ts';
import {buildKubeconfig, formatKubeconfig} from './kubeconfig.ts';
import {configureTunnels, stopTunnels} from './tunnel/configure.ts';
import type {CommandLine} from './tunnel/spec.ts';

const FOLDER_PREFIX = 'nodepool-kubeconfig-';
const savedKey = z.object({
  sshKey: z.string().optional(),
  sshKeyPassphrase: z.string().optional(),
  sshCertificate: z.string().optional(),
});

interface JobKubeconfigOptions {
  owner: string;
  /** Where to make the private folder. */
  folder: string;
  /** Its SSH key is saved beside a kubeconfig that has a tunnel. Leave it out if kubectl will have it anyway. */
  credentials?: Credentials;
  cli: CommandLine;
}

/** Returns the file's path. */
export async function writeJobKubeconfig(
  accesses: readonly ClusterAccess[],
  job: JobKubeconfigOptions,
): Promise<string> {
  const folder = await mkdtemp(resolve(job.folder, FOLDER_PREFIX));
  const file = join(folder, 'kubeconfig');
  const needsKey =
    (job.credentials?.sshKey ?? job.credentials?.sshCertificate) && accesses.some(access => access.tunnel);
  const keyFile = needsKey ? join(folder, 'ssh-key.json') : undefined;
  if (keyFile) await writeFile(keyFile, JSON.stringify(savedKey.parse(job.credentials)), {mode: PRIVATE_MODE});
  const config = await configureTunnels(buildKubeconfig(accesses, job.owner), {cli: job.cli, file, keyFile});
  await writeFile(file, formatKubeconfig(config), {mode: PRIVATE_MODE});
  return file;
}

export async function readJobKey(keyFile: string): Promise<z.output<typeof savedKey>> {
  const bytes = await readFileIfExists(keyFile);
  if (!bytes) throw new UserError('This kubeconfig was for one job, which has ended.');
  return savedKey.parse(JSON.parse(bytes.toString()));
}

/** Stops its tunnels, and removes it with the saved key. */
export async function removeJobKubeconfig(file: string): Promise<void> {
  if (!basename(dirname(file)).startsWith(FOLDER_PREFIX)) throw new Error(`${file} is not a job's kubeconfig.`);
  // Whatever a later step did to the file, the key must go.
  const config = await readKubeconfig(file).catch(() => undefined);
  await rm(dirname(file), {recursive: true, force: true});
  await stopTunnels(config?.users ?? []);
}
