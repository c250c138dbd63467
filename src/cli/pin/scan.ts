// Pinning the keys of hosts that no pools file lists yet.
import {listedHosts} from '../../config/listed-hosts.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import type {RuntimeContext} from '../../providers/context.ts';
import {resolveRoute, type Route} from '../../ssh/route.ts';
import {HostKeyTrust} from '../../ssh/trust.ts';
import {pinHosts, type Pin, type PinResult} from './pin.ts';

export interface HostKeyScan extends PinResult {
  /** The keys that are in neither the repository's known_hosts nor the user's. */
  untrustedKeys: Pin[];
}

/** Asks the hosts for their keys. None of them is sent a password, and nothing is written. */
export async function scanHostKeys(file: PoolsFile, knownHosts: string, runtime: RuntimeContext): Promise<HostKeyScan> {
  const targets = file.clusters.map(({name}) => name);
  const pinned = await pinHosts({file, knownHosts}, runtime, {targets, replace: []});
  const trust = new HostKeyTrust(knownHosts, runtime.credentials.knownHosts);
  const routes = await Promise.all(listedHosts(file, targets).map(({host}) => resolveRoute(host, runtime.env)));
  const hopsOf = (route: Route): Route[] => [route, ...(route.jump ? hopsOf(route.jump) : [])];
  const hops = routes.flatMap(hopsOf);
  const isUnknown = ({host, fingerprint}: Pin) =>
    hops.some(hop => hop.knownAs === host && !trust.acceptedKeys(hop).some(key => key.fingerprint === fingerprint));
  return {...pinned, untrustedKeys: pinned.pins.filter(pin => !pin.authority && isUnknown(pin))};
}
