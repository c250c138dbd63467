// The GKE part of `nodepool init`.
import {readFileSync} from 'node:fs';
import type {Setup} from '../setup.ts';
import {CLUSTER_KEYS as KEYS} from './config/keys.ts';

export const setup: Setup = {
  label: 'GKE',
  options: [
    {flags: '--project <id>', description: 'for GKE: the project'},
    {flags: '--location <location>', description: 'for GKE: the region or zone'},
  ],
  example: ['init --cluster train --project acme-ml --location us-east5', 'a GKE cluster'],

  async askForCluster(options, session) {
    const project = await session.answer('--project', options.project, KEYS.project, 'Its project:');
    const location = await session.answer('--location', options.location, KEYS.location, 'Its region or zone:');
    const name = await session.answer('--cluster', options.cluster, KEYS.name.unwrap(), "The cluster's name:");
    const pools = {cpu: {machineType: 'e2-standard-4', nodes: {min: 0, max: 3}, rollout: {jobs: 'wait'}}};
    return {name, keys: {provider: 'gke', project, location, pools}};
  },

  workflow: () => readFileSync(new URL('../../../examples/workflows/gke.yml', import.meta.url), 'utf8'),
  needsEnvironment: true,
  credentialsStep: () =>
    "Set the variables GOOGLE_WORKLOAD_IDENTITY_PROVIDER and GOOGLE_SERVICE_ACCOUNT for Google's keyless login. " +
    'The account needs roles/container.clusterAdmin, roles/compute.viewer and roles/iam.serviceAccountUser.',
};
