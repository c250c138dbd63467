import type {Cluster} from './cluster.ts';
import {ApiError, ensure} from './errors.ts';

export interface Route {
  /** The IAM permission that the caller needs. */
  permission: string;
  handle: () => unknown;
}

/** `path` has no query. */
export function route(cluster: Cluster, method: string, path: string, body): Route {
  const compute = /^\/compute\/v1\/projects\/(.+)/.exec(path)?.[1];
  if (compute) {
    const [, scope, scopeName, kind, name] = compute.split('/');
    const verb = name || (scope === 'zones' && !kind) ? 'get' : method === 'POST' ? 'create' : 'list';
    return {
      permission: `compute.${scope === 'aggregated' ? scopeName : (kind ?? scope)}.${verb}`,
      handle: () => cluster.compute.handle(method, compute, body),
    };
  }

  // gcloud asks whether the API for image streaming is enabled.
  if (/^\/v\w+\/projects\/[^/]+\/services\//.test(path))
    return {permission: 'serviceusage.services.get', handle: () => ({state: 'ENABLED'})};

  const [, version, project, location, rest] =
    /^\/(v1|v1beta1)\/projects\/([^/]+)\/locations\/([^/]+)\/(.+)/.exec(path) ?? [];
  ensure(project === cluster.project, `Permission denied on resource project ${project}.`, 403);
  const [, collection, name, pool, verb = ''] =
    /^(\w+)(?:\/([^/]+))?(?:\/nodePools(?:\/([^:]+))?(:\w+)?)?$/.exec(rest) ?? [];
  const {operations, state} = cluster;
  const here = location === cluster.location;
  if (collection === 'serverConfig') return {permission: 'container.clusters.list', handle: () => cluster.serverConfig};
  if (collection === 'operations' && !name)
    return {permission: 'container.operations.list', handle: () => ({operations: here ? operations.all : []})};
  if (collection === 'operations')
    return {permission: 'container.operations.get', handle: () => operations.all.find(each => each.name === name)};
  if (!name) return {permission: 'container.clusters.list', handle: () => ({clusters: [state]})};
  ensure(here && name === state.name, `Not found: projects/${project}/locations/${location}/clusters/${name}.`, 404);

  const onPools = rest.includes('/nodePools');
  ensure(!onPools || !state.autopilot?.enabled, 'Autopilot node pools cannot be accessed or modified.');
  const forApiVersion = <T>(value: T): T =>
    JSON.parse(
      JSON.stringify(value, (key, item) => (key === 'hostMaintenancePolicy' && version === 'v1' ? undefined : item)),
    );
  const handle = {
    'GET cluster': () => forApiVersion(state),
    'PUT cluster': () => cluster.updateCluster(body.update),
    'POST pool': () => cluster.create(body.nodePool),
    'GET pool': () => forApiVersion(pool ? cluster.pool(pool) : {nodePools: state.nodePools}),
    'PUT pool': () => cluster.update(pool, body),
    'DELETE pool': () => cluster.delete(pool),
    'POST pool:setSize': () => cluster.resize(pool, body.nodeCount),
    'POST pool:setManagement': () => cluster.setManagement(pool, body.management),
  }[`${method} ${onPools ? 'pool' : 'cluster'}${verb}`];
  if (!handle) throw new ApiError(404, `The stand-in has no ${method} ${path}.`);
  return {permission: method === 'GET' ? 'container.clusters.get' : 'container.clusters.update', handle};
}

const OPTIONAL = ['cpuCfsQuota', 'insecureKubeletReadonlyPortEnabled', 'enablePrivateNodes'];

/** Google's JSON omits fields that are zero, false or empty. It keeps optional booleans, as the older Compute API keeps all. */
export function toWire(value: unknown, path: string): string {
  const isEmpty = (item: unknown) => item === false || item === 0 || (Array.isArray(item) && item.length === 0);
  return JSON.stringify(value, (key, item) =>
    !path.startsWith('/compute') && !OPTIONAL.includes(key) && isEmpty(item) ? undefined : item,
  );
}
