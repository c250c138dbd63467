// What NVIDIA's GPU Operator does to a Node, once it is installed with settings that work on k3s.
import {load} from 'js-yaml';
import {CONTAINERD_SOCKET} from '../files.ts';
import {NODES, type Kube, type KubeNode} from '../kube.ts';
import type {HelmChart} from './helm-charts.ts';
import {chartError, valuesError} from './helm.ts';

/** A host's working GPUs, one model per line. */
export const GPUS_ANNOTATION = 'lab.invalid/gpus';
/** Tells a host to run the operator's container toolkit. */
export const TOOLKIT_ANNOTATION = 'lab.invalid/toolkit';
const RESOURCE = 'nvidia.com/gpu';
/** This release ignores CONTAINERD_SOCKET. */
const FAULTY_VERSION = /^v?25\.3\.3$/;

type Toleration = {key?: string; operator?: string; value?: string; effect?: string};
const DEFAULT_TOLERATIONS: Toleration[] = [{key: RESOURCE, operator: 'Exists', effect: 'NoSchedule'}];

interface Values {
  daemonsets?: {tolerations?: Toleration[]};
  'node-feature-discovery'?: {worker?: {tolerations?: Toleration[]}};
  toolkit?: {env?: {name?: string; value?: string}[]};
}

export async function setUpGpuNodes(kube: Kube, charts: HelmChart[]): Promise<void> {
  const chart = charts.find(worksOnK3s);
  if (!chart) return;
  for (const {metadata, spec} of await kube.list<KubeNode>(NODES)) {
    if (!(spec.taints ?? []).every(taint => isTolerated(taint, valuesOf(chart)))) continue;
    if (metadata.labels?.[`${RESOURCE}.deploy.operands`] === 'false') continue;
    const path = `${NODES}/${metadata.name}`;
    if (!metadata.annotations?.[TOOLKIT_ANNOTATION])
      await kube.patch(path, {metadata: {annotations: {[TOOLKIT_ANNOTATION]: 'true'}}});
    const models = metadata.annotations?.[GPUS_ANNOTATION]?.split('\n') ?? [];
    const count = String(models.length);
    if ((metadata.labels?.[`${RESOURCE}.count`] ?? '0') === count) continue;
    const labels = {
      [`${RESOURCE}.present`]: 'true',
      [`${RESOURCE}.count`]: count,
      [`${RESOURCE}.product`]: models[0]?.replace(/[^\w.]+/g, '-') ?? null,
    };
    await kube.patch(path, {metadata: {labels}});
  }
}

function valuesOf(chart: HelmChart): Values | null {
  return load(chart.spec?.valuesContent?.trim() || '{}') as Values | null;
}

/** Both the operator's own pods and the node-feature-discovery pods must tolerate the taint. */
function isTolerated({key, value, effect}: Toleration, values: Values | null): boolean {
  const covers = (each: Toleration) =>
    (each.key ?? key) === key &&
    (each.effect ?? effect) === effect &&
    (each.operator === 'Exists' || each.value === value);
  const lists = [values?.daemonsets?.tolerations, values?.['node-feature-discovery']?.worker?.tolerations];
  return effect === 'PreferNoSchedule' || lists.every(list => (list ?? DEFAULT_TOLERATIONS).some(covers));
}

function worksOnK3s(chart: HelmChart): boolean {
  if (chartError(chart) || valuesError(chart) || FAULTY_VERSION.test(chart.spec?.version ?? '')) return false;
  const values = valuesOf(chart);
  const setting = (name: string) => values?.toolkit?.env?.find(variable => variable.name === name)?.value;
  return setting('CONTAINERD_SOCKET') === CONTAINERD_SOCKET && !setting('CONTAINERD_CONFIG')?.endsWith('.tmpl');
}
