import type {GkePool} from '../config/pool.ts';
import {compareGkeVersions, isWithin, minorOf} from '../config/version.ts';
import type {GkePlanBuilder} from './plan-builder.ts';

const MAX_MINORS_BEHIND = 2;

export function minVersionOf({input}: GkePlanBuilder, pool: GkePool): string | undefined {
  return pool.version ?? input.cluster.version;
}

export function checkMinVersion(builder: GkePlanBuilder, pool: GkePool): void {
  const {cluster, observed} = builder.input;
  const [minVersion, controlPlane] = [minVersionOf(builder, pool), observed.cluster.currentMasterVersion];
  if (!minVersion || compareGkeVersions(minVersion, controlPlane) <= 0) return;
  const text = `nodes cannot run ${minVersion}, which is newer than the control plane (${controlPlane}). Upgrade the control plane first, or lower "version".`;
  if (pool.version) builder.refuse(pool.name, ['version'], text);
  else builder.refuseAt(['version'], `${cluster.name}: ${text}`);
}

/**
 * The exact version for new or upgraded nodes: the newest available one that matches the pool's minimum version, else
 * the oldest one above it. It is never newer than the control plane, or older than `current`.
 */
export function versionFor(builder: GkePlanBuilder, pool: GkePool, current = ''): string {
  const controlPlane = builder.input.observed.cluster.currentMasterVersion;
  const minVersion = minVersionOf(builder, pool);
  if (!minVersion || isWithin(controlPlane, minVersion)) return controlPlane;
  builder.query.versions = true;
  const offered = (builder.input.prerequisites?.versions ?? [])
    .filter(version => [minVersion, current].every(least => compareGkeVersions(version, least) >= 0))
    .filter(version => compareGkeVersions(version, controlPlane) <= 0)
    .filter(version => minorOf(controlPlane) - minorOf(version) <= MAX_MINORS_BEHIND)
    .sort(compareGkeVersions);
  return offered.findLast(version => isWithin(version, minVersion)) ?? offered[0] ?? controlPlane;
}
