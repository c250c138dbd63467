// Takes one node through a restart of k3s or a reboot: drain, restart, verify, and revert if it fails.
import {messageOf, UserError} from '../../../base/errors.ts';
import {isAlive, type KubeNode} from '../../../kubernetes/nodes.ts';
import {acceptCommand, baselineOf, isEmpty, isUnverified} from '../../../kubernetes/verification.ts';
import {isDown} from '../diff/observed-nodes.ts';
import type {RolloutPlan, Task} from '../diff/tasks.ts';
import {readOnceGpusAreBack} from './await-baseline.ts';
import {afterLastReport} from './await-node.ts';
import {returnToService, takeOutOfService} from './cordon.ts';
import {evictPods} from './drain-node.ts';
import type {Execution} from './execution.ts';
import {guardQuorum} from './guard-quorum.ts';
import {HostNotBack} from './reboot-host.ts';
import {dropPrevious, restorePrevious, savePrevious} from './revert-node.ts';
import {Degraded, verifyNode, type Verification} from './verify-node.ts';

interface Cycle {
  drains: boolean;
  guardsQuorum: boolean;
  /** The restart brings other settings or another release, which a revert can undo. */
  changesHost: boolean;
  /** The release that it must come back with. */
  version?: string;
  /** Returns when the old k3s stopped, by the host's clock. Without it, the node is only verified. */
  restart?: () => Promise<number>;
}

/** Returns the verified Node. It is still cordoned and marked as unverified, so the caller's last patch ends both. */
export async function cycleNode(execution: Execution, task: Task<RolloutPlan>, cycle: Cycle): Promise<KubeNode> {
  const {machine, drain, soakMs, bootId} = task.work;
  const {name} = machine;
  const {apiDown, network} = execution.taskPlan;
  const {node, pods = []} = apiDown ? {} : await readOnceGpusAreBack(execution, task);
  const baseline = baselineOf(node, pods);
  const isResumed = isUnverified(node);
  const saves = task.work.reverts && cycle.changesHost;
  // Pods on a node that is down never finish terminating.
  const drains = cycle.drains && isAlive(node) && drain;

  let since = 0;
  let isRequested = false;
  try {
    // Copies may be left from a failure that someone has accepted since. No revert may go back to those.
    if (task.work.reverts && !isResumed) await dropPrevious(execution, task);
    const needsRecord = !isEmpty(baseline) || soakMs !== undefined || saves;
    if (node) await takeOutOfService(execution, node, {cordons: Boolean(drains), ...(needsRecord && {baseline})});
    if (drains) await evictPods(execution, task, {name, drain: drains}, pods);
    if (cycle.guardsQuorum) await guardQuorum(execution, machine, 'restarts');
    if (saves) await savePrevious(execution, task);
    if (bootId && !drains) execution.reportEvicted(task, pods);
    isRequested = true;
    // If an earlier run restarted it moments ago, its Node may still show what it had before.
    since = await (cycle.restart?.() ?? afterLastReport(execution, name));
  } catch (error) {
    // A host that was lost during its restart may come back with the change, so it must still be verified.
    const isLost = error instanceof HostNotBack || (isRequested && isDown(error));
    const isUnharmed = node && !isResumed && !isLost;
    if (isUnharmed)
      await execution.watch
        .node(name)
        .then(now => returnToService(execution, now))
        .catch(() => {});
    throw error;
  }

  // With the API down all servers reboot at once, and the lock's heartbeat takes it back when enough have returned.
  if (bootId && !apiDown) await execution.confirmLock();

  const expected = {name, baseline, needsCni: network.ownCni && node?.ready};
  const mayHaveCopies = saves === true || isResumed;
  const restarted = {version: cycle.version, versionBefore: node?.version, since, soakMs};
  const verified = await verifyNode(execution, task, {...expected, ...restarted}).catch(async (error: unknown) => {
    const outcome = task.work.reverts && mayHaveCopies ? await revert(execution, task, expected) : undefined;
    throw withSequel(error, outcome ?? (error instanceof Degraded ? degradedHint(name) : ''));
  });
  if (mayHaveCopies) await dropPrevious(execution, task);
  return verified;
}

/** Returns a sentence on how it went, or undefined if there was nothing to put back. */
async function revert(
  execution: Execution,
  task: Task<RolloutPlan>,
  expected: Omit<Verification, 'version' | 'since'>,
): Promise<string | undefined> {
  try {
    const restored = await restorePrevious(execution, task);
    if (!restored) return undefined;
    execution.log(task, `reverting to its previous ${restored}`);
    const since = await execution.remoteOf(task, task.work.machine).activate({restart: 'always', files: []});
    const node = await verifyNode(execution, task, {...expected, version: undefined, since});
    await dropPrevious(execution, task);
    await returnToService(execution, node);
    return `It was reverted to its previous ${restored}, and is healthy again.`;
  } catch (error) {
    return `The revert failed too: ${messageOf(error)}`;
  }
}

function degradedHint(name: string): string {
  return `The next apply checks it again before the rest of its pool. To accept it as it is: ${acceptCommand(name)}`;
}

function withSequel(error: unknown, sequel: string): unknown {
  return sequel && error instanceof UserError
    ? new UserError(`${error.message} ${sequel}`, {output: error.output})
    : error;
}
