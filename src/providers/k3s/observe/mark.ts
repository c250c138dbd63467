// The mark: a world-readable file that records which cluster owns a host. It holds no secret.
import {z} from 'zod';
import {parseVersionedRecord} from '../../../base/records.ts';
import {isNodeName} from '../../../config/host.ts';
import {NAME} from '../../../config/names.ts';

export const MARK_FILE = '/etc/nodepool/mark.json';

export const hostId = z.string().regex(/^[0-9a-f]{32}$/);
export const checksum = z.string().regex(/^[0-9a-f]{64}$/);
export const role = z.enum(['server', 'agent']);
export type NodeRole = z.output<typeof role>;

const mark = z.object({
  formatVersion: z.literal(1),
  owner: z.string().regex(NAME),
  cluster: z.string().regex(NAME),
  /** Null until the first server has made the cluster's CA. */
  ca: checksum.nullable(),
  id: hostId,
  stage: z.enum(['pending', 'ready', 'removing']),
  name: z.string().refine(isNodeName),
  role,
  /** Another tool installed its k3s, so its unit and that tool's settings are left as they are. */
  adopted: z.boolean(),
  /** k3s's data folder, unless it is the default. The host's scripts read it from here. */
  dataDir: z.string().optional(),
});

export type Mark = z.output<typeof mark>;

/** The host's own unit, or else the one that k3s's installer writes. */
export function unitOf(of: NodeRole, k3s?: {unit: string}): string {
  return k3s?.unit ?? (of === 'server' ? 'k3s' : 'k3s-agent');
}

/** Reads JSON that an earlier run stored. `what` names the record and its location in errors. */
export function parseNodeRecord<T>(schema: z.ZodType<T>, text: string, what: string): T {
  return parseVersionedRecord(schema, text, {what, damagedHint: 'Remove it, then plan with "adopt: true".'});
}

export function parseMark(text: string, where: string): Mark {
  return parseNodeRecord(mark, text, `${where}: ${MARK_FILE}`);
}
