// Refuses an install, or a new nodeIp, with which k3s would exit because of the cluster's address families.
import {familiesOf, missingFamily, nodeIpProblem} from '../config/address-families.ts';
import type {K3sHost} from '../config/host-keys.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import {podNetworkOf, type PodNetwork} from '../pod-network.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';

export function checkAddressFamilies(builder: PlanBuilder, node: ObservedNode): void {
  const network = podNetworkOf(builder.cluster, builder.observed.listed);
  const [ofRanges, ofHost] = [rangesProblem(network), addressProblem(node, network)];
  if (ofRanges) refuse(builder, `${builder.locate(['serverConfig'])}: ${ofRanges}`);
  if (ofHost) refuse(builder, `${node.where}: ${ofHost}`);
}

export function rangesProblem({podRanges, serviceRanges}: PodNetwork): string | undefined {
  const [pods, services] = [familiesOf(podRanges), familiesOf(serviceRanges)];
  // With one family, k3s chooses the default of a range that is left out by the node's address.
  if ((pods.length < 2 && services.length < 2) || pods.join() === services.join()) return undefined;
  const problem = `"cluster-cidr" is ${podRanges.join()} and "service-cidr" is ${serviceRanges.join()}.`;
  return `${problem} For dual stack, give both an IPv4 and an IPv6 range, in the same order.`;
}

export function addressProblem(
  {host, facts}: {host: K3sHost; facts: HostFacts},
  {podRanges}: PodNetwork,
): string | undefined {
  if (!familiesOf(podRanges).includes(6)) return undefined;
  if (host.nodeIp) return nodeIpProblem(host, podRanges);
  // A host without `ip` reports no addresses.
  if (facts.addresses.length === 0 || 'node-ip' in (facts.k3s?.own ?? facts.config)) return undefined;
  const family = missingFamily(facts.addresses, podRanges);
  const need = `which k3s needs with the "cluster-cidr" ${podRanges.join()}`;
  if (family) return `it has no IPv${family} address, ${need}. Add one to the host.`;
  if (!facts.lacksIpv6Route && missingFamily([facts.routeAddress ?? ''], podRanges) !== 4) return undefined;
  return `k3s takes each address from a default route, and it has none for one family of ${podRanges.join()}. Give its addresses as "nodeIp".`;
}
