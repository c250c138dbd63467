import type {GrantScope} from '../config/grants.ts';
import type {ClusterAccess} from './cluster-client.ts';

/** A token that nodepool issued, and that has neither expired nor been revoked. */
export interface IssuedGrant extends Omit<GrantScope, 'user'> {
  id: string;
  /** Null for a token of the shared admin account. */
  user: string | null;
  issuedAt: string;
  expiresAt: string;
}

/** A cluster's scoped kubeconfigs. */
export interface GrantStore {
  /** Creates an identity that has only this scope, and any of its namespaces that is missing. */
  issue(scope: GrantScope, expiresMs: number): Promise<ClusterAccess>;
  /** It includes the tokens of the shared admin account. */
  list(): Promise<IssuedGrant[]>;
  revoke(ids: readonly string[]): Promise<void>;
}
