// The real API server, controller manager and scheduler, with the features that no test needs turned off.
import {exitAfter, startChild} from '../children.ts';
import {KUBERNETES_BIN, TAG, write} from '../files.ts';
import {LOCAL_API, LOCAL_API_PORT} from '../kube.ts';
import {kubeconfig} from '../kubeconfig.ts';
import {retry} from '../retry.ts';
import type {Server} from './server.ts';

const UNUSED_APIS = ['autoscaling/v1', 'autoscaling/v2', 'certificates.k8s.io/v1', 'admissionregistration.k8s.io/v1'];
const UNUSED_ADMISSION = [
  ...['MutatingAdmissionWebhook', 'ValidatingAdmissionWebhook', 'ValidatingAdmissionPolicy', 'DefaultIngressClass'],
  ...['LimitRanger', 'ResourceQuota'],
];
const CONTROLLERS = [
  ...['deployment', 'replicaset', 'daemonset', 'statefulset', 'job', 'disruption', 'garbage-collector', 'namespace'],
  ...['node-lifecycle', 'taint-eviction', 'pod-garbage-collector', 'serviceaccount', 'serviceaccount-token'],
  ...['root-ca-certificate-publisher', 'token-cleaner', 'persistentvolume-binder', 'persistentvolume-protection'],
  ...['persistentvolumeclaim-protection', 'clusterrole-aggregation'],
];

export async function startApiServer(server: Server): Promise<void> {
  const {settings} = server;
  const tls = server.pki.folder;
  startChild(`${KUBERNETES_BIN}/kube-apiserver`, [
    `--version=${TAG}`,
    '--bind-address=127.0.0.1',
    `--secure-port=${LOCAL_API_PORT}`,
    `--advertise-address=${server.identity.address}`,
    `--service-cluster-ip-range=${settings.items('service-cidr').join() || '10.43.0.0/16'}`,
    `--etcd-servers=${server.datastoreUrl}`,
    `--etcd-cafile=${tls}/etcd/server-ca.crt`,
    `--etcd-certfile=${tls}/etcd/client.crt`,
    `--etcd-keyfile=${tls}/etcd/client.key`,
    `--tls-cert-file=${tls}/serving-kube-apiserver.crt`,
    `--tls-private-key-file=${tls}/serving-kube-apiserver.key`,
    `--client-ca-file=${tls}/client-ca.crt`,
    `--requestheader-client-ca-file=${tls}/request-header-ca.crt`,
    '--requestheader-username-headers=X-Remote-User',
    '--requestheader-group-headers=X-Remote-Group',
    `--kubelet-client-certificate=${tls}/client-kube-apiserver.crt`,
    `--kubelet-client-key=${tls}/client-kube-apiserver.key`,
    '--kubelet-preferred-address-types=InternalIP',
    `--service-account-key-file=${tls}/service.key`,
    `--service-account-signing-key-file=${tls}/service.key`,
    '--service-account-issuer=https://kubernetes.default.svc.cluster.local',
    '--api-audiences=https://kubernetes.default.svc.cluster.local,k3s',
    '--anonymous-auth=false',
    '--authorization-mode=Node,RBAC',
    '--allow-privileged',
    '--enable-admission-plugins=NodeRestriction',
    `--disable-admission-plugins=${UNUSED_ADMISSION.join()}`,
    `--runtime-config=${UNUSED_APIS.map(api => `${api}=false`).join()}`,
    '--enable-priority-and-fairness=false',
    '--endpoint-reconciler-type=none',
    '--watch-cache=false',
    '--profiling=false',
    ...settings.componentArgs('kube-apiserver-arg'),
  ]);
  await retry('Waiting for API server to become available', 100, () => server.kube.http.text('/readyz'));
  server.isApiReady = true;
}

export function startControllerManager(server: Server): void {
  const tls = server.pki.folder;
  startLeaderElected(server, 'kube-controller-manager', [
    `--controllers=${CONTROLLERS.map(name => `${name}-controller`).join()}`,
    `--root-ca-file=${tls}/server-ca.crt`,
    `--service-account-private-key-file=${tls}/service.key`,
    '--node-monitor-period=2s',
    '--node-monitor-grace-period=20s',
  ]);
}

export function startScheduler(server: Server): void {
  startLeaderElected(server, 'kube-scheduler', []);
}

function startLeaderElected(server: Server, program: string, args: string[]): void {
  const file = `${server.folder}/cred/admin.kubeconfig`;
  write(file, kubeconfig(LOCAL_API, server.pki.credentials('client-admin')));
  const allArgs = [
    `--kubeconfig=${file}`,
    '--secure-port=0',
    '--kube-api-qps=200',
    '--kube-api-burst=400',
    `--leader-elect=${server.usesEtcd}`,
    '--leader-elect-lease-duration=8s',
    '--leader-elect-renew-deadline=6s',
    '--leader-elect-retry-period=2s',
    ...args,
    ...server.settings.componentArgs(`${program}-arg`),
  ];
  const start = () => startChild(`${KUBERNETES_BIN}/${program}`, allArgs, {onExit});
  // These leases are shorter than k3s's, so on a busy machine losing one must not take the whole server down.
  const onExit = (output: string) => (/leaderelection lost/i.test(output) ? start() : exitAfter(program, output));
  start();
}
