import {mkdir, readdir, rm, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {Refusal, UserError} from '../../base/errors.ts';
import type {ApplyRun, ClusterClient} from '../../plan/cluster-client.ts';
import type {Change} from '../../plan/plan.ts';
import type {ClusterScope} from '../../plan/scope.ts';
import type {FolderCluster} from './index.ts';

export function connect({name: cluster, path, pools}: FolderCluster): ClusterClient {
  async function observe(): Promise<Map<string, string[]>> {
    const folders = (await readdir(path, {withFileTypes: true})).filter(entry => entry.isDirectory());
    return new Map(await Promise.all(folders.map(async ({name}) => [name, await readdir(join(path, name))] as const)));
  }

  function desiredNodes(pool: string, {operation}: ClusterScope): string[] {
    const length = operation.leavesTargets === 'removed' ? 0 : (pools.find(({name}) => name === pool)?.nodes ?? 0);
    return Array.from({length}, (_, index) => `${pool}-${index}`);
  }

  function changeOf(pool: string, resource: string, action: 'create' | 'delete'): Change {
    const impact = action === 'delete' ? 'destructive' : 'none';
    return {cluster, pool, resource, action, impact, summary: `${action} its file`, details: {path}};
  }

  async function apply(changes: Change[], run: ApplyRun): Promise<void> {
    for (const change of changes) {
      if (run.stop.aborted) return;
      run.begin(change);
      const pool = join(path, change.pool ?? '');
      await mkdir(pool, {recursive: true});
      await (change.action === 'create' ? writeFile(join(pool, change.resource), '') : rm(join(pool, change.resource)));
      run.finish(change);
    }
  }

  const noApi = () => Promise.reject(new UserError(`${cluster}: a folder has no Kubernetes API.`));

  return {
    async plan(scope) {
      const observed = await observe();
      const states = [...new Set([...pools.map(({name}) => name), ...observed.keys()])]
        .filter(pool => scope.includes(pool))
        .map(pool => ({pool, before: observed.get(pool) ?? [], after: desiredNodes(pool, scope)}));
      const changes = states.flatMap(({pool, before, after}) => [
        ...after.filter(node => !before.includes(node)).map(node => changeOf(pool, node, 'create')),
        ...before.filter(node => !after.includes(node)).map(node => changeOf(pool, node, 'delete')),
      ]);
      const summaries = states.map(({pool, before, after}) => {
        const nodes = {before: before.length, after: after.length};
        return {cluster, pool, unit: 'node' as const, nodes, accelerators: [], impact: 'none'};
      });
      return {plan: {changes, pools: summaries, skipped: [], warnings: []}, apply: run => apply(changes, run)};
    },
    async lock(holder) {
      const file = join(path, 'lock');
      await writeFile(file, holder, {flag: 'wx'}).catch((cause: unknown) => {
        throw new Refusal(`${cluster}: cannot create ${file}. Another apply may be running.`, {cause});
      });
      return () => rm(file);
    },
    async status() {
      const facts = {state: 'Ready', healthy: true, version: null, machine: path, nodes: 1, accelerators: null};
      const resources = [...(await observe())].flatMap(([pool, nodes]) => nodes.map(name => ({pool, name, ...facts})));
      return {cluster, provider: 'folder', resources, warnings: []};
    },
    findUpgrades: () => Promise.resolve([]),
    grantAccess: noApi,
    revokeAccess: noApi,
  };
}
