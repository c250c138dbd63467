// The fields that say how GKE provisions, repairs and upgrades nodes.
import {formatDuration} from '../../../base/duration.ts';
import type {Json} from '../../../base/json.ts';
import {booleanFlag, surgeFlags, valueFlag} from '../gcloud/flags.ts';
import {
  IN_PLACE,
  NONE,
  RECREATES,
  text,
  textOf,
  toggle,
  valueAt,
  type FieldContext,
  type PoolField,
  type Settings,
} from './field.ts';

const AFFINITIES: Record<string, string> = {
  NO_RESERVATION: 'none',
  ANY_RESERVATION_THEN_FAIL: 'any-reservation-then-fail',
};
const HOLD = 'maintenance-exclusion-until-end-of-support';
const MANAGEMENT = {...IN_PLACE, group: 'management'};
export const ROLLOUT_GROUP = 'rollout';

const isFlex = ({capacity}: FieldContext) => capacity === 'flex-start';
const isReserved = ({capacity}: FieldContext) => typeof capacity === 'object';
const numberIn = (value: Json | undefined) => (typeof value === 'number' ? value : undefined);
const surgeFlagsFor = (all: Settings) =>
  surgeFlags(numberIn(all['rollout.maxSurge']), numberIn(all['rollout.maxUnavailable']));

function surgeField(name: 'maxSurge' | 'maxUnavailable', flag: string, details: Partial<PoolField>): PoolField {
  return {
    key: `rollout.${name}`,
    flags: [flag],
    paths: [`upgradeSettings.${name}`],
    // A node pool with another strategy may have neither value.
    read: ({upgradeSettings: now}) => (now.maxSurge + now.maxUnavailable > 0 ? now[name] : undefined),
    toFlags: (_value, all) => surgeFlagsFor(all),
    update: {...IN_PLACE, group: ROLLOUT_GROUP},
    ...details,
  };
}

export const LIFECYCLE_FIELDS: PoolField[] = [
  text('reservationAffinity', 'reservation-affinity', 'config.reservationAffinity.consumeReservationType', {
    read({config: {reservationAffinity: affinity}}) {
      const type = affinity.consumeReservationType;
      return type === 'SPECIFIC_RESERVATION' ? undefined : (AFFINITIES[type] ?? 'any');
    },
    toFlags: affinity => valueFlag('reservation-affinity', textOf(affinity)),
    gkeDefault: () => 'any',
    preset: context => (isFlex(context) ? 'none' : undefined),
    fits: (context, affinity) => !isReserved(context) && (!isFlex(context) || affinity === 'none'),
  }),
  text('locationPolicy', 'location-policy', 'autoscaling.locationPolicy', {
    allowedInExtraArgs: true,
    read: ({autoscaling}) => (autoscaling.enabled && autoscaling.locationPolicy.toLowerCase()) || undefined,
    toFlags: policy => valueFlag('location-policy', textOf(policy).toUpperCase()),
    gkeDefault: ({capacity}) => (capacity === 'spot' || capacity === 'preemptible' ? 'any' : 'balanced'),
    preset: context => (isFlex(context) ? 'any' : undefined),
    update: {...IN_PLACE, group: 'autoscaling'},
    fits: ({isAutoscaled}) => isAutoscaled,
  }),
  toggle('queued', 'enable-queued-provisioning', 'queuedProvisioning.enabled', {
    allowedInExtraArgs: true,
    update: RECREATES,
    fits: (context, on) => !on || (context.isAutoscaled && !isReserved(context)),
  }),
  text('maxRunDuration', 'max-run-duration', 'config.maxRunDuration', {
    allowedInExtraArgs: true,
    read: ({raw}) => Number.parseFloat(textOf(valueAt(raw, 'config.maxRunDuration'))) * 1000 || NONE,
    toFlags: ms => (ms === NONE ? [] : valueFlag('max-run-duration', `${Number(ms) / 1000}s`)),
    inFile: ms => ['maxRunDuration', ms === NONE ? NONE : formatDuration(Number(ms))],
    update: {...RECREATES, except: NONE},
  }),
  text('hostMaintenanceInterval', 'host-maintenance-interval', 'config.hostMaintenancePolicy.maintenanceInterval', {
    read: ({raw}) =>
      valueAt(raw, 'config.hostMaintenancePolicy.maintenanceInterval') === 'PERIODIC' ? 'PERIODIC' : 'AS_NEEDED',
    gkeDefault: () => 'AS_NEEDED',
    machineBound: true,
  }),
  toggle('autoUpgrade', 'enable-autoupgrade', 'management.autoUpgrade', {
    stated: ({autoUpgrade}) => (autoUpgrade === 'hold' ? undefined : autoUpgrade),
    gkeDefault: () => true,
    update: MANAGEMENT,
  }),
  toggle('autoUpgrade.hold', `add-${HOLD}`, 'maintenancePolicy.exclusionUntilEndOfSupport.enabled', {
    allowedInExtraArgs: true,
    paths: ['maintenancePolicy.exclusionUntilEndOfSupport'],
    stated({autoUpgrade, extraArgs}) {
      if (autoUpgrade === 'hold') return true;
      return autoUpgrade && !extraArgs.includes(`--add-${HOLD}`) ? false : undefined;
    },
    inFile: on => ['autoUpgrade', on ? 'hold' : true],
    toFlags: on => (on ? [`--add-${HOLD}`] : []),
    update: {...IN_PLACE, toFlags: on => [`--${on ? 'add' : 'remove'}-${HOLD}`]},
    feature: '"autoUpgrade: hold"',
  }),
  toggle('autoRepair', 'enable-autorepair', 'management.autoRepair', {
    gkeDefault: () => true,
    preset: context => (isFlex(context) ? false : undefined),
    update: MANAGEMENT,
    fits: (context, on) => !on || !isFlex(context),
  }),
  // A full reservation has no room for a surge node.
  surgeField('maxSurge', 'max-surge-upgrade', {
    gkeDefault: () => 1,
    preset: context => (isReserved(context) ? 0 : undefined),
  }),
  surgeField('maxUnavailable', 'max-unavailable-upgrade', {gkeDefault: context => Number(isReserved(context))}),
  toggle('rollout.blueGreen', 'enable-blue-green-upgrade', 'upgradeSettings.strategy', {
    flags: ['enable-blue-green-upgrade', 'enable-surge-upgrade'],
    allowedInExtraArgs: true,
    read: ({upgradeSettings}) => upgradeSettings.strategy === 'BLUE_GREEN',
    toFlags: on => booleanFlag('enable-blue-green-upgrade', on ? true : undefined),
    update: {
      ...IN_PLACE,
      group: ROLLOUT_GROUP,
      toFlags: (on, all) => (on ? ['--enable-blue-green-upgrade'] : ['--enable-surge-upgrade', ...surgeFlagsFor(all)]),
    },
    fits: (context, on) => !on || !isFlex(context),
  }),
];
