// The real k3s runs etcd and Kubernetes in its own process, so they see its proxy variables, and so does containerd.
// Its own requests to other servers ignore them, and so do the stand-in's.
import type {Settings} from './settings.ts';

export function proxyVariables(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name)));
}

/** A server exempts the cluster's names and ranges by itself, but not its peers. An agent exempts nothing. */
export function exemptClusterRanges(settings: Settings): void {
  const {NO_PROXY: upper, no_proxy: lower} = process.env;
  const ranges = [
    settings.items('cluster-cidr').join() || '10.42.0.0/16',
    settings.items('service-cidr').join() || '10.43.0.0/16',
  ];
  const domains = ['.svc', `.${settings.text('cluster-domain') || 'cluster.local'}`];
  process.env.NO_PROXY = [upper, lower, ...domains, ...ranges].filter(Boolean).join();
  delete process.env.no_proxy;
}
