import type {Path} from '../../../config/yaml/spans.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Skipped} from '../../../plan/plan.ts';
import type {GkeChange, ApplyStage, GkeStep} from '../change.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {needsNewer, supports, type GcloudFeature} from '../gcloud/features.ts';
import type {ObservedCluster} from '../observe/cluster.ts';
import type {Prerequisites, PrerequisiteQuery} from '../observe/prerequisites.ts';
import type {XpkResources} from '../observe/xpk-config-map.ts';

/** All that a plan is made from. */
export interface GkePlanInput extends Pick<ProviderContext, 'owner' | 'policy' | 'locate'> {
  cluster: GkeCluster;
  observed: ObservedCluster;
  /** The data of xpk's ConfigMap, if the cluster has `xpk` and there is one. */
  xpkResources?: XpkResources;
  /** Without these, the draft takes it that all is possible, and only its `questions` are of use. */
  prerequisites?: Prerequisites;
}

/** A plan while it is being made. */
export class GkePlanBuilder {
  readonly input: GkePlanInput;
  readonly changes: GkeChange[] = [];
  readonly skipped: Skipped[] = [];
  readonly warnings = new Set<string>();
  /** Reasons why there can be no plan. */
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

  /** `key` is below the pool's own. */
  refuse(pool: string, key: Path, text: string): void {
    this.refuseAt(['pools', pool, ...key], `${this.input.cluster.name}/${pool}: ${text}`);
  }

  refuseAt(path: Path, text: string): void {
    this.problems.add(`${this.input.locate(path)}: ${text}`);
  }

  /** Why the installed gcloud cannot be used for a feature, if it cannot. */
  missingFeature(feature: GcloudFeature): string | undefined {
    const gcloud = this.input.prerequisites?.gcloud;
    return gcloud && !supports(gcloud, feature) ? needsNewer(gcloud, feature) : undefined;
  }
}
