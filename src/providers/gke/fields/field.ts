import {isRecord, valueAt as valueAtKeys, type Json} from '../../../base/json.ts';
import type {Capacity, GkePool} from '../config/pool.ts';
import type {Device} from '../devices/device.ts';
import type {GcloudFeature} from '../gcloud/features.ts';
import {booleanFlag, valueFlag} from '../gcloud/flags.ts';
import type {LiveCluster, NodePool} from '../observe/replies.ts';

/** Values by field key. */
export type Settings = Record<string, Json | undefined>;

/** What a field's default, and whether a node pool can have it at all, may depend on. */
export interface FieldContext {
  cluster: LiveCluster;
  machineType: string;
  device?: Device;
  capacity: Capacity;
  hasGpu: boolean;
  isAutoscaled: boolean;
}

/** One setting of a node pool: how it is created, read back, imported and changed. */
export interface PoolField {
  /** Its path in a pool's keys, such as `disk.kmsKey`. */
  key: string;
  /** The pools file has no key for it, and `key` is only a name. New node pools still inherit it. */
  keyless?: true;
  /** The flags of `gcloud container node-pools create` that set it, without their dashes. */
  flags: string[];
  /** A file may pass those flags in `extraArgs` instead, as it had to before there was a key. */
  allowedInExtraArgs?: true;
  /** Where the API's NodePool holds it. */
  paths: string[];
  read(live: NodePool): Json | undefined;
  /** Fields that share a flag each return all of it, from `all`. */
  toFlags(value: Json, all: Settings): string[];
  /** What GKE does without the flag. */
  gkeDefault?(context: FieldContext): Json | undefined;
  /** What nodepool asks for if the file does not set it. */
  preset?(context: FieldContext): Json | undefined;
  /** Absent if a change replaces the node pool. */
  update?: FieldUpdate;
  /** It may be wrong for another machine type, so a node pool of another type does not inherit it. */
  machineBound?: true;
  /** It is inherited even if it was only the old machine's default. A new device's default wins, and the plan says so. */
  outlivesDevice?: true;
  /** Whether such a node pool can have this value. */
  fits?(context: FieldContext, value: Json): boolean;
  feature?: GcloudFeature;
  /** The file's value, if it is not simply at `key`. */
  stated?(pool: GkePool): Json | undefined;
  /** Where and how the file writes a value, if not as it is at `key`. */
  inFile?(value: Json): [key: string, value: Json];
  isSame?(wanted: Json, actual: Json | undefined): boolean;
}

export interface FieldUpdate {
  /** What workloads will notice. */
  effect: 'in place' | 'recreates nodes';
  /** gcloud takes one group of flags per call. Default: the field alone. */
  group?: string;
  /** If they differ from those for a new node pool. */
  toFlags?(value: Json, all: Settings): string[];
  /** A value that only a replacement can reach. */
  except?: Json;
}

export const IN_PLACE = {effect: 'in place'} as const;
export const RECREATES = {effect: 'recreates nodes'} as const;

/** The file's word for a setting that is switched off, where omitting the key would keep it. */
export const NONE = 'none';

export function valueAt(root: unknown, path: string): Json | undefined {
  return valueAtKeys(root, path.split('.')) as Json | undefined;
}

export const textOf = (value: Json | undefined): string => (typeof value === 'object' ? '' : String(value ?? ''));

export function listIn(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? (value as readonly Json[]) : [];
}

export function entriesIn(value: Json | undefined): [string, string][] {
  return isRecord(value) ? Object.entries(value).map(([key, item]) => [key, textOf(item as Json)]) : [];
}

type Details = Partial<PoolField>;

/** A field with `--flag` and `--no-flag`, which is off by default. */
export function toggle(key: string, flag: string, path: string, details: Details = {}): PoolField {
  return {
    key,
    flags: [flag],
    paths: [path],
    read: live => valueAt(live.raw, path) === true,
    toFlags: on => booleanFlag(flag, on === true),
    gkeDefault: () => false,
    ...details,
  };
}

/** A field with `--flag=text`, which is `none` by default. */
export function text(key: string, flag: string, path: string, details: Details = {}): PoolField {
  return {
    key,
    flags: [flag],
    paths: [path],
    read: live => textOf(valueAt(live.raw, path)) || NONE,
    toFlags: value => (value === NONE ? [] : valueFlag(flag, textOf(value))),
    gkeDefault: () => NONE,
    ...details,
  };
}

/** A field with `--flag=number`, which is 0 by default. */
export function number(key: string, flag: string, path: string, details: Details = {}): PoolField {
  return {
    key,
    flags: [flag],
    paths: [path],
    read: live => Number(valueAt(live.raw, path) ?? 0),
    toFlags: value => (value === 0 ? [] : valueFlag(flag, textOf(value))),
    gkeDefault: () => 0,
    ...details,
  };
}

/** `a=1,b=2`, without the entries that have no value. */
export function pairs(entries: Record<string, Json | undefined>): string {
  return Object.entries(entries)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${textOf(value)}`))
    .join(',');
}
