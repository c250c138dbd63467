export type Device = {
  /** The name in a pools file: the short name, or the topology if that is not the short name's default. */
  name: string;
  /** `v5p-128` for every v5p topology of 64 chips. */
  shortName: string;
  kind: 'TPU' | 'GPU' | 'CPU';
  machineType: string;
  /** GKE's name for the accelerator, as in its node labels. */
  accelerator?: string;
  topology?: string;
  /** vCPUs, for a CPU shape. */
  chipsPerVm: number;
  vmsPerSlice: number;
  /** The placement policy that keeps a node pool's VMs close together. GKE rejects one for a single VM. */
  placement: 'none' | 'compact' | 'workload-policy';
  /** Whether GKE can create additional networks for traffic between accelerators. */
  networkProfile: boolean;
  maxPodsPerNode?: number;
};

/** A slice of several TPU VMs. GKE creates, repairs and deletes it only as a unit. */
export function isMultiHost(device: Device | undefined): device is Device & {kind: 'TPU'} {
  return device?.kind === 'TPU' && device.vmsPerSlice > 1;
}

/** The name by which xpk identifies a device. It is the same with and without local SSDs. */
export function xpkDeviceType({shortName}: Device): string {
  return shortName.replace(/-nolssd$/, '');
}

/** xpk's jobs select nodes by this name, so it must follow xpk's convention. */
export function workloadPolicyName(device: Device): string {
  return `${xpkDeviceType(device)}-${device.topology}-placement-policy`;
}
