// What is wrong with a node's GPUs. The texts hold no counter or time, because one may become a cordon's reason.
import {groupBy} from '../../../base/group-by.ts';
import {count, list} from '../../../base/text.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {hasDriverMismatch, type GpuCard} from '../observe/gpu-facts.ts';
import {CARD_CHECKS} from './card-health.ts';
import type {ObservedNode} from './observed-nodes.ts';

export interface GpuFinding {
  /** What is wrong, then what fixes it. */
  problem: string;
  /** New pods would be likely to fail on the node. */
  quarantines: boolean;
}

/** The Xids for which NVIDIA's catalogue asks for a reset, a reboot or a repair. Applications cause most others. */
const FATAL_XIDS = new Set([46, 48, 62, 64, 74, 79, 95, 110, 119, 120, 136, 140, 143, 155, 156, 158]);
const XID_NAMES: Record<number, string> = {48: 'double-bit ECC error', 74: 'NVLink error', 79: 'fallen off the bus'};

const RESTART_GRACE_SECONDS = 60;
/** After a boot the device plugin's pod has to start too, which the operator allows only after its own checks. */
const BOOT_GRACE_SECONDS = 300;

/** The findings that quarantine come first. */
export function healthOf(node: ObservedNode): GpuFinding[] {
  const findings = [...driverFindings(node), ...xidFindings(node), ...cardFindings(node), ...offerFindings(node)];
  return findings.sort((a, b) => Number(b.quarantines) - Number(a.quarantines));
}

/** False if a fault could be hidden, so that no finding does not mean healthy. Reading the kernel log may need root. */
export function isHealthKnown({facts: {nvidia, sudoError}}: ObservedNode): boolean {
  return !nvidia || nvidia.xids !== undefined || !sudoError;
}

/** A kubelet offers no GPUs until the device plugin has registered again. It keeps its capacity, except after a boot. */
export function awaitsDevicePlugin({facts, kubeNode}: ObservedNode): boolean {
  return (facts.k3s?.secondsSinceStart ?? 0) < devicePluginGraceSeconds(kubeNode);
}

/** How long after the start of k3s a node may offer no GPUs. */
export function devicePluginGraceSeconds(node: KubeNode | undefined): number {
  if (Object.keys(node?.capacity ?? {}).length > 0) return RESTART_GRACE_SECONDS;
  return node?.hadGpus ? BOOT_GRACE_SECONDS : 0;
}

/** The pool's `gpus`, or else the most that the host is known to have had. */
function expectedGpusOf({pool, facts: {gpus, gpuFault, recordedGpus, nvidia}, kubeNode}: ObservedNode): number {
  const labels = kubeNode?.labels ?? {};
  // With MIG the label may count partitions. Time-slicing changes only the Node's capacity, which is not used here.
  const usesMig =
    labels['nvidia.com/gpu.product']?.includes('MIG') ||
    nvidia?.cards.some(card => card['mig.mode.current'] === 'Enabled');
  // A driver that runs in a container puts no nvidia-smi on the host.
  const labelled = nvidia && !usesMig ? Number(labels['nvidia.com/gpu.count']) || 0 : 0;
  const withLost = gpuFault?.includes('Unable to determine the device handle') ? gpus.length + 1 : 0;
  return pool.gpus ?? Math.max(recordedGpus ?? 0, nvidia?.devices ?? 0, labelled, withLost);
}

/** At most one, as each of these explains the next. */
function driverFindings(node: ObservedNode): GpuFinding[] {
  const problem = driverProblemOf(node);
  return problem ? [{problem, quarantines: true}] : [];
}

function driverProblemOf(node: ObservedNode): string | undefined {
  const {facts, pool, kubeNode} = node;
  const expected = expectedGpusOf(node);
  if (facts.gpuHung) return 'nvidia-smi hangs. See "dmesg" there for Xid errors, and reboot the host.';
  if (hasDriverMismatch(facts))
    return "the loaded NVIDIA driver does not match its libraries' version. Reboot the host.";
  const found = facts.gpus.length || (!facts.nvidia && Number(kubeNode?.labels['nvidia.com/gpu.count'])) || 0;
  if (found >= expected) return undefined;
  if (found === 0 && facts.gpuFault !== undefined) {
    return `no GPU of ${expected} answers. nvidia-smi says: ${facts.gpuFault}`;
  }
  if (found === 0 && !facts.nvidia) {
    const offersOthers = Object.keys(kubeNode?.capacity ?? {}).length > 0;
    return offersOthers
      ? undefined
      : `it should have ${count(expected, 'GPU')}, but has no nvidia-smi. Install the driver.`;
  }
  const onPurpose = pool.gpus === undefined ? `set the pool's "gpus"` : `change the pool's "gpus"`;
  return `only ${found} of ${count(expected, 'GPU')} found. Reboot or repair the host. If that is intended, ${onPurpose}.`;
}

function xidFindings({facts: {nvidia}}: ObservedNode): GpuFinding[] {
  const fatal = nvidia?.xids?.filter(({code}) => FATAL_XIDS.has(code)) ?? [];
  return [...groupBy(fatal, ({code}) => code)]
    .sort(([a], [b]) => a - b)
    .map(([code, xids]) => {
      const name = XID_NAMES[code] ? ` (${XID_NAMES[code]})` : '';
      const addresses = list([...new Set(xids.map(({address}) => address))].sort());
      const hint = 'Reboot the host, and have the card repaired if it happens again.';
      return {problem: `Xid ${code}${name} at PCI ${addresses} since the last boot. ${hint}`, quarantines: true};
    });
}

function cardFindings({facts: {nvidia}}: ObservedNode): GpuFinding[] {
  const namesOf = (cards: GpuCard[]) =>
    `${cards.length > 1 ? 'GPUs' : 'GPU'} ${list(cards.map(card => card.index ?? '?'))}`;
  return CARD_CHECKS.flatMap(({fails, problem, quarantines}) => {
    const failing = nvidia?.cards.filter(card => fails(card, nvidia.cards)) ?? [];
    return failing.length > 0 ? [{problem: `${namesOf(failing)}: ${problem}`, quarantines}] : [];
  });
}

/** MIG and time-slicing change both capacity and allocatable, so they are compared only with each other. */
function offerFindings(node: ObservedNode): GpuFinding[] {
  const {kubeNode} = node;
  if (!kubeNode?.ready) return [];
  const capacities = Object.entries(kubeNode.capacity);
  if (Object.keys(kubeNode.allocatable).length === 0) {
    // The capacity falls to 0 at a boot, and a few minutes after the device plugin has gone.
    const expectsGpus = node.facts.gpus.length > 0 && node.pool.gpus !== 0;
    const shouldOffer = capacities.length > 0 || (kubeNode.hadGpus && expectsGpus);
    if (!shouldOffer || awaitsDevicePlugin(node)) return [];
    // No pod that needs a GPU can be placed there, so a cordon would protect nothing.
    return [{problem: "its Node offers none of its GPUs. Check the device plugin's pod there.", quarantines: false}];
  }
  return capacities.flatMap(([resource, capacity]) => {
    // A resource that a new MIG layout has dropped keeps its capacity for five minutes.
    const allocatable = kubeNode.allocatable[resource] ?? capacity;
    const hint = "Fix the GPU, then restart the device plugin's pod there.";
    const problem = `its Node offers ${allocatable} of ${capacity} ${resource}, as the rest are marked unhealthy. ${hint}`;
    return allocatable < capacity ? [{problem, quarantines: true}] : [];
  });
}
