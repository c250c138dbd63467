// Reads a pool's list of hosts, in which one item may be a range.
import {groupBy} from '../base/group-by.ts';
import {isRecord} from '../base/json.ts';
import {MAX_HOSTS} from './host-range.ts';
import type {Host} from './host.ts';
import type {Field} from './yaml/field.ts';

export interface HostList<H extends Host = Host> {
  /** Each host, with the item that lists it. */
  entries: {host: H; item: Field}[];
  /** The items that could not be read. */
  invalid: number;
}

/** A mapping for a host that is also in a larger range of the list adds its keys to that host, which keeps its place. */
export function readHostList<H extends Host>(
  list: Field,
  read: (item: Field) => H[] | undefined,
  merge: (ofRange: H, own: H) => H,
): HostList<H> {
  const items: {hosts: H[]; item: Field}[] = [];
  let [total, invalid] = [0, 0];
  for (const item of list.items()) {
    // Each host may be written twice. Beyond that the list is refused anyway, and its ranges would only fill the memory.
    if (total > 2 * MAX_HOSTS) break;
    const hosts = read(item);
    if (hosts) items.push({hosts, item});
    total += hosts?.length ?? 0;
    invalid += Number(!hosts);
  }

  const entries = items.flatMap(({hosts, item}) => hosts.map(host => ({host, item, size: hosts.length})));
  const byAddress = groupBy(entries, ({host}) => host.address.toLowerCase());
  const merged = new Set<unknown>();
  for (const entry of entries.filter(({item}) => isRecord(item.value)).sort((a, b) => b.size - a.size)) {
    const {address, port} = entry.host;
    const [wider, another] = (byAddress.get(address.toLowerCase()) ?? []).filter(other => {
      return other.size > entry.size && (port ?? other.host.port) === other.host.port && !merged.has(other);
    });
    if (!wider || another) continue;
    Object.assign(wider, {...entry, host: merge(wider.host, entry.host)});
    merged.add(entry);
  }
  return {entries: entries.filter(entry => !merged.has(entry)), invalid};
}
