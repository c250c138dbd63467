// k3s exits unless a node has an address of each family that the cluster's ranges have.
import {isIP} from 'node:net';
import {nodeIpsOf, type Host} from '../../../config/host.ts';

/** 4, 6 or both, in the order of these addresses or ranges. */
export function familiesOf(addresses: readonly string[]): number[] {
  return [...new Set(addresses.map(each => isIP(each.replace(/\/.*/, ''))))].filter(Boolean);
}

export function missingFamily(addresses: readonly string[], ranges: readonly string[]): number | undefined {
  return familiesOf(ranges).find(family => !familiesOf(addresses).includes(family));
}

export function nodeIpProblem(host: Host, podRanges: readonly string[]): string | undefined {
  const family = missingFamily(nodeIpsOf(host), podRanges);
  if (!host.nodeIp || !family) return undefined;
  const hint =
    familiesOf(podRanges).length > 1
      ? `Write "nodeIp: ['${host.nodeIp}', its IPv${family} address]".`
      : `Give its IPv${family} address instead.`;
  return `its "nodeIp" has no IPv${family} address, which k3s needs with the "cluster-cidr" ${podRanges.join()}. ${hint}`;
}
