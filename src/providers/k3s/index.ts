// k3s on the team's own machines, reached over SSH.
import type {Provider} from '../provider.ts';
import {K3sClient} from './client.ts';
import {readK3sCluster, type K3sCluster} from './config/cluster.ts';
import {fileKeys} from './config/file-keys.ts';
import {serialiseCluster} from './config/format-1.ts';
import {CLUSTER_KEYS} from './config/keys.ts';
import {checkHosts} from './doctor/hosts.ts';
import {ansibleImporter, skypilotImporter} from './import/importers.ts';
import {K3S_OPERATIONS} from './operations/index.ts';
import {remainders} from './remainder.ts';
import {setup} from './setup.ts';

export const k3s: Provider<K3sCluster> = {
  name: 'k3s',
  keys: CLUSTER_KEYS,
  readCluster: readK3sCluster,
  serialise: serialiseCluster,
  fileKeys,
  operations: K3S_OPERATIONS.map(({operation}) => operation),
  ownsCluster: true,
  connect: (cluster, context) => new K3sClient(cluster, context),
  remainders,
  doctor: checkHosts,
  importers: [skypilotImporter, ansibleImporter],
  setup,
};
