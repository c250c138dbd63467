// Which pods are jobs: work that is lost if its pod is evicted.
import {formatElapsed} from '../base/duration.ts';
import {compareNames, list} from '../base/text.ts';
import type {Job} from '../plan/plan.ts';
import {AUTOSCALER_MARK, isDrainable, KARPENTER_MARK, podName, type Pod} from './pods.ts';

const CLUSTER_API_MARK = 'cluster.x-k8s.io/drain';

/** The labels that the pods of one multi-node job share, the widest first. */
const GROUP_LABELS = [
  'jobset.sigs.k8s.io/jobset-name',
  'training.kubeflow.org/job-name',
  'ray.io/cluster',
  'skypilot-cluster-name',
  'skypilot-cluster',
  'batch.kubernetes.io/job-name',
];

const GO_UNITS: Record<string, number> = {h: 3_600_000, m: 60_000, s: 1000, ms: 1};

export function isJob(pod: Pod, now: number): boolean {
  const holdsDevices = pod.claimsDevices || Object.keys(pod.accelerators).length > 0;
  return pod.node !== '' && isDrainable(pod) && ((holdsDevices && !pod.restartsAlways) || isMarked(pod, now));
}

function isMarked({marks, labels, startedAt}: Pod, now: number): boolean {
  if (marks[AUTOSCALER_MARK] === 'false' || labels[CLUSTER_API_MARK] === 'wait-completed') return true;
  const karpenter = marks[KARPENTER_MARK] ?? '';
  if (karpenter === 'true') return true;
  // Karpenter also takes a Go duration, which counts from the pod's start.
  const protectedMs = [...karpenter.matchAll(/(\d*\.?\d+)(h|ms|m|s)/gy)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (GO_UNITS[unit] ?? 0),
    0,
  );
  return protectedMs > 0 && (startedAt === undefined || now < Date.parse(startedAt) + protectedMs);
}

/** Equal for the pods of one job. */
export function jobKeyOf(pod: Pod): string {
  const label = GROUP_LABELS.find(each => each in pod.labels);
  return label ? `${pod.namespace} ${label}=${pod.labels[label]}` : podName(pod);
}

/** The jobs among these pods, as a plan shows them. `kindOn` names a node's accelerators: `H100`, `v5p chips`. */
export function jobsAmong(pods: readonly Pod[], now: number, kindOn: (node: string) => string | undefined): Job[] {
  return pods
    .filter(pod => isJob(pod, now))
    .sort((a, b) => compareNames(podName(a), podName(b)))
    .map(({namespace, name, node, accelerators, startedAt}) => {
      const held = Object.entries(accelerators).map(([resource, amount]) => {
        const type = resource.slice(resource.indexOf('/') + 1);
        return `${amount} ${['gpu', 'tpu'].includes(type) ? (kindOn(node) ?? type.toUpperCase()) : type}`;
      });
      const age = startedAt === undefined ? null : formatElapsed(now - Date.parse(startedAt));
      return {namespace, name, node, accelerators: list(held) || null, startedAt: startedAt ?? null, age};
    });
}
