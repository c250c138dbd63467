import type {Path} from '../../../config/yaml/spans.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Skipped} from '../../../plan/plan.ts';
import type {GkeChange, ApplyStage, GkeStep} from '../change.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {needsNewer, supports, type GcloudFeature} from '../gcloud/features.ts';
import type {ObservedCluster} from '../observe/cluster.ts';
import type {Prerequisites, PrerequisiteQuery} from '../observe/prerequisites.ts';
import type {XpkResources} from '../observe/xpk-config-map.ts';

/** Everything that a plan is computed from. */
export interface GkePlanInput extends Pick<ProviderContext, 'owner' | 'policy' | 'locate'> {
  cluster: GkeCluster;
  observed: ObservedCluster;
  /** The data of xpk's ConfigMap, if the cluster has `xpk` and there is one. */
  xpkResources?: XpkResources;
  /** Absent in the first pass, which assumes that everything is available and only finds out what to `query`. */
  prerequisites?: Prerequisites;
}

/** Collects a plan's changes, warnings and problems. */
export class GkePlanBuilder {
  readonly input: GkePlanInput;
  readonly changes: GkeChange[] = [];
  readonly skipped: Skipped[] = [];
  readonly warnings = new Set<string>();
  /** Errors that prevent a plan. */
  readonly problems = new Set<string>();
  readonly query: PrerequisiteQuery = {creating: [], versions: false, allReservations: false, reservations: []};

  constructor(input: GkePlanInput) {
    this.input = input;
  }

  add(change: Omit<GkeChange, 'cluster' | 'details'>, stage: ApplyStage, steps: GkeStep[]): void {
    const {name, project, location, gkeName} = this.input.cluster;
    this.changes.push({
      cluster: name,
      ...change,
      details: {gkeCluster: `${project}/${location}/${gkeName}`, stage, steps},
    });
  }

  warn(pool: string, text: string): void {
    this.warnings.add(`${this.input.cluster.name}/${pool}: ${text}`);
  }

  skip(pool: string, resource: string, reason: string): void {
    this.skipped.push({cluster: this.input.cluster.name, pool, resource, reason});
  }

  /** `key` is a path relative to the pool. */
  refuse(pool: string, key: Path, text: string): void {
    this.refuseAt(['pools', pool, ...key], `${this.input.cluster.name}/${pool}: ${text}`);
  }

  refuseAt(path: Path, text: string): void {
    this.problems.add(`${this.input.locate(path)}: ${text}`);
  }

  /** The error message if the installed gcloud is too old for a feature. */
  missingFeature(feature: GcloudFeature): string | undefined {
    const gcloud = this.input.prerequisites?.gcloud;
    return gcloud && !supports(gcloud, feature) ? needsNewer(gcloud, feature) : undefined;
  }
}
