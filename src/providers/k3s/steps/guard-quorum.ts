import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {readEtcdMembers} from '../api/etcd-members.ts';
import {isServing} from '../api/kubectl.ts';
import type {NodeHost} from '../diff/tasks.ts';
import {quorumOf} from '../diff/control-plane.ts';
import type {Execution} from './execution.ts';

const RECOVERY_MS = 90_000;

/** Checks the other servers directly, just before one is stopped: a Node can take a minute to show a failure. */
export async function guardQuorum(
  execution: Execution,
  machine: NodeHost,
  action: 'restarts' | 'leaves',
): Promise<void> {
  if (machine.role !== 'server') return;
  const {api, context, taskPlan, watch} = execution;
  const itself = execution.connect(machine);
  api.putLast(itself);
  const labelled = await watch.etcdMembers();
  const isMember = ({name}: NodeHost) => labelled.some(node => node.name === name);
  if (!isMember(machine)) return;
  const voters = (await readEtcdMembers(api)).filter(member => !member.isLearner);
  const members = Math.max(labelled.length, voters.length);
  if (members < 2) return;

  // A server whose join was interrupted may already vote, although this run has not used its API yet.
  const joined = taskPlan.peers.flatMap(peer => (isMember(peer.machine) ? execution.connect(peer.machine) : []));
  const others = [...new Set([...api.servers, ...joined])].filter(server => server !== itself);
  const needed = quorumOf(members - Number(action === 'leaves'));
  const enough = await poll(context.clock, {timeoutMs: RECOVERY_MS, intervalMs: 2000}, async () => {
    const serving = await Promise.all(others.map(isServing));
    return serving.filter(Boolean).length >= needed || undefined;
  });
  if (enough) return;
  const why = `etcd would lose its quorum, as fewer than ${needed} of the other servers are healthy`;
  throw new UserError(`${context.cluster.name}: ${machine.name} was left running: ${why}. Plan again to repair them.`);
}
