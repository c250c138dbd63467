// Plans each node's proxy: the cluster's, or else the one in its host's /etc/environment.
import {sameJson} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import type {ChangedValue} from '../../../plan/plan.ts';
import {hasUrl, type NodeProxy} from '../observe/proxy-file.ts';
import {peerAddressOf, type ObservedNode} from './observed-nodes.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {covers, exemptionsOf} from './proxy-exemptions.ts';
import type {NodeConfigFiles} from './tasks.ts';

type ProxyChange = NodeConfigFiles['proxy'];

const NO_PROXY_FILE: NodeProxy = {noProxy: [], exempt: []};

/** Undefined if the node has what it needs. `fresh`: k3s will be installed from scratch. */
export function proxyChange(builder: PlanBuilder, node: ObservedNode, {fresh}: {fresh: boolean}): ProxyChange {
  const present = node.facts.proxy;
  const keys = proxyKeysOf(builder, node, fresh);
  if (!keys) return present && 'none';
  const wanted = {...keys, exempt: exemptionsOf(builder, node, keys.noProxy)};
  if (fresh || !present || changesKeys(present, wanted)) return wanted;
  // The exemption of a peer that has left is not worth a restart.
  return missingExemptions(present, wanted).length > 0 ? wanted : undefined;
}

function proxyKeysOf(
  {cluster}: PlanBuilder,
  {facts}: ObservedNode,
  fresh: boolean,
): Omit<NodeProxy, 'exempt'> | undefined {
  if (cluster.proxy) return {...cluster.proxy, noProxy: [...new Set(cluster.proxy.noProxy)]};
  // k3s's installer copies the proxy of /etc/environment into the unit, once. That copy needs the exemptions too.
  if (!fresh && facts.proxy && !hasUrl(facts.proxy)) return {noProxy: facts.proxy.noProxy};
  return fresh || facts.proxy ? facts.systemProxy : undefined;
}

function changesKeys(present: NodeProxy, {http, https, noProxy}: NodeProxy): boolean {
  return present.http !== http || present.https !== https || !sameJson(present.noProxy.toSorted(), noProxy.toSorted());
}

function missingExemptions(present: NodeProxy, wanted: NodeProxy): string[] {
  return wanted.exempt.filter(entry => !present.exempt.includes(entry));
}

export function describeProxyChange(present: NodeProxy | undefined, change: NonNullable<ProxyChange>): string {
  if (change === 'none' || (present && hasUrl(present) && !hasUrl(change))) return 'remove its proxy';
  if (!present) return 'set its proxy';
  if (changesKeys(present, change)) return 'change its proxy';
  return `exempt ${list(missingExemptions(present, change), {max: 3})} from its proxy`;
}

export function proxyValuesOf(present: NodeProxy | undefined, change: ProxyChange): ChangedValue[] {
  if (!change) return [];
  const [before, after] = [present ?? NO_PROXY_FILE, change === 'none' ? NO_PROXY_FILE : change];
  const show = (value: string | string[] = []) => [value].flat().join(', ') || null;
  return (['http', 'https', 'noProxy'] as const).map(key => ({
    key: `proxy.${key}`,
    before: show(before[key]),
    after: show(after[key]),
  }));
}

/** A server that nodepool has not given exemptions is not restarted for them, but may be unable to reach a new one. */
export function proxyWarnings({cluster}: PlanBuilder, nodes: readonly ObservedNode[]): string[] {
  const servers = nodes.filter(node => node.machine.role === 'server');
  const joining = servers.filter(node => node.ownership === 'blank').map(peerAddressOf);
  return servers.flatMap(({where, facts: {k3s, proxy, systemProxy}}) => {
    if (cluster.proxy || !k3s || proxy || !systemProxy) return [];
    const proxied = joining.filter(address => !covers(systemProxy.noProxy, address));
    const problem = `its /etc/environment has a proxy that does not exempt ${list(proxied)}. If its k3s uses that, no server can join there.`;
    return proxied.length > 0 ? `${where}: ${problem} Set the cluster's "proxy", which exempts every peer.` : [];
  });
}
