import type {GkePool} from '../config/pool.ts';
import {compareGkeVersions, isWithin, minorOf} from '../config/version.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {hasSameMachine} from './replace-reasons.ts';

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
  const offered = offeredSince(builder, current).filter(version => compareGkeVersions(version, minVersion) >= 0);
  return offered.findLast(version => isWithin(version, minVersion)) ?? offered[0] ?? controlPlane;
}

/** A new node pool keeps its template's version, unless the file asks for a newer one. `drops` names it if it cannot. */
export function inheritVersion(
  builder: GkePlanBuilder,
  pool: GkePool,
  template: NodePool | undefined,
): {version: string; drops: string[]} {
  const current = template?.version;
  if (!current || compareGkeVersions(current, minVersionOf(builder, pool) ?? '') < 0)
    return {version: versionFor(builder, pool, current), drops: []};
  const controlPlane = builder.input.observed.cluster.currentMasterVersion;
  if (current === controlPlane) return {version: current, drops: []};
  // Another machine may need a newer version, and only GKE's API knows which.
  const version = hasSameMachine(pool, template)
    ? (offeredSince(builder, current)[0] ?? controlPlane)
    : versionFor(builder, pool, current);
  return {version, drops: version === current ? [] : [`version: ${current}`]};
}

/** The versions that nodes can get and that are not older than `least`, oldest first. */
function offeredSince(builder: GkePlanBuilder, least: string): string[] {
  const controlPlane = builder.input.observed.cluster.currentMasterVersion;
  builder.query.versions = true;
  return (builder.input.prerequisites?.versions ?? [])
    .filter(version => compareGkeVersions(version, least) >= 0 && compareGkeVersions(version, controlPlane) <= 0)
    .filter(version => minorOf(controlPlane) - minorOf(version) <= MAX_MINORS_BEHIND)
    .sort(compareGkeVersions);
}
