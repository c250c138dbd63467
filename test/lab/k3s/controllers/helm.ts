// Simulates the Helm controller's install Job, including the revisions that Helm stores as Secrets.
import {load} from 'js-yaml';
import type {Kube, Secret} from '../kube.ts';
import type {HelmChart} from './helm-charts.ts';

/** The error if Helm cannot find the chart. No revision is recorded in that case. */
export function chartError({spec = {}}: HelmChart): string | undefined {
  const isOperator =
    spec.chart === 'gpu-operator' && /^https:\/\/(helm\.ngc\.nvidia\.com|nvidia\.github\.io)\//.test(spec.repo ?? '');
  if (!isOperator) return `chart "${spec.chart}" not found in ${spec.repo} repository`;
  if (!/^v?2\d\.\d+\.\d+$/.test(spec.version ?? ''))
    return `chart "gpu-operator" version "${spec.version ?? ''}" not found`;
}

/** The error if the API server rejects the chart's ClusterPolicy. A failed revision is recorded in that case. */
export function valuesError({spec}: HelmChart): string | undefined {
  const components = Object.entries(load(spec?.valuesContent?.trim() || '{}') ?? {});
  const [name] = components.find(([, values]) => typeof (values?.enabled ?? true) !== 'boolean') ?? [];
  return name && `ClusterPolicy "cluster-policy" is invalid: spec.${name}.enabled in body must be of type boolean`;
}

/** Installs or upgrades the release. Returns the error that the Job would fail with, if any. */
export async function runHelm(kube: Kube, chart: HelmChart): Promise<string | undefined> {
  const missing = chartError(chart);
  if (missing) return `INSTALLATION FAILED: ${missing}`;

  const {name} = chart.metadata;
  const secrets = `/api/v1/namespaces/${chart.spec?.targetNamespace ?? chart.metadata.namespace}/secrets`;
  const revisionOf = (secret?: Secret) => Number(secret?.metadata.labels?.version ?? 0);
  let revisions = await kube.list<Secret>(`${secrets}?labelSelector=owner%3Dhelm,name%3D${name}`);
  revisions.sort((a, b) => revisionOf(a) - revisionOf(b));
  if (revisions.at(-1)?.metadata.labels?.status === 'failed') {
    if (chart.spec?.failurePolicy === 'abort') {
      return "Release status is 'failed' and failure policy is 'abort'; waiting for operator intervention";
    }
    for (const {metadata} of revisions) await kube.remove(`${secrets}/${metadata.name}`);
    revisions = [];
  }

  const refused = valuesError(chart);
  const version = String(revisionOf(revisions.at(-1)) + 1);
  const labels = {owner: 'helm', name, version, status: refused ? 'failed' : 'deployed'};
  await kube.createIfMissing(secrets, {
    metadata: {name: `sh.helm.release.v1.${name}.v${version}`, labels},
    type: 'helm.sh/release.v1',
  });
  return refused && `UPGRADE FAILED: ${refused}`;
}
