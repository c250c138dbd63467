// etcd's own list of its members, which also has those that no Node shows.
import {z} from 'zod';
import {SCRIPTS} from '../shell/scripts.ts';
import type {KubeApi} from './kubectl.ts';

export interface EtcdMember {
  /** Its node's name and a random suffix. */
  name: string;
  address: string;
}

const memberList = z.object({
  // A member that has never started has no name. k3s removes it after five minutes.
  members: z.array(z.object({name: z.string().default(''), peerURLs: z.tuple([z.url()], z.url())})),
});

export async function findEtcdMember(api: KubeApi, node: string): Promise<EtcdMember | undefined> {
  const [{members}] = await api.scriptJson(SCRIPTS.etcdMembers, [], z.tuple([memberList]));
  const member = members.find(({name}) => name.replace(/-[^-]*$/, '') === node);
  return member && {name: member.name, address: new URL(member.peerURLs[0]).hostname.replace(/^\[|\]$/g, '')};
}
