import {z} from 'zod';
import type {Step} from '../change.ts';
import {regionOf} from '../config/pool.ts';
import {GcloudError} from '../gcloud/errors.ts';
import {Stopped, type Site} from './site.ts';

export async function createWorkloadPolicy(
  {cluster, gcloud, stop, say}: Site,
  {name, topology}: Extract<Step, {kind: 'workload-policy'}>,
): Promise<void> {
  say('creating the workload policy');
  const place = [`--project=${cluster.project}`, `--region=${regionOf(cluster.location)}`];
  const command = [
    'compute',
    'resource-policies',
    'create',
    'workload-policy',
    name,
    ...place,
    '--type=HIGH_THROUGHPUT',
    `--accelerator-topology=${topology}`,
  ];
  try {
    if ((await gcloud.change(command, z.unknown(), stop)) === undefined) throw new Stopped();
  } catch (error) {
    // Clusters of one region share their policies, and are applied at the same time.
    if (!(error instanceof GcloudError && error.reason.includes('already exists'))) throw error;
  }
}
