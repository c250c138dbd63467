// Imports the k3s clusters of an inventory, from what the hosts report or, offline, from the inventory alone.
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import {resolveRoute} from '../../../ssh/route.ts';
import type {ImportResult} from '../../importer.ts';
import {k3sVersion} from '../config/version.ts';
import {k3sKeys, type DiscoveredCluster} from './cluster-keys.ts';
import type {Inventory, InventoryCluster} from './inventory/inventory.ts';
import {inventorySettings} from './settings.ts';

/** `find` returns the nodes and settings of one of the inventory's clusters. */
export async function importK3s(
  inventory: Inventory,
  env: NodeJS.ProcessEnv,
  find: (cluster: InventoryCluster, notes: string[]) => Promise<DiscoveredCluster>,
): Promise<ImportResult> {
  const imports = inventory.clusters.map(async cluster => {
    const notes = loginNotes(cluster, await findAliases(cluster, env));
    // SkyPilot also uses a tunnel, so its hosts may have only the SSH port open.
    const needsTunnel = inventory.tool === 'skypilot' || cluster.hosts.some(({target}) => target.jump);
    const found = await find(cluster, notes);
    const access = needsTunnel && !found.apiAddress ? 'tunnel' : undefined;
    return {name: cluster.name, keys: k3sKeys({...found, access}, notes), notes};
  });
  const results = await allOrThrow(imports);
  return {
    clusters: Object.fromEntries(results.map(({name, keys}) => [name, keys])),
    notes: [...inventory.notes, ...results.flatMap(result => result.notes)],
  };
}

export function clusterFromInventory(
  {tool}: Inventory,
  cluster: InventoryCluster,
  stated: string | undefined,
  notes: string[],
): DiscoveredCluster {
  const {name, hosts, apiAddress} = cluster;
  const nodes = hosts.map(host => {
    const version = k3sVersion.safeParse(stated ?? host.version).data;
    if (version) return {...host, version, settings: inventorySettings(host)};
    throw new UserError(
      'With --offline, give the hosts\' version: --k3s-version VERSION, as "k3s --version" prints it.',
    );
  });
  if (tool === 'skypilot' && hosts.length >= 3) {
    const hint = 'If "kubectl get nodes" shows three, move the next two hosts to "servers".';
    notes.push(
      `${name}: only the first host is imported as a server, although newer SkyPilot releases set up three. ${hint}`,
    );
  }
  if (tool === 'ansible') notes.push(`${name}: ${GPU_NOTE}`);
  return {name, nodes, apiAddress, gpu: tool === 'ansible' ? false : undefined};
}

export const GPU_NOTE =
  '"gpu: false" keeps the first plan from installing the NVIDIA GPU Operator. Remove the key to install it.';

async function findAliases({hosts}: InventoryCluster, env: NodeJS.ProcessEnv): Promise<string[]> {
  const routes = await Promise.all(hosts.map(({target}) => resolveRoute({address: target.address}, env)));
  return routes
    .filter(route => route.hostname !== route.address.toLowerCase() && route.hostname !== route.address)
    .map(route => route.address);
}

/** SkyPilot ignores its own `user` for an ssh-config alias, whereas a pools file's would override the alias's. */
export async function dropLoginsOfAliases(inventory: Inventory, env: NodeJS.ProcessEnv): Promise<Inventory> {
  if (inventory.tool !== 'skypilot') return inventory;
  const clusters = inventory.clusters.map(async cluster => {
    const aliases = await findAliases(cluster, env);
    const hosts = cluster.hosts.map(host =>
      aliases.includes(host.target.address)
        ? {...host, target: {address: host.target.address}, keyFile: undefined}
        : host,
    );
    return {...cluster, hosts};
  });
  return {...inventory, clusters: await Promise.all(clusters)};
}

function loginNotes({name, hosts}: InventoryCluster, aliases: string[]): string[] {
  const keyFiles = [...new Set(hosts.flatMap(host => host.keyFile ?? []))].map(file =>
    file.includes('\n') ? 'the key' : file,
  );
  const passwords = new Set(hosts.flatMap(host => host.password ?? []));
  const hasNoUser = hosts.some(({target}) => !target.user && !aliases.includes(target.address));
  return [
    keyFiles.length > 0 &&
      `SSH keys are not copied. Add ${list(keyFiles, {max: 5})} to ssh-agent, or put the private key in NODEPOOL_SSH_KEY.`,
    passwords.size === 1 && 'the sudo password is not copied. Set NODEPOOL_SUDO_PASSWORD.',
    passwords.size > 1 && 'the sudo passwords are not copied. Set NODEPOOL_SUDO_PASSWORDS, by address.',
    aliases.length > 0 &&
      `a GitHub runner has no ~/.ssh/config. To use one, replace these aliases with addresses: ${list(aliases, {max: 5})}.`,
    hasNoUser &&
      'some hosts have no user, so each person logs in as themselves. For a GitHub runner, add "ssh: {user: NAME}".',
  ].flatMap(note => (note ? `${name}: ${note}` : []));
}
