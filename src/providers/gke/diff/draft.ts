import type {Path} from '../../../config/yaml/spans.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Skipped} from '../../../plan/plan.ts';
import type {GkeChange, Stage, Step} from '../change.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {needsNewer, supports, type Feature} from '../gcloud/features.ts';
import type {ObservedCluster} from '../observe/cluster.ts';
import type {Means, Questions} from '../observe/means.ts';
import type {Resources} from '../observe/xpk-config-map.ts';

/** All that a plan is made from. */
export interface Situation extends Pick<ProviderContext, 'owner' | 'policy' | 'locate'> {
  cluster: GkeCluster;
  world: ObservedCluster;
  /** The data of xpk's ConfigMap, if the cluster has `xpk` and there is one. */
  xpkResources?: Resources;
  /** Without these, the draft takes it that all is possible, and only its `questions` are of use. */
  means?: Means;
}

/** A plan while it is being made. */
export class Draft {
  readonly situation: Situation;
  readonly changes: GkeChange[] = [];
  readonly skipped: Skipped[] = [];
  readonly warnings = new Set<string>();
  /** Reasons why there can be no plan. */
  readonly problems = new Set<string>();
  readonly questions: Questions = {creating: [], versions: false, allReservations: false, reservations: []};

  constructor(situation: Situation) {
    this.situation = situation;
  }

  add(change: Omit<GkeChange, 'cluster' | 'details'>, stage: Stage, steps: Step[]): void {
    const {name, project, location, gkeName} = this.situation.cluster;
    this.changes.push({
      cluster: name,
      ...change,
      details: {gkeCluster: `${project}/${location}/${gkeName}`, stage, steps},
    });
  }

  warn(pool: string, text: string): void {
    this.warnings.add(`${this.situation.cluster.name}/${pool}: ${text}`);
  }

  skip(pool: string, resource: string, reason: string): void {
    this.skipped.push({cluster: this.situation.cluster.name, pool, resource, reason});
  }

  /** `key` is below the pool's own. */
  refuse(pool: string, key: Path, text: string): void {
    this.refuseAt(['pools', pool, ...key], `${this.situation.cluster.name}/${pool}: ${text}`);
  }

  refuseAt(path: Path, text: string): void {
    this.problems.add(`${this.situation.locate(path)}: ${text}`);
  }

  /** Why the installed gcloud cannot be used for a feature, if it cannot. */
  lacks(feature: Feature): string | undefined {
    const gcloud = this.situation.means?.gcloud;
    return gcloud && !supports(gcloud, feature) ? needsNewer(gcloud, feature) : undefined;
  }
}
