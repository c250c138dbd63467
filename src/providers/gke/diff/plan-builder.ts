import {jobWaitOf, type JobKeys} from '../../../config/jobs.ts';
import type {Path} from '../../../config/yaml/spans.ts';
import type {ProviderContext} from '../../../plan/cluster-client.ts';
import type {Skipped} from '../../../plan/plan.ts';
import type {GkeChange, ApplyStage, GkeStep} from '../change.ts';
import type {GkeCluster} from '../config/cluster.ts';
import {needsNewer, supports, type GcloudFeature} from '../gcloud/features.ts';
import {JOBS_LABEL} from '../marks.ts';
import type {ObservedCluster} from '../observe/cluster.ts';
import type {Prerequisites, PrerequisiteQuery} from '../observe/prerequisites.ts';
import type {XpkResources} from '../observe/xpk-config-map.ts';

/** Everything that a plan is computed from. */
export interface GkePlanInput extends Pick<ProviderContext, 'owner' | 'policy' | 'locate' | 'timeOfDay'> {
  cluster: GkeCluster;
  observed: ObservedCluster;
  /** The data of xpk's ConfigMap, if the cluster has `xpk` and there is one. */
  xpkResources?: XpkResources;
  /** Absent in the first pass, which assumes that everything is available and only finds out what to `query`. */
  prerequisites?: Prerequisites;
}

type SliceRollout = JobKeys & {slices?: number};

/** Collects a plan's changes, warnings and problems. */
export class GkePlanBuilder {
  readonly input: GkePlanInput;
  readonly changes: GkeChange[] = [];
  readonly skipped: Skipped[] = [];
  readonly warnings = new Set<string>();
  readonly notes = new Set<string>();
  /** Errors that prevent a plan. */
  readonly problems = new Set<string>();
  readonly refusedPools = new Set<string>();
  readonly query: PrerequisiteQuery;

  constructor(input: GkePlanInput, query?: PrerequisiteQuery) {
    this.input = input;
    this.query = query ?? {offerings: [], policies: false, versions: false, allReservations: false, reservations: []};
  }

  /** For trying something out. Only what it asks to be read counts for this plan. */
  scratch(): GkePlanBuilder {
    return new GkePlanBuilder(this.input, this.query);
  }

  add(
    change: Omit<GkeChange, 'cluster' | 'details'>,
    stage: ApplyStage,
    steps: GkeStep[],
    {oneFirst = false, rollout: ownRollout}: {oneFirst?: boolean; rollout?: SliceRollout} = {},
  ): void {
    const {name, project, location, gkeName} = this.input.cluster;
    const rollout = change.impact === 'none' ? undefined : (ownRollout ?? this.#rolloutOf(change));
    this.changes.push({
      cluster: name,
      ...change,
      values: change.values?.length ? change.values : undefined,
      drops: change.drops?.length ? change.drops : undefined,
      onJobs: rollout && (rollout.jobs ?? 'evict'),
      details: {
        gkeCluster: `${project}/${location}/${gkeName}`,
        stage,
        steps,
        oneFirst: oneFirst || undefined,
        slices: rollout?.slices,
        jobsTimeoutMs: jobWaitOf(rollout),
      },
    });
  }

  note(pool: string, text: string): void {
    this.notes.add(`${this.input.cluster.name}/${pool}: ${text}`);
  }

  warn(pool: string, text: string): void {
    this.warnings.add(`${this.input.cluster.name}/${pool}: ${text}`);
  }

  skip(pool: string, resource: string, reason: string): void {
    this.skipped.push({cluster: this.input.cluster.name, pool, resource, reason});
  }

  /** `key` is a path relative to the pool. */
  refuse(pool: string, key: Path, text: string): void {
    this.refusedPools.add(pool);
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

  /** Refuses a key if the installed gcloud is too old for it. */
  require(pool: string, key: Path, feature: GcloudFeature): void {
    const unsupported = this.missingFeature(feature);
    if (unsupported) this.refuse(pool, key, `${unsupported}. Update gcloud.`);
  }

  /** A pool that has left the file is deleted under the rule that it had. */
  #rolloutOf({pool, resource}: Pick<GkeChange, 'pool' | 'resource'>): SliceRollout {
    const {cluster, observed} = this.input;
    const listed = cluster.pools.find(({name}) => name === pool);
    if (listed) return listed.rollout ?? {};
    const live = observed.cluster.nodePools.find(({name}) => name === resource);
    return live?.config.labels[JOBS_LABEL] === 'wait' ? {jobs: 'wait'} : {};
  }
}
