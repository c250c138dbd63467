import type {Field} from '../../../config/yaml/field.ts';

/**
 * The flags that each key controls. In `extraArgs`, one would create a node pool that the next plan wants to change.
 */
const FLAGS_OF_KEY = {
  machineType: 'machine-type',
  device: 'tpu-topology',
  accelerator: 'accelerator',
  nodes: 'num-nodes enable-autoscaling enable-autoprovisioning min-nodes max-nodes total-min-nodes total-max-nodes',
  zones: 'node-locations',
  capacity: 'spot preemptible flex-start reservation reservation-affinity',
  version: 'node-version',
  labels: 'node-labels',
  taints: 'node-taints',
  tags: 'tags',
  disk: 'disk-size disk-type',
  imageType: 'image-type',
  serviceAccount: 'service-account',
  scopes: 'scopes',
  networks: 'additional-node-network accelerator-network-profile',
  gvnic: 'enable-gvnic',
  maxPodsPerNode: 'max-pods-per-node',
  hostMaintenanceInterval: 'host-maintenance-interval',
  autoUpgrade: 'enable-autoupgrade',
  autoRepair: 'enable-autorepair',
  workloadIdentity: 'workload-metadata workload-metadata-from-node',
  rollout: 'max-surge-upgrade max-unavailable-upgrade',
};

/** Flags that change gcloud's target, its account or its output. */
const GLOBAL_FLAGS =
  'access-token-file account async billing-project cluster configuration flags-file flatten format help ' +
  'impersonate-service-account location log-http project quiet region trace-token user-output-enabled verbosity zone';

/** `--labels` for `--labels=a=b`. */
export function flagOf(argument: string): string {
  return argument.replace(/=.*/, '');
}

export function checkExtraArgs(field: Field, extraArgs: readonly string[]): void {
  for (const [index, flag] of extraArgs.map(flagOf).entries()) {
    const isAmong = (names: string) => names.split(' ').includes(flag.replace(/^--(no-)?/, ''));
    const key = Object.entries(FLAGS_OF_KEY).find(([, names]) => isAmong(names))?.[0];
    if (key) field.at(index).problem(`${flag} cannot be an extra argument. Use the key "${key}".`);
    if (isAmong(GLOBAL_FLAGS)) field.at(index).problem(`${flag} is not a setting of the pool. Remove it.`);
  }
}
