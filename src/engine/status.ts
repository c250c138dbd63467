import {messageOf, settleAll} from '../base/errors.ts';
import type {Target} from '../config/target.ts';
import type {Status} from '../plan/cluster-client.ts';
import {CONVERGE} from '../plan/operations/converge.ts';
import type {Workspace} from './workspace.ts';

/** A cluster that cannot be read does not hide the others. */
export async function readStatus(workspace: Workspace, targets: Target[]): Promise<Status> {
  const reads = workspace.clustersIn({targets, operation: CONVERGE}).map(async ({cluster, part}) => {
    const status = await workspace.client(cluster.name).status();
    return {...status, resources: status.resources.filter(resource => part.includes(resource.pool))};
  });
  const {values: clusters, errors} = await settleAll(reads);
  return {formatVersion: 1, clusters, errors: errors.map(messageOf)};
}
