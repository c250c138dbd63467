// The contents of xpk's resources ConfigMap. xpk rejects a workload whose device is missing there or has too few VMs.
import {sameJson} from '../../../base/json.ts';
import type {ClusterScope} from '../../../plan/scope.ts';
import {deviceIn} from '../config/pool.ts';
import {allDevices, deviceOf, findDevice} from '../devices/catalogue.ts';
import {xpkDeviceType, type Device} from '../devices/device.ts';
import {ownPoolOf} from '../marks.ts';
import {deviceOfPool, isManagedByGke} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {configMapName, type XpkResources} from '../observe/xpk-config-map.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';
import type {GkePlanBuilder, GkePlanInput} from './plan-builder.ts';
import {membersOf, type PoolAssignment} from './assignment.ts';
import {sizeOfNewPool, sizeAfterUpdate, currentSize} from './summary.ts';

const AUTOPROVISION = 'AUTOPROVISION';
const LIMITS = ['minimum_chips', 'maximum_chips'];

type DeviceVms = {device: Device | undefined; vms: number};

export function planXpkResources(
  builder: GkePlanBuilder,
  scope: ClusterScope,
  assignments: readonly PoolAssignment[],
  created: readonly ResolvedPoolSpec[],
): void {
  const {input} = builder;
  const {cluster, observed, xpkResources = {}} = input;
  if (!cluster.xpk || (!scope.isWholeCluster && builder.changes.length === 0)) return;
  const planned = new Set(assignments.flatMap(membersOf).map(({live}) => live));
  const data = resourcesOf(input, [
    ...observed.cluster.nodePools.filter(live => !planned.has(live)).map(live => deviceVmsOf(input, live)),
    ...assignments.flatMap(({pool, kept}) =>
      kept.map(({live, wanted}) =>
        pool
          ? {
              device: deviceIn(pool) ?? deviceOfPool(live),
              vms: sizeAfterUpdate(observed, wanted ?? pool, live).maxNodes,
            }
          : deviceVmsOf(input, live),
      ),
    ),
    ...created.map(pool => ({device: deviceIn(pool) ?? deviceOf(pool.machineType), vms: sizeOfNewPool(pool).maxNodes})),
  ]);
  if (sameJson(data, xpkResources)) return;
  const name = configMapName(cluster);
  const lines = Object.entries(data)
    .map(([key, value]) => `${key}: ${value}`)
    .sort();
  const summary =
    lines.length > 0
      ? `set xpk's ConfigMap to ${lines.join(', ')}`
      : "delete xpk's ConfigMap, because no device is left";
  const action = input.xpkResources ? 'update' : 'create';
  builder.add({pool: null, resource: name, action, impact: 'none', summary}, 'record', [
    {kind: 'config-map', name, data},
  ]);
}

/** The ConfigMap's data for the node pools that exist now, including those that we do not manage. */
export function currentXpkResources(input: GkePlanInput): XpkResources {
  return resourcesOf(
    input,
    input.observed.cluster.nodePools.map(live => deviceVmsOf(input, live)),
  );
}

function deviceVmsOf({owner, cluster, observed, xpkResources = {}}: GkePlanInput, live: NodePool): DeviceVms {
  if (live.status === 'ERROR' || isManagedByGke(live)) return {device: undefined, vms: 0};
  // A CPU node pool counts as a device only if the file says so or, for one that xpk created, the ConfigMap does.
  const own = cluster.pools.find(pool => pool.name === ownPoolOf(owner, cluster, live));
  const names = own
    ? [own.device ?? '']
    : live.name.startsWith(`${cluster.gkeName}-np-`)
      ? Object.keys(xpkResources)
      : [];
  const cpu = names
    .map(findDevice)
    .find(device => device?.kind === 'CPU' && device.machineType === live.config.machineType);
  return {device: deviceOfPool(live) ?? cpu, vms: currentSize(observed, live).maxNodes};
}

function resourcesOf({observed, xpkResources = {}}: GkePlanInput, deviceVms: readonly DeviceVms[]): XpkResources {
  const foreign = Object.entries(xpkResources).filter(
    ([key, value]) => !findDevice(key) && value !== AUTOPROVISION && !LIMITS.includes(key),
  );
  const data: XpkResources = Object.fromEntries(foreign);
  const {enableNodeAutoprovisioning, resourceLimits} = observed.cluster.autoscaling;
  const tpus = new Set(
    enableNodeAutoprovisioning
      ? allDevices()
          .filter(device => device.kind === 'TPU')
          .map(device => device.accelerator)
      : [],
  );
  const limits = resourceLimits.filter(limit => tpus.has(limit.resourceType));
  for (const {resourceType, minimum, maximum} of limits) {
    data[resourceType] = AUTOPROVISION;
    data.minimum_chips = String(Number(data.minimum_chips ?? 0) + minimum);
    data.maximum_chips = String(Number(data.maximum_chips ?? 0) + maximum);
  }
  for (const {device, vms} of deviceVms) {
    if (!device || vms === 0 || data[device.accelerator ?? ''] === AUTOPROVISION) continue;
    const type = xpkDeviceType(device);
    data[type] = String(Number(data[type] ?? 0) + vms);
  }
  return data;
}
