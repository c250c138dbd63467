// A minimal provider: a cluster is a folder, a pool is a subfolder, and a node is an empty file.
// third-provider.net.test.ts copies it to src/providers/folder/, which is where its imports resolve.
import {z} from 'zod';
import type {Cluster} from '../../config/cluster.ts';
import {namedEntries, nameKey} from '../../config/names.ts';
import {text, integer} from '../../config/values.ts';
import {CONVERGE} from '../../plan/operations/converge.ts';
import {DESTROY} from '../../plan/operations/destroy.ts';
import type {Provider} from '../provider.ts';
import {connect} from './client.ts';

export interface FolderCluster extends Cluster {
  provider: 'folder';
  path: string;
  pools: {name: string; nodes: number}[];
}

const POOL_KEYS = {nodes: integer(0, 100)};
const CLUSTER_KEYS = {
  provider: z.literal('folder'),
  path: text('an absolute path', /^\//),
  pools: z.record(nameKey, z.strictObject(POOL_KEYS)),
};

export const folder: Provider<FolderCluster> = {
  name: 'folder',
  keys: CLUSTER_KEYS,
  readCluster(name, field) {
    const {path = ''} = field.keys(CLUSTER_KEYS, 'pools');
    const pools = namedEntries(field.at('pools'), 'pool').map(([pool, entry]) => ({
      name: pool,
      nodes: entry.within(`${name}/${pool}`).keys(POOL_KEYS).nodes ?? 0,
    }));
    return {provider: 'folder', name, path, pools};
  },
  serialise: ({provider, name, path, pools}) => ({provider, name, path, pools}),
  fileKeys: ({provider, path, pools}) => ({cluster: {provider, path}, pools}),
  operations: [CONVERGE, DESTROY],
  ownsCluster: false,
  connect,
};
