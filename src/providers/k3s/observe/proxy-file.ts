// The environment file that gives a node's k3s its proxy. k3s passes its variables on to containerd.
import {isNoProxyEntry} from '../config/proxy.ts';
import {HEADER_LINE} from './config-files.ts';

/** With neither URL, the proxy is the host's own, and only the exemptions are nodepool's. */
export type NodeProxy = {
  http?: string;
  https?: string;
  /** From the pools file, or from the host's own NO_PROXY. */
  noProxy: string[];
  /** What nodepool adds: the node's peers and the cluster's ranges. */
  exempt: string[];
};

/** Tells the two parts of NO_PROXY apart when the file is read back. */
const EXEMPT = '# Exempt: ';

export const hasUrl = ({http, https}: NodeProxy) => Boolean(http ?? https);

/** `NAME=value`, in both cases: Go prefers the upper, and curl the lower. An empty value hides the host's own. */
export function proxyVariablesOf(proxy: NodeProxy): string[] {
  const {http = '', https = '', noProxy, exempt} = proxy;
  const values = {
    ...(hasUrl(proxy) && {HTTP_PROXY: http, HTTPS_PROXY: https}),
    NO_PROXY: [...noProxy, ...exempt].join(),
  };
  return Object.entries(values).flatMap(([name, value]) => [`${name}=${value}`, `${name.toLowerCase()}=${value}`]);
}

export function proxyText(proxy: NodeProxy): string {
  return [HEADER_LINE, EXEMPT + proxy.exempt.join(), ...proxyVariablesOf(proxy), ''].join('\n');
}

export function parseProxyFile(text: string): NodeProxy {
  const after = (start: string) =>
    text
      .split('\n')
      .findLast(row => row.startsWith(start))
      ?.slice(start.length) || undefined;
  const [claimed, all] = [noProxyEntriesIn(after(EXEMPT)), noProxyEntriesIn(after('NO_PROXY='))];
  return {
    http: after('HTTP_PROXY='),
    https: after('HTTPS_PROXY='),
    noProxy: all.filter(entry => !claimed.includes(entry)),
    exempt: all.filter(entry => claimed.includes(entry)),
  };
}

export function noProxyEntriesIn(value = ''): string[] {
  return [...new Set(value.match(/[^\s,"']+/g))].filter(isNoProxyEntry);
}
