// The k3s settings on which all of a cluster's servers must agree.
import {settingNameOf, type K3sConfig} from './settings.ts';

/** Addresses, certificates and stored secrets depend on these. Each has k3s's default beside it. */
export const FIXED: K3sConfig = {
  'cluster-cidr': '10.42.0.0/16',
  'service-cidr': '10.43.0.0/16',
  'cluster-dns': [],
  'cluster-domain': 'cluster.local',
  'flannel-backend': 'vxlan',
  'https-listen-port': 6443,
  'secrets-encryption': false,
};

/** A server does not start if these differ from the other servers', so a rolling update cannot change them. */
export const SHARED: K3sConfig = {
  'disable-cloud-controller': false,
  'disable-helm-controller': false,
  'disable-network-policy': false,
  'egress-selector-mode': 'agent',
  'embedded-registry': false,
  'flannel-external-ip': false,
  'flannel-ipv6-masq': false,
  'secrets-encryption-provider': 'aescbc',
  'supervisor-metrics': false,
};

const KEYS = new Set([...Object.keys({...FIXED, ...SHARED}), 'disable', 'disable-kube-proxy']);

export function isSharedSetting(key: string): boolean {
  return KEYS.has(settingNameOf(key));
}
