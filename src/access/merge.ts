// Adds a cluster to the user's kubeconfig, and removes it again. Other entries are never changed.
import {existsSync} from 'node:fs';
import {UserError} from '../base/errors.ts';
import type {SshEnvironment} from '../ssh/route.ts';
import {editKubeconfig, kubeconfigPaths, readKubeconfig} from './files.ts';
import {SKYPILOT_PREFIX, type Kubeconfig} from './kubeconfig.ts';
import {configureTunnels, stopTunnels} from './tunnel/configure.ts';
import type {CommandLine} from './tunnel/spec.ts';

type ContextEntry = Kubeconfig['contexts'][number];

/** Entries of the same name are replaced in place. */
function upsert<Entry extends {name: string}>(present: Entry[], added: Entry[]): Entry[] {
  const replaced = present.map(entry => added.find(({name}) => name === entry.name) ?? entry);
  return [...replaced, ...added.filter(entry => !replaced.includes(entry))];
}

/**
 * The context as it is to be written. If another cluster's context has its name, it is named `nodepool/OWNER/CLUSTER`
 * instead. One that was merged before keeps what the user has added to it, such as a namespace.
 */
function resolveContext(wanted: ContextEntry, present: ContextEntry[], all: ContextEntry[]): ContextEntry {
  const cluster = String(wanted.context?.cluster);
  const isTaken = all.some(({name, context}) => name === wanted.name && context?.cluster !== cluster);
  if (isTaken && wanted.name === SKYPILOT_PREFIX + cluster.split('/').at(-1)) {
    throw new UserError(
      `The context ${wanted.name}, which SkyPilot needs, already exists and was not created by nodepool. ` +
        `Rename it with "kubectl config rename-context ${wanted.name} old-${wanted.name}".`,
    );
  }
  const name = isTaken ? cluster : wanted.name;
  const earlier = present.find(entry => entry.name === name);
  return {...earlier, name, context: {...earlier?.context, ...wanted.context}};
}

export async function mergeKubeconfig(added: Kubeconfig, env: SshEnvironment, cli: CommandLine, {use = false} = {}) {
  const paths = kubeconfigPaths(env);
  const configs = await Promise.all(paths.map(readKubeconfig));
  const isReplaced = ({name}: {name: string}) => added.users.some(user => user.name === name);
  const existingFile = paths.find((_, index) => configs[index]?.users.some(isReplaced));
  const file = existingFile ?? paths.find(path => existsSync(path)) ?? paths[0];
  const all = configs.flatMap(config => config.contexts);
  const isFirst = all.length === 0 && !configs.some(config => config['current-context']);
  // kubectl takes the current context from the first file that sets one.
  const currentFile = paths.find((_, index) => configs[index]?.['current-context']) ?? file;
  const {clusters, users} = await configureTunnels(added, {cli, file});

  let contexts: ContextEntry[] = [];
  const before = await editKubeconfig(file, config => {
    contexts = added.contexts.map(context => resolveContext(context, config.contexts, [...all, ...config.contexts]));
    return {
      ...config,
      ...((use ? currentFile === file : isFirst && !config['current-context']) && {
        'current-context': contexts[0]?.name,
      }),
      clusters: upsert(config.clusters, clusters),
      users: upsert(config.users, users),
      contexts: upsert(config.contexts, contexts),
    };
  });
  if (use && currentFile !== file)
    await editKubeconfig(currentFile, config => ({...config, 'current-context': contexts[0]?.name}));
  await stopTunnels(before.users.filter(isReplaced));
  return {file, contexts: contexts.map(({name}) => name)};
}

/** Removes the entries of that name, the contexts that use them, and their tunnel. Returns the changed files. */
export async function unmergeKubeconfig(entry: string, env: SshEnvironment): Promise<string[]> {
  const changed: string[] = [];
  const isOurs = ({name}: {name: string}) => name === entry;
  for (const file of kubeconfigPaths(env)) {
    if (!(await readKubeconfig(file)).clusters.some(isOurs)) continue;
    const before = await editKubeconfig(file, config => {
      const removed = config.contexts.filter(({context}) => context?.cluster === entry);
      return {
        ...config,
        ...(removed.some(({name}) => name === config['current-context']) && {'current-context': ''}),
        clusters: config.clusters.filter(each => !isOurs(each)),
        users: config.users.filter(each => !isOurs(each)),
        contexts: config.contexts.filter(each => !removed.includes(each)),
      };
    });
    await stopTunnels(before.users.filter(isOurs));
    changed.push(file);
  }
  return changed;
}
