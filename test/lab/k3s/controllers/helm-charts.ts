// The visible behaviour of k3s's Helm controller: a Job for each HelmChart. It can install only the GPU Operator.
import {POD_IMAGE} from '../../layout.ts';
import type {Kube, Metadata} from '../kube.ts';
import {runHelm} from './helm.ts';

export const HELM_CHARTS = '/apis/helm.cattle.io/v1/helmcharts';
const GENERATION = 'helmcharts.helm.cattle.io/generation';

export interface HelmChart {
  metadata: Metadata;
  spec?: {
    repo?: string;
    chart?: string;
    version?: string;
    targetNamespace?: string;
    createNamespace?: boolean;
    failurePolicy?: string;
    valuesContent?: string;
    set?: Record<string, string | number>;
  };
}

const fields = (schema: object, names: string) => Object.fromEntries(names.split(' ').map(name => [name, schema]));
const ANY_OBJECT = {type: 'object', 'x-kubernetes-preserve-unknown-fields': true};
const SPEC = {
  ...fields({type: 'string'}, 'repo chart version targetNamespace valuesContent chartContent timeout failurePolicy'),
  ...fields({type: 'string'}, 'helmVersion jobImage repoCA'),
  ...fields({type: 'boolean'}, 'createNamespace bootstrap authPassCredentials insecureSkipTLSVerify plainHTTP'),
  ...fields(ANY_OBJECT, 'authSecret dockerRegistrySecret repoCAConfigMap podSecurityContext securityContext'),
  backOffLimit: {type: 'integer'},
  set: {type: 'object', additionalProperties: {'x-kubernetes-int-or-string': true}},
  valuesSecrets: {type: 'array', items: ANY_OBJECT},
};
const SCHEMA = {type: 'object', properties: {spec: {type: 'object', properties: SPEC}, status: ANY_OBJECT}};

export const HELM_CHART_DEFINITION = {
  metadata: {name: 'helmcharts.helm.cattle.io'},
  spec: {
    group: 'helm.cattle.io',
    scope: 'Namespaced',
    names: {kind: 'HelmChart', plural: 'helmcharts', singular: 'helmchart'},
    versions: [
      {name: 'v1', served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: SCHEMA}},
    ],
  },
};

export async function installChart(kube: Kube, chart: HelmChart): Promise<void> {
  const {name, namespace, generation} = chart.metadata;
  const jobs = `/apis/batch/v1/namespaces/${namespace}/jobs`;
  const jobName = `helm-install-${name}`;
  const existing = await kube.find<{metadata: Metadata}>(`${jobs}/${jobName}`);
  if (existing?.metadata.annotations?.[GENERATION] === String(generation)) return;

  if (existing) await kube.remove(`${jobs}/${jobName}`);
  const {createNamespace, targetNamespace} = chart.spec ?? {};
  if (createNamespace && targetNamespace) {
    await kube.createIfMissing('/api/v1/namespaces', {metadata: {name: targetNamespace}});
  }
  await kube.patch(`/apis/helm.cattle.io/v1/namespaces/${namespace}/helmcharts/${name}/status`, {status: {jobName}});
  await kube.createIfMissing(jobs, jobFor(chart, jobName, await runHelm(kube, chart)));
}

function jobFor(chart: HelmChart, jobName: string, error: string | undefined) {
  const {name, uid, generation} = chart.metadata;
  const command = error ? ['sh', '-c', 'echo "Error: $0"; exit 1', error] : ['echo', 'STATUS: deployed'];
  const labels = {'helmcharts.helm.cattle.io/chart': name};
  const pod = {restartPolicy: 'OnFailure', containers: [{name: 'helm', image: POD_IMAGE, command}]};
  return {
    metadata: {
      name: jobName,
      labels,
      annotations: {[GENERATION]: String(generation)},
      ownerReferences: [{apiVersion: 'helm.cattle.io/v1', kind: 'HelmChart', name, uid}],
    },
    spec: {backoffLimit: 1000, template: {metadata: {labels}, spec: pod}},
  };
}
