import {ensure} from './errors.ts';

const OF_POOL = ['locations', 'upgradeSettings', 'nodeDrainConfig', 'maintenancePolicy', 'queuedProvisioning'];
const OF_CONFIG = [
  ...['machineType', 'diskType', 'bootDisk', 'accelerators', 'gvnic', 'gcfsConfig', 'workloadMetadataConfig'],
  ...['kubeletConfig', 'linuxNodeConfig', 'maxRunDuration'],
];
/** Google's documentation lists the updates that leave the nodes running. */
const IN_PLACE = ['labels', 'taints', 'tags', 'locations', 'upgradeSettings', 'nodeDrainConfig', 'maintenancePolicy'];

/** The fields of a pool after an UpdateNodePoolRequest. */
export function updatedFields(pool, request) {
  const fields = {config: {...pool.config}, networkConfig: {...pool.networkConfig}};
  for (const [key, value] of Object.entries<never>(request)) {
    if (OF_POOL.includes(key)) fields[key] = value;
    else if (OF_CONFIG.includes(key)) fields.config[key] = value;
    else if (['labels', 'taints', 'tags'].includes(key)) fields.config[key] = value[key];
    else if (key === 'resourceLabels') fields.config[key] = value['labels'];
    else if (key === 'diskSizeGb') fields.config[key] = Number(value);
    else if (key === 'nodeNetworkConfig') Object.assign(fields.networkConfig, value);
    else ensure(false, `The stand-in cannot update ${key}.`);
  }
  return {fields, recreatesNodes: Object.keys(request).some(key => !IN_PLACE.includes(key))};
}
