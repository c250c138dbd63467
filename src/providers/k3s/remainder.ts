// An upgrade through several minors can be deferred between two of them. What is left is then a shorter upgrade.
import {isRecord, sameJson} from '../../base/json.ts';
import type {ChangeIdentity} from '../../plan/plan.ts';
import type {Remainders} from '../provider.ts';

export const remainders: Remainders = {
  keeps: ({details: {versions}}) => Array.isArray(versions) && versions.length > 1,
  earlierFormsOf: (change, kept) => kept.filter(earlier => isRestOf(change, earlier)),
};

/** The first restart writes the settings too, so they may be gone from what is left. */
function isRestOf(rest: ChangeIdentity, whole: ChangeIdentity): boolean {
  const {versions, releases, files, ...others} = rest.details;
  const {versions: allVersions, releases: allReleases, files: allFiles, ...allOthers} = whole.details;
  const isEndOf = (end: unknown, all: unknown) =>
    Array.isArray(end) && Array.isArray(all) && end.length > 0 && sameJson(end, all.slice(-end.length));
  const hasNoOtherFiles =
    isRecord(files) &&
    isRecord(allFiles) &&
    Object.entries(files).every(([name, content]) => content === undefined || sameJson(content, allFiles[name]));
  return (
    sameJson({...rest, details: others}, {...whole, details: allOthers}) &&
    isEndOf(versions, allVersions) &&
    isEndOf(releases, allReleases) &&
    hasNoOtherFiles
  );
}
