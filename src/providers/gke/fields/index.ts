// The table of a node pool's settings. Creation, comparison, updates, inheritance and import all read it.
import {canonicalJson, sameJson, type Json} from '../../../base/json.ts';
import type {GkePool} from '../config/pool.ts';
import {flagNameOf} from '../gcloud/flags.ts';
import type {NodePool} from '../observe/replies.ts';
import {valueAt, type FieldContext, type PoolField, type Settings} from './field.ts';
import {KEYLESS_FIELDS} from './keyless.ts';
import {LIFECYCLE_FIELDS} from './lifecycle.ts';
import {MACHINE_FIELDS} from './machine.ts';
import {NODE_FIELDS} from './node.ts';
import {SYSTEM_FIELDS} from './system-config.ts';

export const FIELDS: readonly PoolField[] = [
  ...MACHINE_FIELDS,
  ...NODE_FIELDS,
  ...LIFECYCLE_FIELDS,
  ...SYSTEM_FIELDS,
  ...KEYLESS_FIELDS,
];

const AUTOSCALING = ['enabled', 'minNodeCount', 'maxNodeCount', 'totalMinNodeCount', 'totalMaxNodeCount'];

/** The keys that decide a plan's shape: which node pools exist, how large they are, and in what order they change. */
export const SHAPE_KEYS: readonly Pick<PoolField, 'key' | 'flags' | 'paths'>[] = [
  {key: 'machineType', flags: ['machine-type'], paths: ['config.machineType']},
  {key: 'topology', flags: ['tpu-topology'], paths: ['placementPolicy.tpuTopology']},
  {
    key: 'nodes',
    flags: [
      'num-nodes',
      'enable-autoscaling',
      'enable-autoprovisioning',
      'min-nodes',
      'max-nodes',
      'total-min-nodes',
      'total-max-nodes',
    ],
    paths: AUTOSCALING.map(name => `autoscaling.${name}`),
  },
  {key: 'zones', flags: ['node-locations'], paths: ['locations']},
  {
    key: 'capacity',
    flags: ['spot', 'preemptible', 'flex-start', 'reservation'],
    paths: ['config.spot', 'config.preemptible', 'config.flexStart', 'config.reservationAffinity'],
  },
  {key: 'version', flags: ['node-version'], paths: ['version']},
  {key: 'labels', flags: ['node-labels'], paths: ['config.labels']},
  {key: 'taints', flags: ['node-taints'], paths: ['config.taints']},
];

export function statedValue(field: PoolField, pool: GkePool): Json | undefined {
  if (field.keyless) return undefined;
  return field.stated ? field.stated(pool) : valueAt(pool, field.key);
}

function isSameValue(field: PoolField, wanted: Json | undefined, actual: Json | undefined): boolean {
  return wanted !== undefined && (field.isSame ?? sameJson)(wanted, actual);
}

/** Whether a new node pool gets this value when the file omits the key. */
export function isDefault(field: PoolField, value: Json, context: FieldContext): boolean {
  return isSameValue(field, field.preset?.(context) ?? field.gkeDefault?.(context), value);
}

export function isSetByExtraArgs({flags}: Pick<PoolField, 'flags'>, {extraArgs}: GkePool): boolean {
  return extraArgs.some(argument => flags.includes(flagNameOf(argument)));
}

export function liveSettings(live: NodePool): Settings {
  return Object.fromEntries(FIELDS.map(field => [field.key, field.read(live)]));
}

/** The fields that the file sets to something else than a live node pool has. */
export function differingFields(pool: GkePool, live: NodePool): FieldChange[] {
  return FIELDS.flatMap(field => {
    const after = statedValue(field, pool);
    if (after === undefined) return [];
    const before = field.read(live);
    return isSameValue(field, after, before) ? [] : [{field, before, after}];
  });
}

export interface FieldChange {
  field: PoolField;
  before: Json | undefined;
  after: Json;
}

export function needsReplacement({field, after}: FieldChange): boolean {
  return !field.update || after === field.update.except;
}

/** The flags that give a new node pool these settings. */
export function flagsFor(settings: Settings, fields = FIELDS): string[] {
  const flags = fields.flatMap(field => {
    const value = settings[field.key];
    return value === undefined ? [] : field.toFlags(value, settings);
  });
  return [...new Set(flags)];
}

/** A value's key, and the value as the file writes it. */
export function inFile(field: PoolField, value: Json): [key: string, value: Json] {
  return field.inFile?.(value) ?? [field.key, value];
}

export function showValue(value: Json | undefined): string {
  if (value === undefined) return 'none';
  return typeof value === 'object' ? canonicalJson(value) : String(value);
}

/** `disk.size: 200` */
export function showSetting(field: PoolField, value: Json): string {
  const [key, written] = inFile(field, value);
  return `${key}: ${showValue(written)}`;
}
