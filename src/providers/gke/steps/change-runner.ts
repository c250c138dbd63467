import pLimit from 'p-limit';
import {UserError} from '../../../base/errors.ts';
import {memoize} from '../../../base/memoize.ts';
import {SharedPoll} from '../../../base/shared-poll.ts';
import {targetOf} from '../../../config/target.ts';
import type {Pod} from '../../../kubernetes/pods.ts';
import {blockerAmong, unreadableJobs} from '../../../kubernetes/rollout.ts';
import type {ApplyRun, ProviderContext, WaitCause} from '../../../plan/cluster-client.ts';
import type {Job} from '../../../plan/plan.ts';
import {createStepsOf, deletesFirst, putsToSleep, type GkeChange, type GkeStep} from '../change.ts';
import {sliceSizeOf} from '../config/pool.ts';
import type {GkePlanInput} from '../diff/plan-builder.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {ownPoolOf} from '../marks.ts';
import {describeJobs, readJobPods} from '../observe/workloads.ts';
import {AWAKE_LABEL, isMarkedAsleep} from '../sleep-marks.ts';
import {changePool} from './change-pool.ts';
import {clusterStepContextOf, RunStopped, type GkeStepContext, type Siblings} from './context.ts';
import {uncordonPool} from './cordon-pool.ts';
import {createPool} from './create-pool.ts';
import {createWorkloadPolicy} from './create-workload-policy.ts';
import {deletePool} from './delete-pool.ts';
import {growPool} from './grow-pool.ts';
import {changeSleeper, createAsleep, withWakeEnd} from './keep-asleep.ts';
import {sleepPool} from './sleep-pool.ts';
import {checkCreation, checkSaved, wakeSlice} from './slice-sleep.ts';
import {stayAwake, wakePool} from './wake-pool.ts';
import {PartlyRecorded, writeConfigMap} from './write-config-map.ts';

export const MAX_OPERATIONS = 10;

/** Thrown instead of removing nodes that are no longer idle. Its message is the reason to wait. */
class JobsStarted extends Error {}

/** Runs single changes, and keeps track of which are done. */
export class ChangeRunner {
  readonly run: ApplyRun;
  readonly input: GkePlanInput;
  readonly siblingsOf = memoize((_pool): Siblings => ({fallbacks: []}));
  /** The pods that are jobs, on every node pool that the plan disturbs. */
  readonly jobPods: SharedPoll<Map<string, Pod[]>>;
  readonly #shared: ReturnType<typeof clusterStepContextOf>;
  readonly #log: ProviderContext['log'];
  readonly #limit = pLimit(MAX_OPERATIONS);
  /** Every change that is not done. */
  readonly #pending: Set<GkeChange>;
  readonly #failed = new Set<GkeChange>();
  readonly #deferred = new Map<GkeChange, string>();

  constructor(
    changes: readonly GkeChange[],
    input: GkePlanInput,
    gcloud: Gcloud,
    {log, clock}: ProviderContext,
    run: ApplyRun,
  ) {
    this.#shared = clusterStepContextOf(input, gcloud, clock, run.stop);
    const {api} = this.#shared;
    const disturbed = [...new Set(changes.filter(change => change.onJobs).map(change => change.resource))];
    this.run = run;
    this.input = input;
    this.jobPods = new SharedPoll(() => readJobPods(api, disturbed, clock.now()));
    this.#log = log;
    this.#pending = new Set(changes);
  }

  contextOf(change: GkeChange): GkeStepContext {
    const where = `${targetOf(change)} ${change.resource}`;
    return {
      ...this.#shared,
      where,
      siblings: this.siblingsOf(change.pool ?? ''),
      logInfo: text => {
        this.#log.info(where, text);
        this.run.step(change, text);
      },
      note: text => this.run.note(`${targetOf(change)}: ${text}`),
    };
  }

  isDone(change: GkeChange): boolean {
    return !this.#pending.has(change);
  }

  hasFailed(change: GkeChange): boolean {
    return this.#failed.has(change);
  }

  fail(change: GkeChange, error: unknown): void {
    this.#failed.add(change);
    this.run.fail(change, error);
  }

  defer(change: GkeChange, reason: string, waitsFor?: WaitCause): void {
    this.#deferred.set(change, reason);
    this.#log.info(`${targetOf(change)} ${change.resource}`, `deferred: ${reason}`);
    this.run.defer(change, reason, waitsFor);
  }

  /** Defers the change if it may not begin now, as outside its window. Returns whether it may not. */
  postpone(change: GkeChange): boolean {
    const reason = this.run.reasonToWait(change);
    if (reason && !this.#deferred.has(change)) this.defer(change, reason, 'time');
    return Boolean(reason);
  }

  /** Leaves a change undone because of another. If that one is only deferred, so is this. */
  holdBack(change: GkeChange, blocker: GkeChange): void {
    const name = `the ${blocker.action} of ${blocker.resource}`;
    if (this.#deferred.has(blocker)) return this.defer(change, `waiting for ${name}`);
    this.run.pause(change);
    if (!this.run.stop.aborted)
      this.#log.warn(`${targetOf(change)} ${change.resource}`, `skipped, because ${name} is not done`);
  }

  /** An unfinished change that makes this one unsafe to start. Any other failure does not block it. */
  blockerOf(change: GkeChange): GkeChange | undefined {
    const pending = [...this.#pending];
    const first = pending.find(other => other.resource === change.resource);
    if (first !== change) return first;
    const {stage} = change.details;
    const flags = createStepsOf(change).flatMap(step => step.flags);
    return pending.find(other => {
      const makesSibling = other.pool === change.pool && createStepsOf(other).length > 0;
      if (other.details.stage === 'prepare') return flags.includes(`--placement-policy=${other.resource}`);
      // Keep the old node pool until all of its replacements exist.
      if (stage === 'retire') return makesSibling;
      // The plan counts on the reserved nodes that a deferred change would have released.
      const isUnreleased = other.details.stage === 'release' && stage === 'change';
      if (!deletesFirst(change)) return isUnreleased && this.#deferred.has(other) && takesReservedNodes(change);
      // Do not delete first if another slice is down, or if the creation is likely to fail.
      const isDown = other.action !== 'replace' && other.details.stage === stage;
      return isUnreleased || (makesSibling && (this.#failed.has(other) || isDown));
    });
  }

  /** Applies changes to one node pool, in order. */
  async applyAll(changes: readonly GkeChange[]): Promise<void> {
    for (const change of changes) await this.#limit(() => this.#apply(change));
  }

  async #apply(change: GkeChange): Promise<void> {
    const {run} = this;
    const blocker = this.blockerOf(change);
    if (run.stop.aborted || this.postpone(change)) return;
    if (blocker) return this.holdBack(change, blocker);
    const context = this.contextOf(change);
    run.begin(change);
    let jobs: Job[] | undefined;
    try {
      for (const step of change.details.steps) {
        if (step.kind !== 'create' && step.kind !== 'save') jobs ??= await this.#jobsAtRisk(change);
        await this.#runStep(context, change, step);
      }
      this.#pending.delete(change);
      await this.#reportEvicted(change, jobs);
      context.logInfo(`${change.action} done`);
      run.finish(change);
    } catch (error) {
      await this.#reportEvicted(change, jobs);
      if (error instanceof RunStopped) return;
      if (error instanceof JobsStarted) return this.defer(change, error.message, 'jobs');
      const awaitsOthers = error instanceof PartlyRecorded && this.#pending.size === this.#deferred.size + 1;
      if (awaitsOthers) this.defer(change, 'waiting for the deferred changes');
      else this.fail(change, error);
    }
  }

  /** The jobs on the change's node pool now, if the plan could read them. */
  async #jobsAtRisk({jobs, resource}: GkeChange): Promise<Job[]> {
    if (!jobs) return [];
    const read = (pods: Map<string, Pod[]>) =>
      describeJobs(this.input.observed.cluster, resource, pods.get(resource), this.#shared.clock.now());
    return this.jobPods.next().then(read, () => jobs);
  }

  /** GKE chooses the nodes that a resize removes, and a failed change ends part way, so only a second read can tell. */
  async #reportEvicted(change: GkeChange, before: readonly Job[] = []): Promise<void> {
    if (before.length === 0) return;
    const after = await this.#jobsAtRisk({...change, jobs: this.isDone(change) ? [] : [...before]});
    const idOf = ({namespace, name, startedAt}: Job) => `${namespace}/${name} ${startedAt}`;
    const running = new Set(after.map(idOf));
    this.run.evicted(
      change,
      before.filter(job => !running.has(idOf(job))),
    );
  }

  /** Preparing for sleep takes minutes, in which the autoscaler may add a node that is not cordoned. */
  async #requireIdle(change: GkeChange): Promise<void> {
    if (change.details.jobsTimeoutMs === undefined || this.run.mayEvict(change)) return;
    const blocker = await this.jobPods
      .next()
      .then(pods => blockerAmong(pods.get(change.resource) ?? [], this.#shared.clock.now()), unreadableJobs);
    if (blocker) throw new JobsStarted(blocker.reason);
  }

  async #runStep(context: GkeStepContext, change: GkeChange, step: GkeStep): Promise<void> {
    const {owner, cluster, observed, timeOfDay} = this.input;
    const pool = cluster.pools.find(({name}) => name === change.pool);
    const members = observed.cluster.nodePools.filter(live => ownPoolOf(owner, cluster, live) === change.pool);
    const maySleep = pool?.awake ?? members.some(live => isMarkedAsleep(live) || AWAKE_LABEL in live.config.labels);
    switch (step.kind) {
      case 'workload-policy':
        return createWorkloadPolicy(context, step);
      case 'create': {
        // GKE does not create a fixed multi-host slice without its nodes.
        if (pool?.awake && !sliceSizeOf(pool) && members.some(isMarkedAsleep)) return createAsleep(context, step);
        const fallback = step.fallback?.map(attempt => withWakeEnd(attempt, members));
        return createPool(context, {...withWakeEnd(step, members), fallback});
      }
      case 'save':
        return createPool(context, step);
      case 'update':
      case 'resize':
      case 'upgrade':
        return maySleep ? changeSleeper(context, step) : changePool(context, step);
      case 'grow':
        return maySleep ? changeSleeper(context, step) : growPool(context, step);
      case 'sleep':
        return sleepPool(context, step.pool, () => this.#requireIdle(change));
      case 'wake':
        return wakePool(context, step);
      case 'check-creation':
        return checkCreation(context, step);
      case 'check-saved':
        return checkSaved(context, step);
      case 'wake-slice':
        return wakeSlice(context, step);
      case 'fail':
        throw new UserError(`${context.where}: ${step.reason}.`);
      case 'stay-awake':
        return stayAwake(context, step, {from: timeOfDay(), timeZone: pool?.awake?.timeZone});
      case 'uncordon':
        return uncordonPool(context, step.pool);
      case 'delete':
        if (putsToSleep(change) && step.pool === change.resource) await this.#requireIdle(change);
        return deletePool(context, step);
      case 'config-map':
        return writeConfigMap(context, this.input, step, this.#pending.size === 1);
    }
  }
}

function takesReservedNodes({details: {steps}}: GkeChange): boolean {
  const isReserved = (flags: readonly string[]) => flags.includes('--reservation-affinity=specific');
  return steps.some(step =>
    step.kind === 'create' ? isReserved(step.flags) : ['resize', 'grow', 'wake'].includes(step.kind),
  );
}
