import {execFile} from 'node:child_process';
import {mkdirSync, statSync} from 'node:fs';
import {promisify} from 'node:util';
import {HELM_CHART_DEFINITION} from '../controllers/helm-charts.ts';
import {filesIn} from '../files.ts';
import {repeat, retry} from '../retry.ts';
import type {Server} from './server.ts';

const LOCAL_PATH = {
  metadata: {name: 'local-path', annotations: {'storageclass.kubernetes.io/is-default-class': 'true'}},
  provisioner: 'rancher.io/local-path',
  volumeBindingMode: 'WaitForFirstConsumer',
};

const DNS_LABELS = {'k8s-app': 'kube-dns'};

/** Pulled, scheduled and drained like k3s's CoreDNS, but it serves no DNS. */
const COREDNS = {
  metadata: {name: 'coredns', labels: DNS_LABELS},
  spec: {
    selector: {matchLabels: DNS_LABELS},
    template: {
      metadata: {labels: DNS_LABELS},
      spec: {
        priorityClassName: 'system-cluster-critical',
        tolerations: [
          {key: 'CriticalAddonsOnly', operator: 'Exists'},
          {key: 'node-role.kubernetes.io/control-plane', operator: 'Exists', effect: 'NoSchedule'},
        ],
        dnsPolicy: 'Default',
        automountServiceAccountToken: false,
        containers: [{name: 'coredns', image: 'rancher/mirrored-coredns-coredns:1.14.6'}],
      },
    },
  },
};

/** Creates k3s's packaged objects, without the programs behind them, and applies the folder server/manifests. */
export async function installPackagedObjects(server: Server): Promise<void> {
  const {kube, settings} = server;
  const isEnabled = (component: string) => !settings.items('disable').includes(component);
  await retry('Failed to create the packaged objects', 500, async () => {
    await kube.createIfMissing('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', HELM_CHART_DEFINITION);
    await kube.createIfMissing('/apis/node.k8s.io/v1/runtimeclasses', {metadata: {name: 'nvidia'}, handler: 'nvidia'});
    if (isEnabled('local-storage')) await kube.createIfMissing('/apis/storage.k8s.io/v1/storageclasses', LOCAL_PATH);
    if (isEnabled('coredns')) await kube.createIfMissing('/apis/apps/v1/namespaces/kube-system/deployments', COREDNS);
  });
  watchManifests(server);
}

/** Applies each file at startup and whenever it changes. Deleting a file does not delete its objects. */
function watchManifests({folder}: Server): void {
  const applied = new Map<string, number>();
  const kubectl = ['--kubeconfig', `${folder}/cred/admin.kubeconfig`, 'apply', '--validate=false', '--filename'];
  mkdirSync(`${folder}/manifests`, {recursive: true});
  repeat('Failed to process config', 2000, async () => {
    for (const file of filesIn(`${folder}/manifests`, /^[^.].*\.(ya?ml|json)$/)) {
      const changedAt = statSync(file).mtimeMs;
      if (applied.get(file) !== changedAt)
        await promisify(execFile)('/opt/lab/kubectl/bin/kubectl', [...kubectl, file]);
      applied.set(file, changedAt);
    }
  });
}
