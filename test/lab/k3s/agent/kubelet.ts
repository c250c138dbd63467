import {startChild} from '../children.ts';
import {CONTAINERD_SOCKET, KUBERNETES_BIN, TAG, write} from '../files.ts';
import type {Identity} from '../identity.ts';
import {DIRECT_NAME, LOCAL_API} from '../kube.ts';
import {kubeconfig} from '../kubeconfig.ts';
import type {Settings} from '../settings.ts';
import type {NodeCredentials} from './join.ts';

export function startKubelet(settings: Settings, {name, addresses}: Identity, credentials: NodeCredentials): void {
  const folder = `${settings.dataDir}/agent`;
  const files = {
    'server-ca.crt': credentials.ca,
    'client-ca.crt': credentials.clientCa,
    'client-kubelet.key': credentials.key,
    'client-kubelet.crt': credentials.cert,
    'serving-kubelet.key': credentials.serving.key,
    'serving-kubelet.crt': credentials.serving.cert,
    'kubelet.kubeconfig': kubeconfig(LOCAL_API, credentials, DIRECT_NAME),
    'etc/kubelet.json': JSON.stringify(configFor(folder)),
  };
  for (const [file, content] of Object.entries(files)) write(`${folder}/${file}`, content);

  const taints = settings.list('node-taint');
  startChild(`${KUBERNETES_BIN}/kubelet`, [
    `--version=${TAG}`,
    `--config=${folder}/etc/kubelet.json`,
    `--kubeconfig=${folder}/kubelet.kubeconfig`,
    `--hostname-override=${name}`,
    `--node-ip=${addresses.join()}`,
    `--node-labels=${settings.list('node-label').join(',')}`,
    ...(taints.length > 0 ? [`--register-with-taints=${taints.join(',')}`] : []),
    '--housekeeping-interval=1m',
    ...settings.componentArgs('kubelet-arg'),
  ]);
}

const configFor = (folder: string) => ({
  apiVersion: 'kubelet.config.k8s.io/v1beta1',
  kind: 'KubeletConfiguration',
  containerRuntimeEndpoint: `unix://${CONTAINERD_SOCKET}`,
  tlsCertFile: `${folder}/serving-kubelet.crt`,
  tlsPrivateKeyFile: `${folder}/serving-kubelet.key`,
  authentication: {anonymous: {enabled: false}, x509: {clientCAFile: `${folder}/client-ca.crt`}},
  authorization: {mode: 'AlwaysAllow'},
  cgroupDriver: 'cgroupfs',
  // The kernel is shared with the machine: fail rather than write one of its settings.
  protectKernelDefaults: true,
  oomScoreAdj: 0,
  failSwapOn: false,
  localStorageCapacityIsolation: false,
  makeIPTablesUtilChains: false,
  // Disables image garbage collection, because a preloaded image cannot be pulled again.
  imageGCHighThresholdPercent: 100,
  evictionHard: {'memory.available': '1Mi'},
  // The lease is renewed every 4 seconds, which is five times within the node controller's grace period.
  nodeLeaseDurationSeconds: 16,
  nodeStatusUpdateFrequency: '4s',
});
