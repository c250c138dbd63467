import {allOrThrow} from '../base/errors.ts';
import type {Target} from '../config/target.ts';
import type {VersionBump} from '../plan/cluster-client.ts';
import {CONVERGE} from '../plan/operations/converge.ts';
import type {Workspace} from './workspace.ts';

/** The newer versions that the file could name. It changes nothing. */
export async function findUpgrades(workspace: Workspace, targets: Target[]): Promise<VersionBump[]> {
  const clusters = workspace.clustersIn({targets, operation: CONVERGE});
  const bumps = await allOrThrow(clusters.map(({cluster, part}) => workspace.client(cluster.name).findUpgrades(part)));
  return bumps.flat();
}
