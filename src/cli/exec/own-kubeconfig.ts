// Reaches a pod with the user's own kubeconfig, so with their role and without the pools file or SSH.
import {existsSync} from 'node:fs';
import {delimiter, resolve} from 'node:path';
import {kubeconfigPaths} from '../../access/files.ts';
import {findOwnContext} from '../../access/own-context.ts';
import {PodRunner} from '../../access/runner/pod.ts';
import {UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {DEFAULT_POOLS_PATH} from '../../config/pools-file.ts';
import type {ExecOptions, ExecTarget, PodTarget} from './target.ts';

export async function withOwnKubeconfig<T>(
  {cluster, pod}: PodTarget,
  {kubeconfig, subresource = 'exec'}: ExecOptions,
  work: (resolved: ExecTarget) => Promise<T>,
): Promise<T> {
  if (kubeconfig !== undefined && !existsSync(kubeconfig)) {
    throw new UserError(`There is no ${kubeconfig}. Check the path after --kubeconfig.`);
  }
  const files = kubeconfig === undefined ? kubeconfigPaths(process.env) : [resolve(kubeconfig)];
  const context = await findOwnContext(cluster, files);
  if (context === undefined) {
    const missing = `nodepool wrote no context for ${JSON.stringify(cluster.slice(0, 80))} in ${list(files, {conjunction: 'or'})}`;
    throw new UserError(
      kubeconfig === undefined
        ? `There is no ${DEFAULT_POOLS_PATH}, and ${missing}. Name your kubeconfig with --kubeconfig, or the pools file with --file.`
        : `${missing}. Check the cluster's name, and the path after --kubeconfig.`,
    );
  }
  const runner = new PodRunner({...pod, context}, {...process.env, KUBECONFIG: files.join(delimiter)});
  try {
    await runner.check();
    await runner.checkPermission(subresource);
    return await work({runners: [runner], isGroup: false});
  } finally {
    runner.close();
  }
}
