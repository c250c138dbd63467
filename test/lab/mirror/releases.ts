// The k3s releases that the lab's mirror serves: the stand-in's, or the real binaries in LAB_K3S_DIR.
import {existsSync, readdirSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {compareK3sVersions, formatK3sVersion, parseK3sVersion} from '../../../src/providers/k3s/config/version.ts';

/** Each stand-in release's tag, and the version of the real Kubernetes programs behind it. */
export const STAND_IN_RELEASES: Record<string, string> = {
  'v1.31.4+k3s1': '1.31.4',
  'v1.32.3+k3s1': '1.32.3',
  'v1.33.4+k3s1': '1.33.4',
  // Clusters on embedded etcd must pass through this release before 1.34. conda-forge has no 1.33.7.
  'v1.33.7+k3s3': '1.33.4',
  'v1.34.3+k3s1': '1.34.3',
};

/** Holds `<tag>/k3s` for each release. Undefined when the lab runs the stand-in. */
export const REAL_K3S_DIR = process.env.LAB_K3S_DIR ? resolve(process.env.LAB_K3S_DIR) : undefined;
export const IS_REAL_K3S = REAL_K3S_DIR !== undefined;

/** Oldest first. */
export const TAGS = REAL_K3S_DIR ? releasesIn(REAL_K3S_DIR) : Object.keys(STAND_IN_RELEASES);

const [oldest, previous, newest] = [TAGS[0], TAGS.at(-2) ?? TAGS[0], TAGS.at(-1)];

/** What a test installs, unless it is about versions. */
export const VERSION = IS_REAL_K3S ? newest : 'v1.33.4+k3s1';
/** A release that is one upgrade behind `VERSION`. With a single real release the two are the same. */
export const PREVIOUS_VERSION = IS_REAL_K3S ? previous : 'v1.32.3+k3s1';
export const OLDEST_VERSION = oldest;
export const NEWEST_VERSION = newest;

export const CHANNELS: Record<string, string> = {
  stable: VERSION,
  latest: newest,
  ...Object.fromEntries(TAGS.map(tag => [`v1.${parseK3sVersion(tag)!.minor}`, tag])),
};

function releasesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter(name => existsSync(join(folder, name, 'k3s'))) : [];
  if (names.length === 0) exitWithError(`${folder} contains no k3s release`);
  const versions = names.map(name => {
    const version = parseK3sVersion(name);
    if (version && formatK3sVersion(version) === name) return version;
    return exitWithError(`"${name}" in ${folder} is not a k3s release's tag`);
  });
  return versions.sort(compareK3sVersions).map(formatK3sVersion);
}

/** Exits instead of throwing, because this runs at import time, where no command can catch the error. */
function exitWithError(problem: string): never {
  console.error(`LAB_K3S_DIR: ${problem}. Put each binary in a folder named after its tag, such as v1.34.3+k3s1/k3s.`);
  process.exit(1);
}
