import type {GkeCluster} from '../config/cluster.ts';

/** Where a GKE cluster is. */
export type GkeClusterAddress = Pick<GkeCluster, 'project' | 'location' | 'gkeName'>;

export function locationFlags({project, location}: GkeClusterAddress): string[] {
  return [`--project=${project}`, `--location=${location}`];
}

/** The last part of a resource's URL or path. */
export function lastPart(link: string): string {
  return link.slice(link.lastIndexOf('/') + 1);
}
