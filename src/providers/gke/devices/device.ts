export type Device = {
  /** As it is written in a pools file: the short name, or the topology where that is not the short name's own. */
  name: string;
  /** `v5p-128` for every v5p topology of 64 chips. xpk knows a device by this. */
  shortName: string;
  kind: 'TPU' | 'GPU' | 'CPU';
  machineType: string;
  /** GKE's name for the accelerator, as in its node labels. */
  accelerator?: string;
  topology?: string;
  /** vCPUs, for a CPU shape. */
  chipsPerVm: number;
  vmsPerSlice: number;
  /** How the VMs of one pool are kept together. A lone VM needs nothing, and GKE refuses a placement for it. */
  placement: 'none' | 'compact' | 'workload-policy';
  /** Whether GKE can give it extra networks for its accelerators' own traffic. */
  networkProfile: boolean;
  maxPodsPerNode?: number;
};

/** A slice of several TPU VMs. GKE makes, repairs and removes it only as a whole. */
export function isMultiHost(device: Device | undefined): device is Device & {kind: 'TPU'} {
  return device?.kind === 'TPU' && device.vmsPerSlice > 1;
}

/** xpk's jobs select nodes by this name, so it is not ours to choose. */
export function workloadPolicyName(device: Device): string {
  return `${device.shortName}-${device.topology}-placement-policy`;
}
