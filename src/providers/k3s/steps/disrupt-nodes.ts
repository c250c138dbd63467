// Runs the tasks that disturb pods, within each pool's rules for its jobs.
import pLimit from 'p-limit';
import {allOrThrow, UserError} from '../../../base/errors.ts';
import {groupBy} from '../../../base/group-by.ts';
import {isQuarantined} from '../../../kubernetes/holds.ts';
import {isJob} from '../../../kubernetes/jobs.ts';
import {hasOurCordon} from '../../../kubernetes/nodes.ts';
import {readPods, type Pod} from '../../../kubernetes/pods.ts';
import {rollOut} from '../../../kubernetes/rollout.ts';
import {isUnverified} from '../../../kubernetes/verification.ts';
import type {Task} from '../diff/tasks.ts';
import {cordon, uncordon} from './cordon.ts';
import {byPool, type Execution} from './execution.ts';

/** For more nodes than this, the whole cluster's pods are read. */
const MAX_NODES_READ_SINGLY = 8;

interface DisruptOptions<T> {
  /** How many of this task's pool may run at once. */
  maxUnavailable: (task: T) => number;
  /** The first node of each pool goes alone. */
  firstAlone?: boolean;
  /** The caller has cordoned the nodes, and uncordons them. */
  isCordoned?: boolean;
}

/** Calls `work` for each task, in its window, once its node has no job to wait for. Returns whether any is deferred. */
export async function disruptNodes<T extends Task<unknown>>(
  execution: Execution,
  tasks: readonly T[],
  {maxUnavailable, firstAlone = false, isCordoned = false}: DisruptOptions<T>,
  work: (task: T) => Promise<void>,
): Promise<boolean> {
  const {context, observedNodes} = execution;
  const takeTurn = pLimit(context.cluster.parallelPools ?? 1);
  const nodeOf = (task: T) => execution.disruptions.get(task)?.node ?? task.resource;
  const setCordon = (change: typeof cordon) => async (task: T) => {
    if (!isCordoned) await change(execution, nodeOf(task));
  };
  // A node that an earlier run could not verify is its pool's first, and those with jobs are evicted last.
  // A node in quarantine follows them all: its GPUs are not verified, so it proves nothing as the first.
  const quarantining = new Set(
    execution.taskPlan.holds.flatMap(({work}) => (work.kind === 'quarantine' ? work.name : [])),
  );
  const proves = (task: T) => !isQuarantined(observedNodes.get(nodeOf(task))) && !quarantining.has(nodeOf(task));
  const rank = (task: T) => {
    if (!proves(task)) return 2;
    return isUnverified(observedNodes.get(nodeOf(task))) ? -1 : Number(execution.hadJobs(task));
  };

  const rollOutPool = async (pool: T[]) => {
    const deferred = await rollOut(
      pool.toSorted((a, b) => rank(a) - rank(b)),
      {
        clock: context.clock,
        maxUnavailable: Math.min(...pool.map(maxUnavailable)),
        firstAlone,
        proves,
        takeTurn,
        deadline: () => execution.jobsDeadline(pool),
        isHalted: () => execution.halted,
        postpone: task => execution.postpone(task),
        waits: task => execution.waitsForJobs(task),
        wasCordoned: task => [observedNodes.get(nodeOf(task))].some(node => node && hasOurCordon(node)),
        readPods: async waiting => {
          const pods = await readPodsOn(execution, waiting.map(nodeOf));
          return new Map(waiting.map(task => [task, pods.get(nodeOf(task)) ?? []]));
        },
        cordon: task => execution.guard(task, () => setCordon(cordon)(task)),
        uncordon: setCordon(uncordon),
        change: task => execution.attempt(task, () => work(task)),
        pause: (task, reason) => execution.pause(task, reason),
      },
    );
    for (const [task, reason] of deferred) execution.defer(task, reason, 'jobs');
  };
  const open = tasks.filter(task => !execution.hasEnded(task));
  await allOrThrow(byPool(open).map(rollOutPool));
  return tasks.some(task => execution.isDeferred(task));
}

async function readPodsOn(execution: Execution, nodes: readonly string[]): Promise<Map<string, Pod[]>> {
  const {api, watch, context, taskPlan} = execution;
  if (taskPlan.apiDown) throw new UserError('the Kubernetes API is down.');
  const pods =
    nodes.length > MAX_NODES_READ_SINGLY
      ? await readPods(api.readOne, pod => isJob(pod, context.clock.now()))
      : (await Promise.all(nodes.map(name => watch.read(name, {node: false, pods: true})))).flatMap(each => each.pods);
  return groupBy(pods, pod => pod.node);
}
