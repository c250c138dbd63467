import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import {name} from '../../../config/names.ts';
import {parseOption} from '../../../config/option.ts';
import type {Importer, ImportSession} from '../../importer.ts';
import {ACCEPT_HOST_KEYS, type OptionValues, type ProviderOption} from '../../option.ts';
import {k3sVersion} from '../config/version.ts';
import {discoverCluster, loadInventoryCredentials, provisionalFile} from './discover-cluster.ts';
import {chooseClusters} from './choose-clusters.ts';
import {clusterFromInventory, importK3s, dropLoginsOfAliases} from './inventory-clusters.ts';
import type {Inventory} from './inventory/inventory.ts';
import {readInventory} from './read-inventory.ts';

const OPTIONS: ProviderOption[] = [
  {flags: '--offline', description: 'take the roles from the file, without connecting to the hosts'},
  {flags: '--k3s-version <version>', description: 'with --offline: the release that the hosts run'},
  ACCEPT_HOST_KEYS,
];

export const skypilotImporter: Importer = {
  name: 'skypilot',
  description: "import SkyPilot's SSH node pools, each as a cluster",
  argument: {name: 'file', description: 'its ssh_node_pools.yaml'},
  options: [...OPTIONS, {flags: '--pool <name>', description: 'import only this SkyPilot pool'}],
  example: ['import skypilot ~/.sky/ssh_node_pools.yaml --into nodepools.yaml', "SkyPilot's SSH node pools"],
  run: (path, options, session) => importInventory('skypilot', path, options, session),
};

export const ansibleImporter: Importer = {
  name: 'ansible',
  description: 'import a k3s-ansible inventory',
  argument: {
    name: 'inventory',
    description: 'a YAML or INI file, or a folder; group_vars and host_vars beside it are read too',
  },
  options: OPTIONS,
  example: [
    'import ansible inventory.yml --offline --k3s-version 1.33.4',
    'k3s-ansible, without connecting to the hosts',
  ],
  run: (path, options, session) => importInventory('ansible', path, options, session),
};

async function importInventory(tool: Inventory['tool'], path: string, options: OptionValues, session: ImportSession) {
  const {runtime} = session;
  const version = parseOption('--k3s-version', k3sVersion.optional(), options.k3sVersion);
  if (version && !options.offline) {
    throw new UserError('--k3s-version requires --offline. Otherwise the version is read from the hosts.');
  }
  const choice = {
    pool: parseOption('--pool', z.string().optional(), options.pool),
    cluster: parseOption('--cluster', name.optional(), options.cluster),
  };
  const inventory = await dropLoginsOfAliases(
    chooseClusters(await readInventory(tool, path, runtime.env), path, choice),
    runtime.env,
  );
  const writer = await session.open(inventory.clusters.map(cluster => cluster.name));

  if (options.offline) {
    const result = await importK3s(inventory, runtime.env, async (listed, notes) =>
      clusterFromInventory(inventory, listed, version, notes),
    );
    return writer.write(result, 'Next: "nodepool pin", then "nodepool plan".');
  }
  const file = provisionalFile(inventory, writer.owner);
  return writer.writeFromHosts({file, credentials: await loadInventoryCredentials(inventory, runtime)}, contextOf =>
    importK3s(inventory, runtime.env, (listed, notes) => {
      const cluster = file.clusters.find(each => each.name === listed.name);
      if (!cluster) throw new Error(`The provisional file lacks ${listed.name}.`);
      return discoverCluster(cluster, contextOf(cluster), listed, notes);
    }),
  );
}
