import {formatDuration, formatOptionalDuration} from '../../../base/duration.ts';
import {formatEndpoint} from '../../../config/host.ts';
import type {FileKeys, PoolFileKeys} from '../../../plan/difference.ts';
import {CLUSTER_DEFAULTS, DEFAULT_ROLLOUT, SERVERS, type K3sCluster, type K3sPool, type Rollout} from './cluster.ts';

/** Only the fields that the model spells differently from the file need a line here. */
export function fileKeys({name: _name, pools, gpu, apiPort: port, ...keys}: K3sCluster): FileKeys {
  const apiAddress = keys.apiAddress && formatEndpoint({address: keys.apiAddress, port});
  return {
    cluster: {...keys, apiAddress, gpu: gpu && {...gpu, timeout: formatOptionalDuration(gpu.timeout)}},
    pools: pools.map(poolKeys),
    defaults: {cluster: CLUSTER_DEFAULTS, pool: {rollout: rolloutKeys(DEFAULT_ROLLOUT)}},
  };
}

function poolKeys({config, secrets, rollout, ...keys}: K3sPool): PoolFileKeys {
  return {
    ...keys,
    [keys.name === SERVERS ? 'serverConfig' : 'config']: {...config, ...secrets},
    rollout: rolloutKeys(rollout),
  };
}

function rolloutKeys({maxUnavailable: limit, drain, jobsTimeout, soak, rebootTimeout, ...rules}: Rollout): object {
  const maxUnavailable = 'count' in limit ? limit.count : `${limit.percent}%`;
  const keys = {
    maxUnavailable,
    ...rules,
    jobsTimeout: formatOptionalDuration(jobsTimeout),
    soak: formatOptionalDuration(soak),
    rebootTimeout: formatOptionalDuration(rebootTimeout),
  };
  if (!drain) return {...keys, drain};
  const {timeoutMs, ...choices} = drain;
  return {...keys, drain: {timeout: formatDuration(timeoutMs), ...choices}};
}
