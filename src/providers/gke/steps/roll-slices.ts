// Makes the changes that disturb pods, a few node pools at a time, and waits for their jobs.
import {messageOf} from '../../../base/errors.ts';
import {rollOut} from '../../../kubernetes/rollout.ts';
import {deletesFirst, putsToSleep, type GkeChange} from '../change.ts';
import {CORDON_LABEL} from '../marks.ts';
import {MAX_OPERATIONS, type ChangeRunner} from './change-runner.ts';
import {RunStopped, type GkeStepContext} from './context.ts';
import {cordonNodes, setCordonLabel, uncordonPool} from './cordon-pool.ts';

/** The changes to one node pool. The first is one that disturbs pods. */
export type Slice = [GkeChange, ...GkeChange[]];

/** `deadline` is asked for with the time that a wait may take. */
export async function rollSlices(
  runner: ChangeRunner,
  all: readonly Slice[],
  deadline: (timeoutMs: number) => number,
): Promise<void> {
  const slices: Slice[] = [];
  // A slice that cannot change anyway must not be cordoned.
  for (const slice of all)
    await (runner.blockerOf(slice[0]) ? runner.applyAll(slice) : Promise.resolve(slices.push(slice)));
  const [sample] = slices[0] ?? [];
  if (!sample) return;

  const {run} = runner;
  const cordons = new Cordons(runner);
  const changes = slices.flat();
  const firstAlone = changes.some(change => change.details.oneFirst);
  const started = new Set<Slice>();
  // Changes that take nothing down for good go on after a failure, unless the file limits how many may be down.
  const cause = () => {
    const isFatal =
      sample.details.slices !== undefined || (firstAlone && !changes.some(change => runner.isDone(change)));
    return changes.find(change => runner.hasFailed(change) && (isFatal || deletesFirst(change)));
  };

  const deferred = await rollOut(slices, {
    clock: runner.contextOf(sample).clock,
    maxUnavailable: sample.details.slices ?? (changes.some(deletesFirst) ? 1 : MAX_OPERATIONS),
    firstAlone,
    deadline: () => deadline(Math.max(...changes.map(({details}) => details.jobsTimeoutMs ?? 0))),
    isHalted: () => run.stop.aborted || cause() !== undefined,
    postpone: ([change]) => runner.postpone(change),
    waits: ([change]) => change.details.jobsTimeoutMs !== undefined && !run.mayEvict(change),
    wasCordoned: ([change]) => cordons.has(change),
    async readPods(units) {
      const pods = await runner.jobPods.next();
      return new Map(units.map(slice => [slice, pods.get(slice[0].resource) ?? []]));
    },
    cordon: ([change]) => cordons.set(change),
    uncordon: ([change]) => cordons.lift(change),
    async change(slice) {
      started.add(slice);
      await runner.applyAll(slice);
      await cordons.lift(slice[0]);
    },
    pause([change], reason) {
      if (cordons.waiting.get(change) !== reason) runner.contextOf(change).logInfo(reason);
      cordons.waiting.set(change, reason);
      run.pause(change, reason);
    },
  }).catch((error: unknown) => {
    if (!(error instanceof RunStopped) && !changes.some(change => runner.hasFailed(change))) throw error;
    return new Map<Slice, string>();
  });

  for (const slice of slices.filter(each => !started.has(each))) {
    const [[change, ...rest], reason, failed] = [
      slice,
      deferred.get(slice),
      cause() ?? changes.find(each => runner.hasFailed(each)),
    ];
    if (reason !== undefined) {
      await cordons.keep(change);
      runner.defer(change, reason, 'jobs');
      await runner.applyAll(rest);
    } else if (runner.postpone(change)) await runner.applyAll(rest);
    else if (failed && failed !== change) runner.holdBack(change, failed);
  }
}

/** The node pools that this run, or an earlier one, has cordoned. */
class Cordons {
  /** What each change was last seen waiting for. */
  readonly waiting = new Map<GkeChange, string>();
  readonly #runner: ChangeRunner;
  readonly #cordoned: Set<string>;

  constructor(runner: ChangeRunner) {
    const marked = runner.input.observed.cluster.nodePools.filter(live => CORDON_LABEL in live.config.labels);
    this.#runner = runner;
    this.#cordoned = new Set(marked.map(({name}) => name));
  }

  has({resource}: GkeChange): boolean {
    return this.#cordoned.has(resource);
  }

  /**
   * The label lets a later run lift the cordon if this one is killed. It takes a GKE operation, so it is skipped if the
   * nodes are about to go anyway.
   */
  async set(change: GkeChange): Promise<void> {
    this.#cordoned.add(change.resource);
    const mayKeepNodes = change.action === 'resize' || change.action === 'update';
    if (mayKeepNodes || this.waiting.has(change)) await this.#label(change);
    try {
      await cordonNodes(this.#runner.contextOf(change), change.resource);
    } catch (error) {
      this.#runner.fail(change, error);
      throw error;
    }
  }

  /** Leaves a deferred change's cordon for a later run, and extends it to nodes that have joined since. */
  async keep(change: GkeChange): Promise<void> {
    if (!this.has(change)) return;
    await this.#label(change);
    await this.#attempt(change, 'some of its nodes are not cordoned', context => cordonNodes(context, change.resource));
  }

  async lift(change: GkeChange): Promise<void> {
    if (!this.#cordoned.delete(change.resource)) return;
    await this.#attempt(change, 'some of its nodes may still be cordoned', context =>
      uncordonPool(context, change.resource),
    );
  }

  #label(change: GkeChange): Promise<void> {
    const effect = 'if the change is dropped, uncordon its nodes yourself';
    return this.#attempt(change, effect, context => setCordonLabel(context, change.resource, putsToSleep(change)));
  }

  /** The change's own result stands, whatever becomes of its cordon. */
  async #attempt(change: GkeChange, effect: string, work: (context: GkeStepContext) => Promise<void>): Promise<void> {
    const context = this.#runner.contextOf(change);
    await work(context).catch((error: unknown) => {
      if (!(error instanceof RunStopped)) context.note(`${change.resource}: ${effect}. ${messageOf(error)}`);
    });
  }
}
