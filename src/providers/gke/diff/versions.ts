import type {GkePool} from '../config/pool.ts';
import {compareGkeVersions, isWithin, minorOf} from '../config/version.ts';
import type {Draft} from './draft.ts';

const MAX_MINORS_BEHIND = 2;

export function floorOf({situation}: Draft, pool: GkePool): string | undefined {
  return pool.version ?? situation.cluster.version;
}

export function checkFloor(draft: Draft, pool: GkePool): void {
  const {cluster, world} = draft.situation;
  const [floor, controlPlane] = [floorOf(draft, pool), world.cluster.currentMasterVersion];
  if (!floor || compareGkeVersions(floor, controlPlane) <= 0) return;
  const text = `nodes cannot run ${floor}, which is newer than the control plane (${controlPlane}). Upgrade the control plane first, or lower "version".`;
  if (pool.version) draft.refuse(pool.name, ['version'], text);
  else draft.refuseAt(['version'], `${cluster.name}: ${text}`);
}

/**
 * The exact version for nodes that are made or upgraded: the newest on offer that the floor stands for, else the oldest
 * above it. It is never above the control plane, nor below `current`.
 */
export function versionFor(draft: Draft, pool: GkePool, current = ''): string {
  const controlPlane = draft.situation.world.cluster.currentMasterVersion;
  const floor = floorOf(draft, pool);
  if (!floor || isWithin(controlPlane, floor)) return controlPlane;
  draft.questions.versions = true;
  const offered = (draft.situation.means?.versions ?? [])
    .filter(version => [floor, current].every(least => compareGkeVersions(version, least) >= 0))
    .filter(version => compareGkeVersions(version, controlPlane) <= 0)
    .filter(version => minorOf(controlPlane) - minorOf(version) <= MAX_MINORS_BEHIND)
    .sort(compareGkeVersions);
  return offered.findLast(version => isWithin(version, floor)) ?? offered[0] ?? controlPlane;
}
