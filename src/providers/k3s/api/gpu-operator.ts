// NVIDIA's GPU Operator, as the HelmChart that k3s's own controller installs.
import {z} from 'zod';
import {isRecord, type Json, type JsonObject} from '../../../base/json.ts';
import {OWNER_LABEL} from '../../../config/labels.ts';
import {listOf, strings} from '../../../kubernetes/nodes.ts';
import {parseYaml} from '../observe/config-files.ts';

export const GPU_OPERATOR = 'gpu-operator';
export const HELM_JOB = `helm-install-${GPU_OPERATOR}`;
export const HELM_JOB_PATH = `/apis/batch/v1/namespaces/kube-system/jobs/${HELM_JOB}`;
export const OPERATOR_PATHS = [
  `/apis/helm.cattle.io/v1/namespaces/kube-system/helmcharts/${GPU_OPERATOR}`,
  HELM_JOB_PATH,
  '/apis/apps/v1/deployments?labelSelector=app.kubernetes.io%2Fcomponent%3Dgpu-operator',
];

/** While a Node has this label set to "false", the operator runs nothing on it. */
export const OPERANDS_LABEL = 'nvidia.com/gpu.deploy.operands';
/** Records that nodepool set a Node's `OPERANDS_LABEL`, and may therefore remove it. */
export const OPERANDS_HELD = 'nodepool-action/gpu-operator-held';

/** The first version that NVIDIA supports on k3s. */
const PINNED_VERSION = 'v26.3.0';

const valuesFor = (dataDir: string): JsonObject => ({
  // A host counts as having GPUs only if nvidia-smi works, so it has a driver.
  driver: {enabled: false},
  // GPU pools are often tainted, and the chart tolerates only nvidia.com/gpu by default.
  daemonsets: {tolerations: [{operator: 'Exists'}]},
  'node-feature-discovery': {worker: {tolerations: [{operator: 'Exists'}]}},
  toolkit: {
    env: [
      {name: 'CONTAINERD_CONFIG', value: `${dataDir}/agent/etc/containerd/config.toml`},
      {name: 'CONTAINERD_SOCKET', value: '/run/k3s/containerd/containerd.sock'},
      {name: 'CONTAINERD_RUNTIME_CLASS', value: 'nvidia'},
    ],
  },
});

export type Chart = {version: string; values: JsonObject};

/** What runs in the cluster: our chart, someone else's operator, or none. */
export type GpuOperatorState = {chart: Chart; installed: boolean} | 'foreign' | 'none';

export function wantedChart(gpu: {operatorVersion?: string; values?: JsonObject}, dataDir: string): Chart {
  const version = (gpu.operatorVersion ?? PINNED_VERSION).replace(/^v?/, 'v');
  return {version, values: merged(valuesFor(dataDir), gpu.values ?? {})};
}

const leavesContainerdAlone = z.union([
  z.object({toolkit: z.object({enabled: z.literal(false)})}),
  z.object({cdi: z.object({nriPluginEnabled: z.literal(true)})}),
]);

/** The operator's container toolkit restarts containerd to load its settings, and k3s exits when containerd does. */
export function restartsK3s({values}: Chart): boolean {
  return !leavesContainerdAlone.safeParse(values).success;
}

const variables = z.array(z.object({name: z.string()}).catchall(z.json()));

/** Merges values as Helm does, except that `env` lists are merged by name so that our variables survive. */
function merged(base: JsonObject, over: JsonObject): JsonObject {
  const isMapping = (value: Json | undefined): value is JsonObject => isRecord(value);
  const entries = Object.entries(over).map(([key, value]): [string, Json | undefined] => {
    const under = base[key];
    const [ours, theirs] = [under, value].map(each => (key === 'env' ? variables.safeParse(each).data : undefined));
    if (ours && theirs) return [key, [...ours.filter(({name}) => !theirs.some(each => each.name === name)), ...theirs]];
    return [key, isMapping(under) && isMapping(value) ? merged(under, value) : value];
  });
  return {...base, ...Object.fromEntries(entries)};
}

/** With `reinstall`, Helm uninstalls the release after a failure, so it is unsafe for an operator that is in use. */
export function chartManifest(
  {version, values}: Chart,
  owner: string,
  failurePolicy: 'abort' | 'reinstall',
): JsonObject {
  return {
    apiVersion: 'helm.cattle.io/v1',
    kind: 'HelmChart',
    metadata: {name: GPU_OPERATOR, namespace: 'kube-system', labels: {[OWNER_LABEL]: owner}},
    spec: {
      repo: 'https://helm.ngc.nvidia.com/nvidia',
      chart: GPU_OPERATOR,
      version,
      targetNamespace: GPU_OPERATOR,
      createNamespace: true,
      failurePolicy,
      valuesContent: JSON.stringify(values, undefined, 2),
    },
  };
}

const helmChart = z.object({
  metadata: z.object({labels: strings}),
  spec: z.object({version: z.string().default(''), valuesContent: z.string().default('')}),
});

/** The job is retried a thousand times, so in practice it never reports failure. */
export const helmJob = z
  .object({metadata: z.object({uid: z.string()}), status: z.object({succeeded: z.number().default(0)})})
  .transform(({metadata, status}) => ({uid: metadata.uid, succeeded: status.succeeded > 0}))
  .nullable();

/** Parses the responses to `OPERATOR_PATHS`. */
export const operator = z
  .tuple([helmChart.nullable(), helmJob, listOf(z.unknown())])
  .transform(([chart, job, running]): GpuOperatorState => {
    if (!chart) return running.length > 0 ? 'foreign' : 'none';
    if (!(OWNER_LABEL in chart.metadata.labels)) return 'foreign';
    const {version, valuesContent} = chart.spec;
    return {chart: {version, values: parseYaml(valuesContent) ?? {}}, installed: job?.succeeded ?? true};
  });
