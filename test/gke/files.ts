import {dump} from 'js-yaml';

export const A = 'us-east5-a';

/** A pools file with the one cluster that the stand-in has. */
export function poolsFile(pools: object, keys: object = {}, name = 'train'): string {
  const cluster = {provider: 'gke', project: 'acme-ml', location: 'us-east5', ...keys, pools};
  return dump({name: 'acme', clusters: {[name]: JSON.parse(JSON.stringify(cluster))}});
}

export const tpu = (device: string, keys: object = {}) => ({device, zones: [A], capacity: 'on-demand', ...keys});
export const cpu = (keys: object = {}) => ({machineType: 'n2-standard-4', zones: [A], ...keys});

/** The labels of a pool that is ours. */
export const marks = (pool: string, owner = 'acme') => ({
  'nodepool-action/owner': owner,
  'nodepool-action/cluster': 'train',
  'nodepool-action/pool': pool,
});

/** `create v5p-0` for each change. */
export const brief = ({changes}) => changes.map(({action, resource}) => `${action} ${resource}`);

/** `create v5p-0 done` for each change of an outcome, sorted. */
export const statesOf = ({changes}) =>
  changes.map(({action, resource, state}) => `${action} ${resource} ${state}`).sort();

export const stepsOf = ({changes}) => changes.flatMap(({details}) => details.steps);

export const onReservation = (name: string) => ({
  reservationAffinity: {consumeReservationType: 'SPECIFIC_RESERVATION', values: [name]},
});
