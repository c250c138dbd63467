import {z} from 'zod';
import type {GkeStep} from '../change.ts';
import {regionOf} from '../config/pool.ts';
import {GcloudError} from '../gcloud/errors.ts';
import {RunStopped, type GkeStepContext} from './context.ts';

export async function createWorkloadPolicy(
  {cluster, gcloud, stop, logInfo}: GkeStepContext,
  {name, topology}: Extract<GkeStep, {kind: 'workload-policy'}>,
): Promise<void> {
  logInfo('creating the workload policy');
  const regionFlags = [`--project=${cluster.project}`, `--region=${regionOf(cluster.location)}`];
  const command = [
    'compute',
    'resource-policies',
    'create',
    'workload-policy',
    name,
    ...regionFlags,
    '--type=HIGH_THROUGHPUT',
    `--accelerator-topology=${topology}`,
  ];
  try {
    if ((await gcloud.change(command, z.unknown(), stop)) === undefined) throw new RunStopped();
  } catch (error) {
    // Clusters in one region share their policies and are applied concurrently, so another may have created it.
    if (!(error instanceof GcloudError && error.reason.includes('already exists'))) throw error;
  }
}
