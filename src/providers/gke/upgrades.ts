import type {VersionBump} from '../../plan/cluster-client.ts';
import type {ClusterScope} from '../../plan/scope.ts';
import {PATHWAYS_POOL, type GkeCluster} from './config/cluster.ts';
import {compareGkeVersions} from './config/version.ts';
import {groupByPool} from './diff/assignment.ts';
import type {LiveCluster} from './observe/replies.ts';

const RELEASE_NOTES = 'https://cloud.google.com/kubernetes-engine/docs/release-notes';

/** The versions to write into the file to bring outdated pools up to the control plane's version. */
export function versionBumpsFor(
  owner: string,
  cluster: GkeCluster,
  live: LiveCluster,
  scope: ClusterScope,
): VersionBump[] {
  const to = live.currentMasterVersion;
  const groups = groupByPool(owner, cluster, live.nodePools, []);
  const lagging = cluster.pools.flatMap(pool => {
    const [oldest = to] = (groups.get(pool.name) ?? []).map(({version}) => version).sort(compareGkeVersions);
    const lags = [oldest, pool.version ?? cluster.version ?? ''].every(version => compareGkeVersions(version, to) < 0);
    return lags && scope.includes(pool.name) ? [{pool, oldest}] : [];
  });
  const bump = (pool: string | null, from: string): VersionBump => ({
    cluster: cluster.name,
    pool,
    from,
    to,
    releaseNotes: RELEASE_NOTES,
  });

  // The cluster's version applies to every pool without its own, so it is raised only if all of those are in scope.
  const followers = cluster.pools.filter(pool => pool.version === undefined);
  const shared = scope.isWholeCluster && followers.every(pool => scope.includes(pool.name));
  const [oldestFollower] = lagging
    .flatMap(({pool, oldest}) => (shared && !pool.version ? [oldest] : []))
    .sort(compareGkeVersions);
  const own = lagging.filter(
    ({pool}) => (pool.version || !shared) && !(cluster.pathways && pool.name === PATHWAYS_POOL),
  );
  return [
    ...(oldestFollower ? [bump(null, cluster.version ?? oldestFollower)] : []),
    ...own.map(({pool, oldest}) => bump(pool.name, pool.version ?? oldest)),
  ];
}
