// Resolves the target of exec, sync and forward: a cluster, a pool, `cluster/pool/node`, or `cluster/pod/namespace/name`.
import {tmpdir} from 'node:os';
import {removeJobKubeconfig, writeJobKubeconfig} from '../../access/job.ts';
import {HostRunner} from '../../access/runner/host.ts';
import {PodRunner, type PodReference, type PodSubresource} from '../../access/runner/pod.ts';
import type {CommandRunner} from '../../access/runner/runner.ts';
import type {CommandLine} from '../../access/tunnel/spec.ts';
import {UserError} from '../../base/errors.ts';
import {didYouMean, list} from '../../base/text.ts';
import {listedHosts} from '../../config/listed-hosts.ts';
import {splitTarget} from '../../config/target.ts';
import {revokeUnusedGrant} from '../../engine/kubeconfig.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {resolveTargets} from '../../plan/scope.ts';
import type {Connection} from '../../ssh/connection.ts';

export interface ExecOptions {
  cli: CommandLine;
  /** For hosts. */
  sudo?: boolean;
  /** For a pod. */
  container?: string;
  /** For a pod: the user's own kubeconfig, to use in place of the pools file and SSH. */
  kubeconfig?: string;
  /** What the work needs of a pod. Default: `exec`. */
  subresource?: PodSubresource;
}

export interface PodTarget {
  cluster: string;
  pod: PodReference;
}

export interface ExecTarget {
  runners: [CommandRunner, ...CommandRunner[]];
  /** Whether it is a cluster or a pool, however many nodes that has. */
  isGroup: boolean;
}

const KUBERNETES_NAME = /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/;
/** A killed command cannot revoke its token, so the token is short-lived. */
const POD_TOKEN_MS = 12 * 3_600_000;

/** Checks the target and the flags that go with it. Undefined if it names hosts. */
export function parsePodTarget(target: string, options: ExecOptions): PodTarget | undefined {
  const parts = target.split('/');
  const [cluster = '', pool, namespace = '', name = ''] = parts;
  const isPod = pool === 'pod';
  if (isPod ? parts.length !== 4 || ![namespace, name].every(part => KUBERNETES_NAME.test(part)) : parts.length > 3) {
    const forms = 'cluster, cluster/pool, cluster/pool/node or cluster/pod/namespace/name';
    throw new UserError(`${JSON.stringify(target)} is not a valid target. Write ${forms}.`);
  }
  if (isPod && options.sudo) throw new UserError('--sudo is for hosts. In a pod, a command runs as its user.');
  if (!isPod && options.container) throw new UserError('--container is for pods: cluster/pod/namespace/name.');
  if (!isPod && options.kubeconfig !== undefined) {
    throw new UserError('--kubeconfig is for pods: cluster/pod/namespace/name. Hosts are reached over SSH.');
  }
  return isPod ? {cluster, pod: {namespace, name, container: options.container}} : undefined;
}

export async function withExecTarget<T>(
  workspace: Workspace,
  target: string,
  options: ExecOptions,
  work: (resolved: ExecTarget) => Promise<T>,
): Promise<T> {
  const podTarget = parsePodTarget(target, options);
  if (podTarget) return withPod(workspace, podTarget, options.cli, work);
  const parts = target.split('/');
  return work(await findHosts(workspace, parts.slice(0, 2).join('/'), parts[2], options));
}

async function fetchHostname(connection: Connection): Promise<string> {
  return (await connection.output('uname -n')).trim().toLowerCase();
}

async function findHosts(
  workspace: Workspace,
  word: string,
  node: string | undefined,
  options: ExecOptions,
): Promise<ExecTarget> {
  const [target = ''] = resolveTargets(workspace.file, [word]);
  const cluster = workspace.cluster(splitTarget(target).cluster);
  if (!cluster.pools.some(pool => pool.hosts)) {
    throw new UserError(
      `${target}: nodepool has no SSH access to its nodes. Name a pod: ${cluster.name}/pod/NAMESPACE/NAME.`,
    );
  }
  // A host in maintenance may be off, so it is reached only by its own name.
  const all = listedHosts(workspace.file, [target]).filter(
    ({host}) => !host.maintenance || (node !== undefined && [host.name, host.address].includes(node)),
  );
  if (all.length === 0)
    throw new UserError(
      `${workspace.file.path} lists no host in ${target}. Check the pool's name, or name a host that is in maintenance.`,
    );

  // Hosts are asked for their hostnames only if the file does not identify the node.
  const matching = all.filter(({host}) => node !== undefined && [host.name, host.address].includes(node));
  const runners = await Promise.all(
    (matching.length > 0 ? matching : all).map(async ({host, pool: target}) => {
      const connection = workspace.ssh.host(host, target);
      return new HostRunner(
        host.name ?? (await fetchHostname(connection).catch(() => host.address)),
        connection,
        options,
      );
    }),
  );
  const [first, ...rest] = runners.filter(({name}) => node === undefined || matching.length > 0 || name === node);
  if (first) return {runners: [first, ...rest], isGroup: node === undefined || rest.length > 0};
  const names = runners.map(({name}) => name);
  const hint = didYouMean(node ?? '', names) || ` It has ${list(names, {max: 12})}.`;
  throw new UserError(`${target} has no reachable node ${JSON.stringify(node)}.${hint}`);
}

/** kubectl gets a kubeconfig of its own, so it cannot reach whichever cluster is the user's current one. */
async function withPod<T>(
  workspace: Workspace,
  {cluster, pod}: PodTarget,
  cli: CommandLine,
  work: (resolved: ExecTarget) => Promise<T>,
) {
  const {file, policy, runtime} = workspace;
  const access = await workspace
    .client(cluster)
    .grantAccess(Math.min(POD_TOKEN_MS, policy.kubeconfig.expiresMs))
    .catch((error: unknown) => {
      runtime.log.info(cluster, 'cannot issue a kubeconfig. If you have one of your own, name it with --kubeconfig.');
      throw error;
    });
  try {
    const kubeconfig = await writeJobKubeconfig([access], {owner: file.owner, folder: tmpdir(), cli});
    const runner = new PodRunner(pod, {...runtime.env, KUBECONFIG: kubeconfig});
    try {
      await runner.check();
      return await work({runners: [runner], isGroup: false});
    } finally {
      runner.close();
      await removeJobKubeconfig(kubeconfig);
    }
  } finally {
    await revokeUnusedGrant(workspace, access);
  }
}

/** For work that can run on only one node. */
export function onlyRunner({runners}: ExecTarget, target: string, work: string): CommandRunner {
  if (runners.length === 1) return runners[0];
  const hint = `Name one as cluster/pool/node: ${runners[0].name}, for example.`;
  throw new UserError(`${work} takes one node, and ${target} has ${runners.length}. ${hint}`);
}
