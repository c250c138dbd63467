import type {ClusterAccess} from '../../src/plan/cluster-client.ts';

export function k3sAccess(cluster = 'lab', token = 'the-token'): ClusterAccess {
  const user = {kind: 'token', token, expiresAt: '2999-01-01T00:00:00Z', grant: 'g1'} as const;
  return {cluster, server: 'https://10.0.0.11:6443', certificateAuthority: 'the CA', user};
}
