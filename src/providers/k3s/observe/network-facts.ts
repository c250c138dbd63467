// The facts that network-facts.sh prints.
import {z} from 'zod';
import {present} from './fact-lines.ts';
import {noProxyEntriesIn, parseProxyFile, type NodeProxy} from './proxy-file.ts';

export interface NetworkFacts {
  /** What nodepool has given its k3s. */
  proxy?: NodeProxy;
  /** Set if /etc/environment names a proxy. Its URL stays on the host. */
  systemProxy?: {noProxy: string[]};
  /** Only known before k3s is installed. */
  lacksIpv6Route?: boolean;
}

export const NETWORK_LINES = {
  proxy: z.array(z.string()).optional(),
  'system-proxy': present,
  'system-no-proxy': z.array(z.string()).default([]),
  'no-ipv6-route': present,
};

export function networkFactsOf(report: z.output<z.ZodObject<typeof NETWORK_LINES>>): NetworkFacts {
  return {
    proxy: report.proxy && parseProxyFile(report.proxy.join('\n')),
    systemProxy: report['system-proxy'] ? {noProxy: noProxyEntriesIn(report['system-no-proxy'].join())} : undefined,
    lacksIpv6Route: report['no-ipv6-route'] || undefined,
  };
}
