// The flags of each command. Most are accepted and have no effect here: docs/lab.md lists those that have one.
export interface Flag {
  name: string;
  kind: 'text' | 'list' | 'switch';
  aliases: string[];
  variable: string | undefined;
}

/** Each word is `name`, then any `|alias`, then `=VARIABLE` if the environment can set it. */
function flags(kind: Flag['kind'], words: string): Flag[] {
  return words
    .trim()
    .split(/\s+/)
    .map(word => {
      const [names, variable] = word.split('=');
      const [name, ...aliases] = names!.split('|');
      return {name: name!, kind, aliases, variable};
    });
}

const COMMON = [
  ...flags('text', 'config|c=K3S_CONFIG_FILE data-dir|d=K3S_DATA_DIR log|l'),
  ...flags('switch', 'debug=K3S_DEBUG alsologtostderr'),
];

const NODE = [
  ...COMMON,
  ...flags(
    'text',
    `v vmodule token|t=K3S_TOKEN token-file=K3S_TOKEN_FILE server|s=K3S_URL node-name=K3S_NODE_NAME bind-address
    lb-server-port=K3S_LB_SERVER_PORT image-credential-provider-bin-dir image-credential-provider-config
    container-runtime-endpoint default-runtime image-service-endpoint pause-image snapshotter private-registry
    resolv-conf=K3S_RESOLV_CONF flannel-iface flannel-conf flannel-cni-conf vpn-auth=K3S_VPN_AUTH
    vpn-auth-file=K3S_VPN_AUTH_FILE`,
  ),
  ...flags(
    'list',
    `node-label node-taint node-ip|i node-external-ip node-internal-dns node-external-dns kubelet-arg kube-proxy-arg
    airgap-extra-registry`,
  ),
  ...flags(
    'switch',
    `with-node-id selinux=K3S_SELINUX protect-kernel-defaults disable-default-registry-endpoint nonroot-devices
    enable-pprof rootless prefer-bundled-bin docker`,
  ),
];

export const AGENT_FLAGS = [...NODE, ...flags('switch', 'disable-apiserver-lb')];

export const SERVER_FLAGS = [
  ...NODE,
  ...flags(
    'text',
    `https-listen-port supervisor-port apiserver-port apiserver-bind-address advertise-address advertise-port
    service-node-port-range cluster-domain flannel-backend egress-selector-mode servicelb-namespace helm-job-image
    write-kubeconfig|o=K3S_KUBECONFIG_OUTPUT write-kubeconfig-mode=K3S_KUBECONFIG_MODE
    write-kubeconfig-group=K3S_KUBECONFIG_GROUP agent-token=K3S_AGENT_TOKEN agent-token-file=K3S_AGENT_TOKEN_FILE
    cluster-reset-restore-path datastore-endpoint=K3S_DATASTORE_ENDPOINT datastore-cafile=K3S_DATASTORE_CAFILE
    datastore-certfile=K3S_DATASTORE_CERTFILE datastore-keyfile=K3S_DATASTORE_KEYFILE etcd-snapshot-name
    etcd-snapshot-schedule-cron etcd-snapshot-reconcile-interval etcd-snapshot-retention etcd-snapshot-dir
    etcd-s3-endpoint etcd-s3-endpoint-ca etcd-s3-access-key etcd-s3-secret-key etcd-s3-session-token etcd-s3-bucket
    etcd-s3-bucket-lookup-type etcd-s3-region etcd-s3-folder etcd-s3-retention etcd-s3-proxy etcd-s3-config-secret
    etcd-s3-timeout default-local-storage-path system-default-registry=K3S_SYSTEM_DEFAULT_REGISTRY
    secrets-encryption-provider`,
  ),
  ...flags(
    'list',
    `tls-san cluster-cidr service-cidr cluster-dns disable etcd-arg kube-apiserver-arg kube-scheduler-arg
    kube-controller-manager-arg|kube-controller-arg kube-cloud-controller-manager-arg|kube-cloud-controller-arg`,
  ),
  ...flags(
    'switch',
    `tls-san-security flannel-ipv6-masq flannel-external-ip cluster-init=K3S_CLUSTER_INIT
    cluster-reset=K3S_CLUSTER_RESET kine-tls etcd-expose-metrics etcd-disable-snapshots etcd-snapshot-compress etcd-s3
    etcd-s3-skip-ssl-verify etcd-s3-insecure disable-scheduler disable-cloud-controller disable-kube-proxy
    disable-network-policy disable-helm-controller disable-apiserver disable-controller-manager disable-etcd
    disable-agent embedded-registry supervisor-metrics secrets-encryption`,
  ),
];

export const TOKEN_FLAGS = [
  ...COMMON,
  ...flags('text', 'kubeconfig=KUBECONFIG description ttl output|o'),
  ...flags('list', 'groups usages'),
];

export const SNAPSHOT_FLAGS = [
  ...COMMON,
  ...flags(
    'text',
    `node-name=K3S_NODE_NAME etcd-token|t etcd-server|s dir|etcd-snapshot-dir name output|o
    snapshot-retention|etcd-snapshot-retention`,
  ),
  ...flags('switch', 'snapshot-compress|etcd-snapshot-compress s3|etcd-s3'),
];
