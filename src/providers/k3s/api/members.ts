// The ConfigMap that records how each member is reached, so that a host taken out of the file can still be found.
import {z} from 'zod';
import {isAddress, isNodeName, ssh, type SshTarget} from '../../../config/host.ts';
import {NAME} from '../../../config/names.ts';
import {strings} from '../../../kubernetes/nodes.ts';
import {hostId, parseNodeRecord} from '../observe/mark.ts';

export const MEMBERS_NAME = 'nodepool-members';
export const MEMBERS = `/api/v1/namespaces/kube-system/configmaps/${MEMBERS_NAME}`;

export interface ClusterMember {
  name: string;
  id: string;
  pool: string;
  ssh: SshTarget;
}

const record = z.object({
  formatVersion: z.literal(1),
  id: hostId,
  pool: z.string().regex(NAME),
  address: z.string().refine(isAddress),
  ssh,
});

/** On the ConfigMap from a cluster's creation until CoreDNS has been seen to run. */
export const DNS_UNVERIFIED = 'nodepool-action/dns-unverified';

/** On the ConfigMap, the name of the last backup that left the cluster's machines. */
export const EXPORTED_BACKUP = 'nodepool-action/exported-backup';

export const membersMap = z.object({metadata: z.object({annotations: strings}), data: strings}).nullable();

/** Each key is a node's name. */
export function parseMembers(data: Record<string, string>, cluster: string): ClusterMember[] {
  return Object.entries(data)
    .filter(([name]) => isNodeName(name))
    .map(([name, text]) => {
      const what = `${cluster}: the entry "${name}" of the ConfigMap kube-system/${MEMBERS_NAME}`;
      const {id, pool, address, ssh: login} = parseNodeRecord(record, text, what);
      return {name, id, pool, ssh: {...login, address}};
    });
}

export function memberText({id, pool, ssh: {address, user, port, jump}}: ClusterMember): string {
  return JSON.stringify({formatVersion: 1, id, pool, address, ssh: {user, port, jump}});
}
