// An omitted key must change nothing, so a new node pool inherits it from the one that it replaces, or from a sibling.
import type {Json} from '../../../base/json.ts';
import {deviceIn, type Capacity, type GkePool} from '../config/pool.ts';
import {builtInGpus} from '../devices/machines.ts';
import {hasOtherExtraArgs} from '../marks.ts';
import {capacityOf, deviceOfPool} from '../observe/pool-facts.ts';
import type {LiveCluster, NodePool} from '../observe/replies.ts';
import type {FieldContext, PoolField, Settings} from './field.ts';
import {FIELDS, isDefault, isSetByExtraArgs, showSetting, statedValue} from './index.ts';

export interface Template {
  live: NodePool;
  /** Whether the new node pool has its machine type and topology. */
  isSameMachine: boolean;
}

export function contextOfLive(cluster: LiveCluster, live: NodePool): FieldContext {
  return {
    cluster,
    machineType: live.config.machineType,
    device: deviceOfPool(live),
    capacity: capacityOf(live, ''),
    hasGpu: live.config.accelerators.length > 0,
    isAutoscaled: live.autoscaling.enabled,
  };
}

/** The settings in which a live node pool differs from a new one of its kind. */
export function ownSettings(live: NodePool, context: FieldContext): [PoolField, Json][] {
  return FIELDS.flatMap((field): [PoolField, Json][] => {
    const value = field.read(live);
    return value === undefined || isDefault(field, value, context) ? [] : [[field, value]];
  });
}

/** The settings of a new node pool, and those of its template that it cannot have. */
export function resolveSettings(
  cluster: LiveCluster,
  pool: GkePool & {capacity: Capacity},
  template: Template | undefined,
): {settings: Settings; drops: string[]} {
  const device = deviceIn(pool);
  const keepsGpu = template?.isSameMachine && template.live.config.accelerators.length > 0;
  const context: FieldContext = {
    cluster,
    machineType: pool.machineType,
    device,
    capacity: pool.capacity,
    hasGpu: Boolean(pool.accelerator?.type ?? builtInGpus(pool.machineType) ?? keepsGpu),
    isAutoscaled: typeof pool.nodes === 'object',
  };
  const {inherited, drops} = template ? inherit(pool, template, context) : {inherited: {}, drops: []};
  const entries = FIELDS.map(field => [
    field.key,
    statedValue(field, pool) ?? inherited[field.key] ?? field.preset?.(context),
  ]);
  return {settings: Object.fromEntries(entries) as Settings, drops};
}

function inherit(pool: GkePool, {live, isSameMachine}: Template, context: FieldContext) {
  const old = {...contextOfLive(context.cluster, live), ...(isSameMachine && {device: context.device})};
  // A setting without a key may have come from an extra argument that the file has just removed.
  const mayBeRemoved = hasOtherExtraArgs(pool, live);
  const inherited: Settings = {};
  const drops: string[] = [];
  for (const field of FIELDS) {
    const value = field.read(live);
    if (value === undefined || statedValue(field, pool) !== undefined || isSetByExtraArgs(field, pool)) continue;
    const wasDefault = isDefault(field, value, old);
    if (isDefault(field, value, context) || (wasDefault && !field.outlivesDevice)) continue;
    const isLost =
      (wasDefault && field.preset?.(context) !== undefined) ||
      (field.machineBound && !isSameMachine) ||
      (field.keyless && mayBeRemoved) ||
      field.fits?.(context, value) === false;
    if (isLost) drops.push(showSetting(field, value));
    else inherited[field.key] = value;
  }
  return {inherited, drops};
}
