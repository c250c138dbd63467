// etcd's own list of its members, which also has those that no Node shows.
import {z} from 'zod';
import {bareHostOf} from '../../../base/url.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {ignoreStatus, type KubeApi} from './kubectl.ts';

export interface EtcdMember {
  name: string;
  /** The node name that its server had when it joined. */
  joinedAs: string;
  address: string;
  isLearner: boolean;
}

const member = z
  // A member that has never started has no name. k3s removes it after five minutes.
  .object({name: z.string().default(''), peerURLs: z.tuple([z.url()], z.url()), isLearner: z.boolean().default(false)})
  .transform(({name, peerURLs: [url], isLearner}): EtcdMember => ({
    name,
    joinedAs: name.replace(/-[^-]*$/, ''),
    address: bareHostOf(url),
    isLearner,
  }));
const response = z.tuple([z.object({members: z.array(member)}).nullable()]);

/** Empty if this k3s does not serve the list beside its API on loopback. Its Nodes' labels are then all that is known. */
export async function readEtcdMembers(api: KubeApi): Promise<EtcdMember[]> {
  const [list] = (await ignoreStatus('NotFound', api.scriptJson(SCRIPTS.etcdMembers, [], response))) ?? [];
  return list?.members ?? [];
}
