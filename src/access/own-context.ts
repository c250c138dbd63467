// Finds a cluster in the kubeconfig that the user already has, for someone who has neither the pools file nor SSH.
import {UserError} from '../base/errors.ts';
import {list} from '../base/text.ts';
import {readKubeconfig} from './files.ts';
import {isEntryName} from './kubeconfig.ts';

/**
 * The name of a context for the cluster, however the user has renamed it. Only nodepool's own entries count: another
 * tool's context of the same name may be any other cluster.
 */
export async function findOwnContext(cluster: string, files: readonly string[]): Promise<string | undefined> {
  const all = (await Promise.all(files.map(readKubeconfig))).flatMap(config => config.contexts);
  // As in kubectl, the first context of a name hides the later ones.
  const contexts = all
    .filter((each, index) => all.findIndex(({name}) => name === each.name) === index)
    .map(({name, context}) => ({name, entry: String(context?.cluster)}))
    .filter(({entry}) => isEntryName(entry) && entry.endsWith(`/${cluster}`));
  if (contexts.some(({name}) => name === cluster)) return cluster;
  const entries = [...new Set(contexts.map(({entry}) => entry))];
  if (entries.length <= 1) return contexts[0]?.name;
  throw new UserError(
    `${cluster} could be ${list(entries, {conjunction: 'or'})}. ` +
      `Rename the context that you mean with "kubectl config rename-context NAME ${cluster}".`,
  );
}
