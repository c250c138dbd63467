// What `validate --json` prints. Scripts read it, so it does not follow the internal model.
import type {JsonObject} from '../base/json.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import type {Problem} from '../config/problems.ts';
import {providerOf} from '../providers/index.ts';

export function serialiseValid({owner, clusters}: PoolsFile, warnings: readonly string[]): JsonObject {
  return {
    formatVersion: 1,
    valid: true,
    problems: [],
    warnings,
    name: owner,
    clusters: clusters.map(cluster => providerOf(cluster).serialise(cluster)),
  };
}

export function serialiseInvalid(problems: readonly Problem[]): JsonObject {
  return {
    formatVersion: 1,
    valid: false,
    problems: problems.map(({file, line, column, message}) => ({file, line, column, message})),
  };
}
