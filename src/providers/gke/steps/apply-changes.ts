import {allOrThrow} from '../../../base/errors.ts';
import {groupBy} from '../../../base/group-by.ts';
import {list} from '../../../base/text.ts';
import type {ApplyRun, ProviderContext} from '../../../plan/cluster-client.ts';
import {STAGES, type GkeChange} from '../change.ts';
import type {GkePlanInput} from '../diff/plan-builder.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {ChangeRunner} from './change-runner.ts';
import {rollSlices, type Slice} from './roll-slices.ts';

/** Applies the changes stage by stage: in order within one GKE node pool, and to several pools at once. */
export async function applyChanges(
  changes: readonly GkeChange[],
  input: GkePlanInput,
  gcloud: Gcloud,
  context: ProviderContext,
  run: ApplyRun,
): Promise<void> {
  const runner = new ChangeRunner(changes, input, gcloud, context, run);
  // A pool waits for its jobs once in a run, however many stages its changes are in.
  const deadlines = new Map<string | null, number>();
  const deadlineOf = (pool: string | null) => (timeoutMs: number) => {
    const deadline = deadlines.get(pool) ?? context.clock.now() + timeoutMs;
    deadlines.set(pool, deadline);
    return deadline;
  };
  for (const stage of STAGES) {
    const pools = groupBy(
      changes.filter(change => change.details.stage === stage),
      change => change.pool,
    );
    await allOrThrow([...pools].map(([pool, ofPool]) => applyToPool(runner, ofPool, deadlineOf(pool))));
  }
  for (const {name} of input.cluster.pools) {
    for (const [source, uses] of groupBy(
      runner.siblingsOf(name).fallbacks,
      ({step, text}) => `step ${step} of its fallback: ${text}`,
    ))
      run.note(
        `${input.cluster.name}/${name}: created ${list(
          uses.map(({pool}) => pool),
          {max: 5},
        )} with ${source}.`,
      );
  }
}

/** Slices that are missing or broken come back before any that works is taken down. */
async function applyToPool(
  runner: ChangeRunner,
  changes: readonly GkeChange[],
  deadline: (timeoutMs: number) => number,
): Promise<void> {
  const harmless: GkeChange[][] = [];
  const slices: Slice[] = [];
  for (const chain of groupBy(changes, change => change.resource).values()) {
    const index = chain.findIndex(change => change.impact !== 'none');
    const [first, ...rest] = index < 0 ? [] : chain.splice(index);
    harmless.push(chain);
    if (first) slices.push([first, ...rest]);
  }
  await applyHarmless(runner, harmless);
  const phases = groupBy(slices, ([{action}]) => (action === 'repair' || action === 'replace' ? action : 'other'));
  for (const phase of ['repair', 'replace', 'other'] as const)
    await rollSlices(runner, phases.get(phase) ?? [], deadline);
}

/** The first of several new slices decides which zone of the fallback they all go to. */
async function applyHarmless(runner: ChangeRunner, chains: readonly GkeChange[][]): Promise<void> {
  const isLeader = (chain: readonly GkeChange[]) => chain.some(change => change.details.oneFirst);
  const [[leader] = [], ...followers] = chains.filter(isLeader);
  const applyEach = (some: readonly GkeChange[][]) => Promise.all(some.map(chain => runner.applyAll(chain)));
  const lead = async () => {
    if (!leader) return;
    await runner.applyAll([leader]);
    if (runner.isDone(leader)) await applyEach(followers);
    else for (const change of followers.flat()) runner.holdBack(change, leader);
  };
  await Promise.all([lead(), applyEach(chains.filter(chain => !isLeader(chain)))]);
}
